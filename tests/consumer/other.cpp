// A second file with the same headers: a definition that is not inline would fail to link.
#include <gridcell/diamond.hpp>
#include <gridcell/spiral.hpp>
#include <string>

std::string from_other_file() {
  return gridcell::diamond_cell(2, -1, 1) +
         std::string(gridcell::spiral_cell(32768, 32768).text().data());
}
