/* Every option of a search, declared once. From this list come the parsing and the refusals, the
 * flags of `mazekit solve`, the annotations and the reference, and the spec of pairs.
 *
 * Whoever includes it defines OPTION(name, ...). The rest are fields of option_spec in options.c.
 */

OPTION(powers, AS_COUNT, "integer", MZL_PATHS | MZL_FIELDS | MZL_BUDGETS | MZL_EXPLORE,
       .help = "How many walls the walker may break.")

OPTION(diagonal, AS_FLAG, "boolean", MZL_TRAVELS | MZL_INDEXES, .excludes = BIT(rules),
       .help = "On squares, the walker may step diagonally where both ways round the corner are "
               "open. Such a step breaks no wall.")

OPTION(cut_corners, AS_FLAG, "boolean", MZL_TRAVELS | MZL_INDEXES, .needs = BIT(diagonal),
       .help = "A diagonal step needs only one way round the corner to be open.")

OPTION(diagonal_cost, AS_RANGE, "number", MZL_TRAVELS | MZL_INDEXES, .low = 1, .high = 2,
       .needs = BIT(diagonal),
       .help = "A diagonal step costs this many times the room that it enters, from 1 to 2. The "
               "default is the square root of 2.")

OPTION(avoid, AS_ROOMS, "mazekit.Position[]", MZL_TRAVELS, .excludes = BIT(rules),
       .help = "Rooms that the walker may start in, but never enters.")

OPTION(rules, AS_OBJECT, "mazekit.Rules|false", MZL_PATHS | MZL_EXPLORE,
       .help = "[Rules](rules-of-your-own.md) for how the walker may move, or false for none.")

OPTION(state, AS_OBJECT, "mazekit.State", MZL_PATHS | MZL_EXPLORE, .needs = BIT(rules),
       .help = "The state that the walker starts with, in place of the one that the rules give.")

OPTION(max_megabytes, AS_COUNT, "integer", MZL_PATHS | MZL_EXPLORE, .needs = BIT(rules),
       .help = "The memory that a search under rules may use, on top of 64 bytes a room. The "
               "default is 512.")

OPTION(max_steps, AS_COUNT, "integer", MZL_FIELDS | MZL_FLEE,
       .help = "The distance to stop at. If `into` is a field that was limited too, the time "
               "depends only on the rooms reached.")

OPTION(
    into, AS_OBJECT, "mazekit.Field", MZL_FIELDS | MZL_FLEE,
    .help = "An old field to overwrite, which [avoids allocation](embedding-c.md#in-a-game-loop).")

OPTION(start_costs, AS_OBJECT, "integer[]", MZL_FIELDS | MZL_FLEE,
       .help = "The distance that each source starts with, so a lower one is a head start.")

OPTION(toward, AS_FLAG, "boolean", MZL_FIELDS, .excludes = BIT(powers),
       .help = "Measure the way from each room to a source, instead of from a source. This holds "
               "for avoided rooms too.")

OPTION(daring, AS_RANGE, "number", MZL_FLEE, .low = 1, .high = 4,
       .help = "How long a detour is worth one more unit of distance from the pursuers, from 1 to "
               "4. The default is 1.5.")
