// All that is known of a rejected program. It is gathered first, and only then weighed.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "judge/cases/trial.hpp"

namespace judge {

struct FileFault {
  std::size_t line_not_in_utf8 = 0;  // from 1
  std::string neighbour = {};        // a file beside it that it needs
};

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

// A line of the learner's file that may be at fault.
struct Finding {
  enum class Kind : std::uint8_t {
    // What a sanitizer saw.
    fault,
    wild_value,  // an overflow, or what the debug build puts in an unset variable
    full_stack,
    // Warnings, the strongest first.
    sure,        // a variable that is never set, or a scanf that cannot work
    sized_read,  // a scanf into an integer of another size, which may work by luck
    bad_print,   // a printf that cannot work, but may be in a helper that never runs
    // Warnings that are often harmless, as where the ifs cover every case.
    maybe_unset,
    no_return,
    odd_format,
  };

  Kind kind;
  std::size_t line;  // from 1
  std::string what;

  [[nodiscard]] bool is_doubtful() const { return kind >= Kind::maybe_unset; }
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
  bool solves_the_other_problem = false;
  OtherInputs others = {};
  std::optional<Match> match = {};
  DebugBuild debug = {};
};

}  // namespace judge
