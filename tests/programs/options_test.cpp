// The shape of the command line, through the real executables.
#include <gtest/gtest.h>

#include <algorithm>
#include <string>

#include "support/solvers.hpp"

namespace {

using namespace std::string_literals;

TEST(Options, TwoDashesEndThem) {
  EXPECT_TRUE(prints(spiral()({"--", "-1", "-2", "-1", "-1"}), "18  5\n"));
  EXPECT_TRUE(prints(spiral()({"--"}, "0 0 0 0\n"), "1\n"));
  EXPECT_TRUE(prints(spiral()({"--generate", "--", "-7"}), spiral()({"--generate", "-7"}).out));
  EXPECT_TRUE(says(spiral(), spiral()({"--", "--help"}), 2, "r1: expected an integer"));
  EXPECT_TRUE(says(spiral(), spiral()({"--validate", "--", "-h"}), 1, "INPUT \"-h\": cannot open"));
}

TEST(Options, HelpWorksInAnyPlace) {
  for (const Command& words :
       {Command{"0", "0", "--help"}, {"--check", "in", "-h"}, {"--nope", "--help", "x"}}) {
    EXPECT_TRUE(prints(diamond()(words), diamond()({"--help"}).out));
  }
}

TEST(Options, AWordGetsAPointerToHelp) {
  EXPECT_TRUE(says(spiral(), spiral()({"help"}), 2,
                   "r1: expected an integer, found \"help\" (see --help)\n"));
}

TEST(Options, UnknownOnesAreRefused) {
  for (const std::string option : {"--nope", "-x", "-z", "-A", "--3", "--help=1"}) {
    EXPECT_TRUE(says(spiral(), spiral()({option}, "0 0 0 0\n"), 2,
                     "option: expected one that --help lists, found \"" + option + '"'));
  }
}

TEST(Options, OnlyALetterOrAMinusMakesOne) {
  for (const std::string word : {"-_", "-[", "-`", "-@", "-{", "-"}) {
    EXPECT_TRUE(says(spiral(), spiral()({word}), 2, "r1: expected an integer")) << word;
  }
}

TEST(Options, HelpFitsAScreenAndItsExampleIsTrue) {
  for (const Program& program : {diamond(), spiral()}) {
    const Outcome help = program({"--help"});
    ASSERT_TRUE(prints(program({"-h"}), help.out));
    EXPECT_LE(std::count(help.out.begin(), help.out.end(), '\n'), 23);
    for (std::size_t start = 0; start < help.out.size(); start = help.out.find('\n', start) + 1) {
      ASSERT_LT(help.out.find('\n', start) - start, 80U) << help.out;
    }
    for (const char* part : {"Usage: ", "Limits: ", "Exit codes: "}) {
      EXPECT_TRUE(contains(help.out, part)) << part;
    }
    const std::size_t query = help.out.find("$ echo ") + 7;
    std::string shown = program.name + '\n';
    for (const char byte : program({}, help.out.substr(query, help.out.find('|') - query)).out) {
      shown += shown.back() == '\n' ? "  "s + byte : std::string{byte};
    }
    EXPECT_TRUE(contains(help.out, shown + '\n')) << shown;
  }
}

TEST(Options, VersionIsThePackages) {
  for (const Program& program : {diamond(), spiral()}) {
    for (const char* option : {"--version", "-V"}) {
      EXPECT_TRUE(prints(program({option}), program.name + ' ' + paths::version + '\n'));
    }
  }
}

}  // namespace
