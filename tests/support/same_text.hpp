// Compares two outputs byte for byte, and points at the first difference.
#pragma once

#include <gtest/gtest.h>

#include <algorithm>
#include <cstddef>
#include <string>

inline testing::AssertionResult same_text(const std::string& expected, const std::string& found,
                                          const char* expected_title = "expected",
                                          const char* found_title = "found") {
  if (expected == found) return testing::AssertionSuccess();
  const auto differs =
      std::mismatch(expected.begin(), expected.end(), found.begin(), found.end()).first;
  const auto at = static_cast<std::size_t>(differs - expected.begin());
  const std::size_t row_start = expected.substr(0, at).rfind('\n') + 1;  // npos + 1 is 0
  const std::size_t from = at - std::min<std::size_t>(at - row_start, 30);
  const auto excerpt = [&](const std::string& text) {
    const std::size_t row_end = std::min(text.find('\n', at), text.size());
    return testing::PrintToString(text.substr(from, std::min(row_end + 1, at + 30) - from));
  };
  return testing::AssertionFailure()
         << "first difference at row " << std::count(expected.begin(), differs, '\n') + 1
         << ", column " << at - row_start + 1 << " of the text"
         << "\n  " << expected_title << ' ' << excerpt(expected) << "\n  " << found_title << ' '
         << excerpt(found);
}
