-- All that busted asks of the module lua-term, which Debian has not built for Windows.
return {
  isatty = function()
    return false
  end,
}
