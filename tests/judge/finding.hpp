// A line of the learner's file that may be at fault.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>

namespace judge {

struct Finding {
  // The strongest evidence is first.
  enum class Kind : std::uint8_t {
    // What a sanitizer saw.
    fault,
    garbage,  // a use of what the debug build puts in an unset variable
    overflow,
    full_stack,
    // Warnings that are nearly always a bug.
    bad_read,
    unset,
    bad_print,
    // Warnings that are often harmless: ifs that cover every case, or %d for a size_t.
    maybe_unset,
    no_return,
    odd_format,
  };

  Kind kind;
  std::size_t line;  // from 1
  std::string what;

  [[nodiscard]] bool is_warning() const { return kind >= Kind::bad_read; }
  [[nodiscard]] bool is_doubtful() const { return kind >= Kind::maybe_unset; }
};

}  // namespace judge
