-- From the top of a checkout, checks every fingerprint; or, given a group, prints its lines.
package.path = "./?.lua;" .. package.path
local fingerprints = require "spec.fingerprints.init"

if arg[1] then
  return print(table.concat(fingerprints.compute(arg[1]), "\n"))
end
for _, group in ipairs(fingerprints.GROUPS) do
  local differences = fingerprints.differences(group)
  assert(not differences[1], group .. " have changed:\n" .. table.concat(differences, "\n"))
end
print "the fingerprints hold"
