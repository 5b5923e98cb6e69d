/* Every option of a search, declared once. From this list come the parsing and the refusals, the
 * flags of `mazekit solve`, the annotations and the reference, and the spec of pairs.
 *
 * Whoever includes it defines OPTION(name, ...). The rest are fields of option_spec in options.c.
 */

OPTION(powers, "integer", AS_COUNT, MZL_PATHS | MZL_FIELDS | MZL_BUDGETS | MZL_EXPLORE,
       .help = "How many walls the walker may break.")

OPTION(diagonal, "boolean", AS_FLAG, MZL_TRAVELS | MZL_INDEXES | MZL_EXPLORE,
       .help = "On squares, the walker may step diagonally where both ways round the corner are "
               "open. Such a step breaks no wall.")

OPTION(cut_corners, "boolean", AS_FLAG, MZL_TRAVELS | MZL_INDEXES | MZL_EXPLORE,
       .needs = BIT(diagonal),
       .help = "A diagonal step needs only one way round the corner to be open.")

OPTION(diagonal_cost, "number", AS_RANGE, MZL_TRAVELS | MZL_INDEXES | MZL_EXPLORE, .low = 1,
       .high = 2, .needs = BIT(diagonal),
       .help = "A diagonal step costs this many times the room that it enters, from 1 to 2. The "
               "default is the square root of 2.")

OPTION(avoid, "mazekit.Position[]", AS_ROOMS, MZL_TRAVELS | MZL_EXPLORE,
       .help = "Rooms that the walker may start in, but never enters.")

OPTION(within, "mazekit.View", AS_OBJECT, MZL_TRAVELS | MZL_EXPLORE,
       .help = "Avoid every room that this view does not hold now, such as those that a player has "
               "not seen.")

OPTION(rules, "mazekit.Rules|false", AS_OBJECT, MZL_PATHS | MZL_EXPLORE,
       .help = "[Rules](rules-of-your-own.md) for how the walker may move, or false for none.")

OPTION(state, "mazekit.State", AS_OBJECT, MZL_PATHS | MZL_EXPLORE, .needs = BIT(rules),
       .help = "The state that the walker starts with, in place of the one that the rules give.")

OPTION(max_megabytes, "integer", AS_COUNT, MZL_PATHS | MZL_EXPLORE, .needs = BIT(rules),
       .help = "The memory that a search under rules may use, on top of 64 bytes a room. The "
               "default is 512.")

OPTION(max_steps, "integer", AS_COUNT, MZL_FIELDS | MZL_FLEE,
       .help = "The distance to stop at. If `into` is a field that was limited too, the time "
               "depends only on the rooms reached.")

OPTION(
    into, "mazekit.Field", AS_OBJECT, MZL_FIELDS | MZL_FLEE,
    .help = "An old field to overwrite, which [avoids allocation](embedding-c.md#in-a-game-loop).")

OPTION(
    live, "boolean", AS_FLAG, MZL_FIELDS | MZL_FLEE, .excludes = BIT(into),
    .help =
        "The field [follows the maze's edits](maps.md#live-fields), instead of being a snapshot.")

OPTION(start_costs, "integer[]", AS_OBJECT, MZL_FIELDS | MZL_FLEE,
       .help = "The distance that each source starts with, so a lower one is a head start.")

OPTION(toward, "boolean", AS_FLAG, MZL_FIELDS, .excludes = BIT(powers),
       .help = "Measure the way from each room to a source, instead of from a source. This holds "
               "for avoided rooms too.")

OPTION(daring, "number", AS_RANGE, MZL_FLEE, .low = 1, .high = 4,
       .help = "How long a detour is worth one more unit of distance from the pursuers, from 1 to "
               "4. The default is 1.5.")

OPTION(thorough, "boolean", AS_FLAG, MZL_INDEXES,
       .help = "Take [longer to build](performance.md#many-queries), for faster queries on a large "
               "map with much open floor.")
