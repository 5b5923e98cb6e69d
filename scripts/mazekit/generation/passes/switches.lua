-- Places switches, and gates that nothing gets round.
return require("mazekit.generation.levels.locks").pass "switches"
