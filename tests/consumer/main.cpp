#include <gridcell/diamond.hpp>
#include <gridcell/spiral.hpp>
#include <string>

std::string from_other_file();

static_assert(gridcell::spiral_cell(-3, -3) == 37);

int main() {
  const std::string here =
      gridcell::diamond_cell(27, 26, 1) + std::string(gridcell::spiral_cell(-2, 3).text().data());
  return here == "z30" && from_other_file() == "b4295098369" ? 0 : 1;
}
