// CMakeLists.txt reads the version from here, so that a build without CMake has it too.
#pragma once

namespace gridcell::cli {

inline constexpr const char* version = "1.7.4";

}  // namespace gridcell::cli
