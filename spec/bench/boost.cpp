// Boost Graph at its fastest: a compressed sparse row graph, built beforehand, as are the colors.
#include <algorithm>
#include <vector>

#include <boost/graph/breadth_first_search.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>

#include "baselines.h"

using csr_graph =
    boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, boost::no_property,
                                       boost::no_property, uint32_t, uint32_t>;

namespace {

struct boost_graph {
  csr_graph graph;
  std::vector<boost::default_color_type> colors;
  std::vector<int32_t> steps;
};

void *build(const plain_maze *maze) {
  const int32_t size = maze->rows * maze->cols;
  const int32_t offsets[4] = {-maze->cols, 1, maze->cols, -1};
  std::vector<std::pair<uint32_t, uint32_t>> edges;
  for (int32_t room = 0; room < size; room++)
    for (int side = 0; side < 4; side++)
      if (maze->openings[room] >> side & 1)
        edges.emplace_back(room, room + offsets[side]);
  const auto count = static_cast<uint32_t>(size);
  return new boost_graph{csr_graph(boost::edges_are_sorted, edges.begin(), edges.end(), count),
                         std::vector<boost::default_color_type>(count),
                         std::vector<int32_t>(count)};
}

void search(void *graph, int32_t from) {
  auto &self = *static_cast<boost_graph *>(graph);
  std::fill(self.steps.begin(), self.steps.end(), -1);
  self.steps[static_cast<size_t>(from)] = 0;
  auto record = boost::record_distances(self.steps.data(), boost::on_tree_edge());
  boost::breadth_first_search(
      self.graph, static_cast<uint32_t>(from),
      boost::visitor(boost::make_bfs_visitor(record)).color_map(self.colors.data()));
}

int32_t steps(void *graph, int32_t room) {
  return static_cast<boost_graph *>(graph)->steps[static_cast<size_t>(room)];
}

void destroy(void *graph) { delete static_cast<boost_graph *>(graph); }

} // namespace

const peer BOOST_PEER = {build, search, steps, destroy};
