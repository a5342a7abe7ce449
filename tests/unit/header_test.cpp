// What the public headers must survive, and what they must refuse. It only has to compile, which
// it does without exceptions.
#undef NDEBUG

// The standard library guards itself.
#include <algorithm>
#include <string>
#include <type_traits>

// As windows.h defines them.
#define min(a, b) ((a) < (b) ? (a) : (b))
#define max(a, b) ((a) > (b) ? (a) : (b))

#include "gridcell/diamond.hpp"
#include "gridcell/spiral.hpp"

static_assert(static_cast<int>(gridcell::spiral_cell(1, 2)) == 10);

// A failed assertion is no constant expression.
template <int n, class = void>
constexpr bool is_valid_size = false;
template <int n>
constexpr bool is_valid_size<n, std::enable_if_t<gridcell::diamond_cell(n, 1, 1) != 0>> = true;

static_assert(is_valid_size<1> && !is_valid_size<0> && !is_valid_size<-3>);
