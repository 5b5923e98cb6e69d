local mazekit = require "mazekit"

describe("braid", function()
  local function generate(braid)
    return mazekit.generate { rows = 40, cols = 40, algorithm = "kruskal", seed = 3, braid = braid }
  end

  it("opens the share of dead ends asked for", function()
    local all = generate():analyze().dead_ends
    for _, share in ipairs { 0, 0.25, 0.5, 1 } do
      local census = generate(share):analyze()
      assert.near(all * (1 - share), census.dead_ends, share % 1 == 0 and 0 or 1.5)
      assert.equal(share > 0, census.loops > 0)
    end
  end)

  it("gives the same maze as an option and as a method", function()
    assert.equal(tostring(generate(0.5)), tostring(generate():braid(0.5)))
    assert.not_equal(tostring(generate(0.5)), tostring(generate():braid(0.5, { seed = 4 })))
  end)

  it("leaves seals alone", function()
    local maze = mazekit.parse "#####\n# # #\n# # #\n#   #\n#####"
    maze:set_sealed(0, 0, "east", true)
    assert.equal(2, maze:braid(1):analyze().dead_ends)
  end)
end)
