-- busted's usual output, then one plain line of totals. A run in which nothing passed fails, as
-- when a filter is misspelt.
return function(options)
  local busted = require "busted"
  local handler = require "busted.outputHandlers.plainTerminal"(options)

  busted.subscribe({ "exit" }, function()
    local failed = handler.failuresCount + handler.errorsCount
    print(
      ("%d passed, %d failed, %d skipped"):format(
        handler.successesCount,
        failed,
        handler.pendingsCount
      )
    )
    if handler.successesCount + handler.pendingsCount == 0 then
      os.exit(1)
    end
    return nil, true
  end)

  return handler
end
