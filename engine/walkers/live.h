#ifndef MZK_LIVE_H
#define MZK_LIVE_H

#include "map.h"
#include "search/field.h"

struct mzk_live_field {
  mzk_live_query query; /* its maze is the map's own, if there is a map; its lists lie below */
  mzk_buffer sources, start_costs, avoid;
  mzk_field *field;
  uint64_t revision; /* of the maze, when it was last read */
  bool is_found;

  /* For listing changes. Until that is first asked for, `last_look` is empty. */
  mzk_buffer last_look; /* a digest of each room's distance and next step */
  mzk_list touched;     /* the rooms that repairs have touched since */
  bool all_touched;
  mzk_list changed;
  mzk_host host;
};

#endif
