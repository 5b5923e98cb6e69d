-- The themes of a picture. Each lists only what differs from the default.

---@class mazekit.Theme
---@field colors mazekit.Colors
---@field wall_width? number
---@field corridors? boolean
---@field is_gray? boolean even where a mark names a color

---@type table<string, mazekit.Theme>
-- stylua: ignore
return {
  -- From Okabe and Ito's palette, which stays distinct under color blindness.
  default = {
    wall_width = 0.13,
    colors = {
      background = "#ffffff", wall = "#22272e", seal = "#cc79a7", path = "#0072b2", broken = "#d55e00",
      start = "#009e73", goal = "#d55e00", mark = "#e69f00",
    },
  },
  print = {
    is_gray = true,
    colors = {
      wall = "#000000", seal = "#666666", path = "#8c8c8c", broken = "#000000",
      start = "#000000", goal = "#000000", mark = "#d9d9d9",
    },
  },
  blueprint = {
    wall_width = 0.09,
    colors = {
      background = "#174a8b", wall = "#eaf3ff", path = "#ffd166",
      start = "#7be0ad", goal = "#ff9a76",
    },
  },
  night = {
    corridors = true,
    colors = {
      background = "#10131f", floor = "#1d2438", wall = "#6ee7f2", path = "#ff5fa2",
      start = "#8cf27a", goal = "#ffd45f",
    },
  },
  hedge = {
    wall_width = 0.36,
    colors = { floor = "#f4ead0", wall = "#2f6b3a", path = "#c8452c", start = "#c8452c", goal = "#c8452c" },
  },
  candy = {
    corridors = true,
    wall_width = 0.1,
    colors = { floor = "#ffe3ee", wall = "#b0306a", path = "#1f9e9e", start = "#1f9e9e", goal = "#f08a24" },
  },
}
