// CMakeLists.txt reads the version from here, so that a build without CMake has it too.
#pragma once

#include <string_view>

namespace gridcell::cli {

inline constexpr std::string_view version = "1.0.0";

}  // namespace gridcell::cli
