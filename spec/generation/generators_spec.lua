require "mazekit.assertions"
local expect = require "spec.support.expect"
local mazekit = require "mazekit"
local samples = require "spec.support.samples"

-- Of the 12 x 17 maze of seed 42. A seed's maze must never change.
local FINGERPRINTS = {
  aldous_broder = "163d43f3",
  backtracker = "ce3097cd",
  binary_tree = "0a37ebfe",
  division = "2db7eee4",
  eller = "e80939b9",
  growing_tree = "9225eeb5",
  hunt_and_kill = "b2c7717b",
  kruskal = "df205ef4",
  prim = "5675c508",
  sidewinder = "978c180b",
  wilson = "695de733",
}

-- The percentage of dead ends at 100 x 100, as measured on independent implementations. Those of
-- eller and growing_tree depend on their odds.
local DEAD_ENDS = {
  aldous_broder = 29.4,
  backtracker = 10.0,
  binary_tree = 25.0,
  division = 23.4,
  hunt_and_kill = 9.4,
  kruskal = 30.6,
  prim = 35.6,
  sidewinder = 27.7,
  wilson = 29.4,
}

local function horizontal_share(maze)
  local count = 0
  for row, col in maze:rooms() do
    count = count + (maze:has_wall(row, col, "east") and 0 or 1)
  end
  return count / (maze.rows * maze.cols - 1)
end

