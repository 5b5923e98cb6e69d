-- All that there is in the sandbox, by module. Whatever is not named here is taken out of the state,
-- so a new function, of Lua's or of ours, is out until someone has judged it and listed it.
--
-- To be listed, a function must touch nothing outside the state, and if it is C, it must poll or do
-- no more than a pass over the memory that the script holds. harden.lua brings the others to that.
-- A maze's methods need no list: they reach the outside only through `mazekit.core` and `io`.

---@type table<string, string>
return {
  _G = [[
    assert error getmetatable ipairs next pairs pcall rawequal rawget rawlen rawset select
    setmetatable tonumber tostring type xpcall _VERSION
  ]],
  coroutine = "close create isyieldable resume running status wrap yield",
  math = [[
    abs acos asin atan atan2 ceil cos cosh deg exp floor fmod frexp huge ldexp log log10 max
    maxinteger min mininteger modf pi pow rad random randomseed sin sinh sqrt tan tanh tointeger
    type ult
  ]],
  string = [[
    byte char find format gmatch gsub len lower match pack packsize rep reverse sub unpack upper
  ]],
  table = "concat insert move pack remove sort unpack",
  utf8 = "char charpattern codepoint codes len offset",
  mazekit = [[
    algorithms endless formats game generate generators load mazer new parse passes puzzles rng
    rules seed solver stepper version cave dungeon shapes world animate book
  ]],

  -- These are for the library, and the script cannot reach them.
  package = "searchers",
  debug = "getinfo getmetatable",
  ["mazekit.core"] = [[
    apply_room_plane apply_wall_plane assign_maze board_row census check_count check_integer clock
    copy_maze describe engine_bytes entropy grid_size in_c_locale interleave
    explore_by max_integer max_rooms max_rules new_referee path_by_rules path_to_goal_by_rules
    play_by solve_by apply_cost_plane bottlenecks cost_plane has_terrain parts
    measure_solution metatables methods new_board new_carver new_maze new_rng new_snapshot notes
    patch position room_across room_id room_plane rooms_with_openings same_grid set_board_row
    far_passages is_flat marks_of_room patterns link_sides new_maze_like nth_link tunnel
    diagonal_steps new_walker_map update_map moves_of_pieces search_pieces set_moves
    from_utf16 bad_name check_search_options options_of search_options
    border_sides join_lines measure_effort pack_lines segments svg_paths wall_lines
    folder_separators set_entrances shapes histogram stride tones translate try version wall_plane
  ]],
}
