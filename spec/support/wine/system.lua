-- All that busted asks of the module luasystem, which Debian has not built for Windows.
return { gettime = os.time, monotime = os.clock }
