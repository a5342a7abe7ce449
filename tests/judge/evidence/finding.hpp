// A line of the learner's file that may be at fault, from a sanitizer or from the compiler.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>

namespace judge {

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

}  // namespace judge
