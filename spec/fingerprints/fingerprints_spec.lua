local fingerprints = require "spec.fingerprints.init"

describe("the fingerprints", function()
  for _, group in ipairs(fingerprints.GROUPS) do
    it("of " .. group .. " are those released", function()
      assert.same({}, fingerprints.differences(group))
    end)
  end
end)
