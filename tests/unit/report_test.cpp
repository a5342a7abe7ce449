// The text of a rejection.
#include "judge/report.hpp"

#include <gtest/gtest.h>

#include <string>

#include "support/solvers.hpp"

namespace judge {
namespace {

TEST(Report, CutsALargeAnswerToWhereItDiffers) {
  const Query query = diamond::Query{150, {0, 0, 199, 199}};
  Outcome outcome;
  outcome.out = answer_to(query);
  outcome.out[100 * 201 + 120] = '\x1B';
  const std::string report = rejection(check_outcome(query, outcome));
  EXPECT_TRUE(contains(report, "\nexpected, from line 98, from character 91:\n")) << report;
  EXPECT_TRUE(contains(report, "\\x1B")) << report;
  EXPECT_LT(report.size(), 1500U);
}

}  // namespace
}  // namespace judge
