# Sets gtest_is_foreign if the installed GoogleTest cannot link here, as when it was built for another
# C++ library. A folder of its own keeps the imported targets from clashing with a build from source.
find_package(GTest QUIET)
if(GTest_FOUND)
  include(CheckCXXSourceCompiles)
  set(CMAKE_REQUIRED_LIBRARIES GTest::gtest_main GTest::gtest)
  check_cxx_source_compiles([[
    #include <gtest/gtest.h>
    TEST(Probe, Links) { EXPECT_EQ(std::string("a"), "a"); }]] GRIDCELL_GTEST_LINKS)
  if(NOT GRIDCELL_GTEST_LINKS)
    unset(GRIDCELL_GTEST_LINKS CACHE)  # so that a better one is noticed
    set(gtest_is_foreign TRUE PARENT_SCOPE)
  endif()
endif()
