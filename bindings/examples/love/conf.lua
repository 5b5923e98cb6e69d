-- LÖVE reads this before main.lua.

---@param config table
function love.conf(config)
  config.window.title = "Crawl"
  config.modules.audio = false
end

-- LÖVE's own error screen waits for a person, and would hang a scripted run.
if arg and arg[2] then
  ---@param message any
  function love.errorhandler(message)
    io.stderr:write(tostring(message), "\n")
    os.exit(1)
  end
end
