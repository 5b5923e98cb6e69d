---Adds what the view of every game has.
---@param presenter mazekit.Presenter
---@param view playground.View
---@return playground.View
return function(presenter, view)
  local news = presenter:news()
  view.status = presenter:status(", "):gsub("^%l", string.upper)
  view.news, view.won = news and news:gsub("^%l", string.upper), presenter.game.won
  return view
end
