// All that is known of a rejected program. It is gathered first, and only then weighed.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "judge/cases/misreadings.hpp"
#include "judge/cases/trial.hpp"
#include "judge/evidence/file_fault.hpp"
#include "judge/evidence/finding.hpp"

namespace judge {

// Its output for samples that have another answer, beside its output in the failure.
struct OtherInputs {
  std::size_t alike = 0;
  bool one_differs = false;
};

// A known mistake that it behaves like.
struct Match {
  std::string mistake;
  std::size_t compared = 0;  // from the first sample on
  std::size_t samples = 0;
};

struct DebugBuild {
  std::vector<Finding> warnings;
  std::optional<Finding> fault = {};  // where a sanitizer stopped it
  bool behaves_differently = false;   // from the judged build, for no known reason
  bool calls_freopen = false;
  bool is_right_in_step = false;  // and only so: with its sync_with_stdio(false) skipped
};

struct Evidence {
  const Source* source = nullptr;  // null for a command
  Trial trial;                     // the failure that is reported
  FileFault file = {};
  Tally passed = {};
  bool was_shrunk_in_time = false;
  std::optional<Misreading> misreading = {};
  OtherInputs others = {};
  std::optional<Match> match = {};
  bool cell_is_right_alone = false;  // the trial's wrong one
  DebugBuild debug = {};
};

// What is known with no further run.
inline Evidence evidence_in(const Source* source, const Trial& trial) {
  const bool crashed = source != nullptr && trial.verdict == Verdict::runtime_error;
  return {source, trial, crashed ? file_fault(*source, trial.outcome.err) : FileFault{}};
}

}  // namespace judge
