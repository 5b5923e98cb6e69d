-- A font of straight strokes, for pictures that have no fonts. Small letters are small capitals.
--
-- A glyph is lines of points, each a digit for x, from 0 to 4, and one for y, from 0 down to 6.
local scene = require "mazekit.render.scene"

-- stylua: ignore
local GLYPHS = {
  A = "062046 1434", B = "0600304142330333444536 3606", C = "4130100105163645",
  D = "00063645413000", E = "40000646 0333", F = "400006 0333", G = "41301001051636454323",
  H = "0006 4046 0343", I = "1030 2026 1636", J = "4045361605", K = "0006 400446 ", L = "000646",
  M = "0600234046", N = "06004640", O = "100105163645413010", P = "06003041423303",
  Q = "100105163645413010 2446", R = "06003041423303 2346", S = "413010010213334445361605",
  T = "0040 2026", U = "000516364540", V = "002640", W = "0016233640", X = "0046 4006",
  Y = "002340 2326", Z = "00400646",
  ["0"] = "100105163645413010", ["1"] = "112026 1636", ["2"] = "01103041420646",
  ["3"] = "01103041423323 334445361605", ["4"] = "36300444", ["5"] = "4000023243453606",
  ["6"] = "30100105163645443303", ["7"] = "004016", ["8"] = "13020110304142331304051636454433",
  ["9"] = "16364541301001021343",
  ["."] = "2626", [","] = "2517", [":"] = "2222 2525", [";"] = "2222 2517", ["-"] = "1333",
  ["+"] = "0343 2125", ["="] = "0242 0444", ["("] = "30212536", [")"] = "10212516",
  ["'"] = "2021", ['"'] = "1011 3031", ["!"] = "2024 2626", ["/"] = "4006", ["_"] = "0747",
  ["?"] = "011030414223 2324 2626", [" "] = "",
}

-- In ems.
local UNIT, ADVANCE, SMALL = 0.115, 0.6, 0.78

---@param label mazekit.Label
---@return mazekit.Segment[] lines
return function(label)
  local text, lines = label.text:gsub("[\128-\191]", ""), {}
  local left = label.x - (label.left and 0 or #text * ADVANCE * label.size / 2)
  for index = 1, #text do
    local character = text:sub(index, index)
    local is_small = character:find "[a-z]"
    local unit = UNIT * label.size * (is_small and SMALL or 1)
    local middle = left + (index - 0.5) * ADVANCE * label.size
    local base = label.y + 3 * (#text == 1 and unit or UNIT * label.size)
    for stroke in (GLYPHS[character:upper()] or GLYPHS["?"]):gmatch "%d+" do
      for at = 1, #stroke - 3, 2 do
        local x1, y1, x2, y2 = stroke:byte(at, at + 3)
        local function x(digit)
          return middle + (digit - 50) * unit * 0.85
        end
        lines[#lines + 1] =
          scene.line(x(x1), base + (y1 - 54) * unit, x(x2), base + (y2 - 54) * unit)
      end
    end
  end
  return lines
end