describe("generate", function()
  for _, algorithm in ipairs(mazekit.algorithms) do
    local function generate(rows, cols, seed, bias)
      return mazekit.generate {
        rows = rows,
        cols = cols,
        algorithm = algorithm,
        seed = seed,
        bias = bias,
      }
    end

    describe(algorithm, function()
      it("makes a perfect maze at any size", function()
        for _, size in ipairs { { 1, 1 }, { 1, 7 }, { 7, 1 }, { 2, 5 }, { 9, 4 }, { 23, 31 } } do
          for seed = 1, 60 do
            assert.is_perfect(generate(size[1], size[2], seed))
          end
        end
      end)

      it("keeps each seed's maze", function()
        assert.equal(FINGERPRINTS[algorithm], samples.fingerprint(tostring(generate(12, 17, 42))))
      end)

      it("follows a bias, and stays perfect at its extremes", function()
        local even = horizontal_share(generate(40, 40, 1))
        assert.is_true(horizontal_share(generate(40, 40, 1, "horizontal")) > even + 0.03)
        assert.is_true(horizontal_share(generate(40, 40, 1, "vertical")) < even - 0.03)
        assert.is_true(
          generate(9, 9, 1, 0):analyze().perfect and generate(9, 9, 1, 1):analyze().perfect
        )
      end)

      if DEAD_ENDS[algorithm] then
        it("has its known share of dead ends", function()
          local dead_ends = 0
          for seed = 1, 10 do
            dead_ends = dead_ends + generate(100, 100, seed):analyze().dead_ends
          end
          assert.near(DEAD_ENDS[algorithm], dead_ends / 1000, 1)
        end)
      end
    end)
  end

  -- With 191 degrees of freedom, a fair generator stays under 257 in 999 runs of 1000.
  for algorithm, fair in pairs { wilson = true, aldous_broder = true, prim = false } do
    it(
      (fair and "passes" or "fails") .. " a chi-square test over 3 x 3 mazes with " .. algorithm,
      function()
        local counts, kinds, statistic = {}, 0, 0
        for seed = 1, 192 * 50 do
          local text =
            tostring(mazekit.generate { rows = 3, cols = 3, algorithm = algorithm, seed = seed })
          counts[text] = (counts[text] or 0) + 1
        end
        for _, count in pairs(counts) do
          kinds, statistic = kinds + 1, statistic + (count - 50) ^ 2 / 50
        end
        assert.equal(fair, kinds == 192 and statistic < 257)
      end
    )
  end

  describe("growing_tree", function()
    local function grow(policy)
      return mazekit.generate {
        rows = 50,
        cols = 50,
        algorithm = "growing_tree",
        seed = 1,
        policy = policy,
      }
    end

    it("takes its texture from the policy", function()
      local newest, random = grow("newest"):analyze(), grow("random"):analyze()
      local mixed = grow({ newest = 3, random = 1 }):analyze()
      assert.near(250, newest.dead_ends, 25)
      assert.is_true(newest.dead_ends < mixed.dead_ends and mixed.dead_ends < random.dead_ends)
      assert.is_true(grow("oldest"):analyze().junctions < random.junctions / 2)
    end)

    it("takes a function", function()
      assert.equal(
        tostring(grow "newest"),
        tostring(grow(function(count)
          return count
        end))
      )
      expect.error(
        "bad policy's result: expected a whole number from 1 to 1, got 2",
        grow,
        function()
          return 2
        end
      )
    end)

    it("refuses a bad policy", function()
      expect.error("bad policy: expected one of newest, oldest, random", grow, "new")
      expect.error("bad policy: expected weights", grow, { newest = -1 })
      expect.error(
        "growing_tree, the one that takes a policy",
        mazekit.generate,
        { rows = 2, cols = 2, policy = "newest" }
      )
    end)
  end)

  describe("with a user's own function", function()
    it("gives it masks, passes and a seed", function()
      local function own(carver)
        for room in carver:unvisited() do
          for _, other in ipairs(carver.rng:shuffle(carver:neighbors(room))) do
            carver:join(room, other)
          end
        end
      end
      local options =
        { algorithm = own, mask = "###\n#.#\n###", rows = 9, cols = 9, loops = 2, seed = 1 }
      local analysis = mazekit.generate(options):analyze()
      assert.same({ 72, 1, 2 }, { analysis.rooms, analysis.parts, analysis.loops })
      assert.equal(tostring(mazekit.generate(options)), tostring(mazekit.generate(options)))
    end)

    it("gives the same maze in bulk as one primitive at a time", function()
      -- stylua: ignore
      local singles = {
        walks = function(carver) local room = carver:backtrack() return room and carver:walk(room) end,
        spreads = function(carver) return carver:spread() end,
        erased_walks = function(carver) local room = carver:unvisited()() return room and carver:erased_walk(room) end,
      }
      local function mixing(in_bulk)
        return function(carver)
          for start in carver:pieces() do
            carver:visit(start)
          end
          for _ = 1, 12 do
            local name, count =
              carver.rng:pick { "walks", "spreads", "erased_walks" }, carver.rng:integer(0, 150)
            if in_bulk then
              carver[name](carver, count)
            end
            for _ = 1, in_bulk and 0 or count do
              singles[name](carver)
            end
          end
          local left = carver.rng:integer(0, 300)
          if in_bulk then
            carver:shuffle_walls()
            return carver:joins(left)
          end
          for room, other in carver:shuffled_walls() do
            left = left - (left > 0 and carver:join(room, other) and 1 or 0)
          end
        end
      end
      for seed = 1, 30 do
        local options = { rows = 1 + seed * 7 % 50, cols = 1 + seed * 11 % 60, seed = seed }
        options.mask = seed % 3 == 0
            and options.rows > 9
            and options.cols > 9
            and "##.#\n##.#\n#.##"
          or nil
        options.algorithm = mixing(true)
        local bulk = mazekit.generate(options)
        options.algorithm = mixing(false)
        assert.equal(tostring(mazekit.generate(options)), tostring(bulk))
      end
    end)

    it("ends a walk that has nowhere to end", function()
      local results
      local function own(carver)
        results = { erased = carver:erased_walk(0) or "none" }
        for room in carver:unvisited() do
          carver:visit(room)
        end
        results.wandered = carver:wander(0) or "none"
      end
      for _, cols in ipairs { 1, 5 } do
        mazekit.generate { rows = cols, cols = cols, algorithm = own }
        assert.same({ erased = "none", wandered = "none" }, results)
      end
    end)
  end)

  describe("where", function()
    local function find(where, seed)
      return mazekit.generate { rows = 8, cols = 8, seed = seed or 1, where = where, tries = 300 }
    end

    it("returns the first maze of the seed that fits", function()
      local analysis =
        find({ solution = { min = 36 }, dead_ends = { max = 8 }, perfect = true }):analyze()
      assert.is_true(analysis.solution >= 36 and analysis.dead_ends <= 8)
      assert.equal(tostring(find()), tostring(find { perfect = true }))
      assert.equal(
        tostring(find { solution = 14 }),
        tostring(find(function(_, seen)
          return seen.solution == 14
        end))
      )
    end)

    it("gives neighboring seeds different mazes", function()
      local seen = {}
      for seed = 1, 30 do
        local maze = find({ solution = 40 }, seed)
        assert.same({ seed, nil }, { maze.seed, seen[tostring(maze)] })
        seen[tostring(maze)] = true
      end
    end)

    it("gives up, and refuses what it cannot measure", function()
      expect.refusal("no such maze in 300 tries", find { solution = 3 })
      expect.error('bad measure "length"', find, { length = 3 })
      expect.error("bad where.turns key", find, { turns = { 1, 2 } })
    end)
  end)

  it("draws a seed that makes the same maze again", function()
    local maze = mazekit.generate { rows = 8, cols = 8, braid = 0.5 }
    assert.equal(
      tostring(maze),
      tostring(mazekit.generate { rows = 8, cols = 8, braid = 0.5, seed = maze.seed })
    )
  end)

  it("refuses a caller's mistakes", function()
    expect.error("bad options: expected a table, got nil", mazekit.generate)
    expect.error("bad cols", mazekit.generate, { rows = 3 })
    expect.error(
      'bad option "algoritm"',
      mazekit.generate,
      { rows = 3, cols = 3, algoritm = "kruskal" }
    )
    expect.error(
      "bad algorithm: expected one of",
      mazekit.generate,
      { rows = 3, cols = 3, algorithm = "x" }
    )
    expect.error(
      "bad braid: expected a number from 0 to 1, got 2",
      mazekit.generate,
      { rows = 3, cols = 3, braid = 2 }
    )
  end)
end)
