-- Places keys, and doors that nothing gets round.
return require("mazekit.generation.levels.locks").pass "locks"
