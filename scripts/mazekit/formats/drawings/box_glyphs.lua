-- Box-drawing characters, by their arms: north 1, east 2, south 4, west 8.

---Light first, which is how they are written; then heavy, double and mixed.
-- stylua: ignore
local BY_ARMS = {
  "╵╹", "╶╺", "└┗╚┕┖╘╙", "╷╻", "│┃║╽╿", "┌┏╔┍┎╒╓", "├┣╠┝┞┟┠┡┢╞╟", "╴╸", "┘┛╝┙┚╛╜", "─━═╼╾",
  "┴┻╩┵┶┷┸┹┺╧╨", "┐┓╗┑┒╕╖", "┤┫╣┥┦┧┨┩┪╡╢", "┬┳╦┭┮┯┰┱┲╤╥", "┼╋╬┽┾┿╀╁╂╃╄╅╆╇╈╉╊╪╫",
}

---@class mazekit.box_glyphs
local glyphs = {
  ---@type table<integer, string>
  light = { [0] = "∙" }, -- a corner with no wall
  ---@type table<string, integer>
  arms = { ["∙"] = 0 },
  rounded = { ["╰"] = 3, ["╭"] = 6, ["╯"] = 9, ["╮"] = 12 },
}

for arms, characters in ipairs(BY_ARMS) do
  glyphs.light[arms] = characters:sub(1, 3)
  for character in characters:gmatch "..." do
    glyphs.arms[character] = arms
  end
end

return glyphs
