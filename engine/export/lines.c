/* Wall segments as straight lines. */
#include <mazekit/buffers.h>

#include <math.h>

static const double DEFAULT_TOLERANCE = 0.01;
static const double LEAST_TOLERANCE = 0.0001;

static double chord_of(const mzk_edge *edge) {
  return hypot(edge->to.x - edge->from.x, edge->to.y - edge->from.y);
}

/* The angle that an arc turns through; positive is clockwise. */
static double angle_of(const mzk_edge *edge) {
  return 2 * asin(chord_of(edge) / (2 * edge->radius));
}

/* A chord across the angle a strays from its arc by less than r a^2 / 8. */
static size_t count_lines(const mzk_edge *edge, double tolerance) {
  if (edge->radius == 0)
    return 1;
  return 1 + (size_t)(fabs(angle_of(edge)) / sqrt(8 * tolerance / fabs(edge->radius)));
}

/* The point `step / steps` of the way along an edge. On an arc, the chord to it is the whole chord,
 * rotated and shortened. */
static mzk_point point_along(const mzk_edge *edge, size_t step, size_t steps) {
  if (step == 0 || step == steps)
    return step == 0 ? edge->from : edge->to;
  double whole = angle_of(edge);
  double part = whole * (double)step / (double)steps;
  double scale = sin(part / 2) / sin(whole / 2);
  double turn = (part - whole) / 2;
  double x = (edge->to.x - edge->from.x) * scale;
  double y = (edge->to.y - edge->from.y) * scale;
  return (mzk_point){edge->from.x + x * cos(turn) - y * sin(turn),
                     edge->from.y + x * sin(turn) + y * cos(turn)};
}

size_t mzk_flatten_segments(const mzk_segments *segments, double tolerance, float *ends,
                            size_t capacity) {
  tolerance = tolerance == 0 ? DEFAULT_TOLERANCE : fmax(tolerance, LEAST_TOLERANCE);
  size_t segment_count;
  const mzk_segment *list = mzk_segments_list(segments, &segment_count);
  size_t count = 0;
  for (size_t i = 0; i < segment_count; i++)
    count += 4 * count_lines(&list[i].edge, tolerance);
  for (size_t i = 0; i < segment_count && count <= capacity; i++) {
    size_t lines = count_lines(&list[i].edge, tolerance);
    for (size_t end = 0; end < 2 * lines; end++) {
      mzk_point point = point_along(&list[i].edge, (end + 1) / 2, lines);
      *ends++ = (float)point.x;
      *ends++ = (float)point.y;
    }
  }
  return count;
}
