-- sow.lua FOLDER [TARGET...]: writes the targets' seeds where libFuzzer reads them, and names each.
local check = require "mazekit.base.check"
local shell = require "spec.support.shell"
local tables = require "mazekit.base.tables"
local targets = require "spec.fuzz.targets"

local names = tables.keys(targets)
for _, name in ipairs(arg[2] and { table.unpack(arg, 2) } or names) do
  local folder = ("%s/%s/corpus"):format(arg[1], check.choice(name, "target", names))
  shell.run("mkdir -p " .. folder)
  for index, text in ipairs(targets[name].seeds()) do
    shell.write(("%s/seed-%d"):format(folder, index), text)
  end
  print(name)
end
