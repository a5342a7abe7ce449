// The Unicode characters that people paste or type in place of a space, a sign or a digit.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <string>
#include <string_view>

#include "cli/input.hpp"

namespace gridcell::cli {

// Stands for any zero-width character. No line holds a real Ctrl-Z, because that ends the input.
inline constexpr char invisible = ctrl_z;

// The characters from `first` to `last` mean `plain`. They differ only in their last byte.
struct Spelling {
  char plain;
  std::string_view first;
  std::string_view last = first;
};

// clang-format off
inline constexpr std::array<Spelling, 24> spellings{{
    {'\n', "\r"}, {'\n', "\u0085"}, {'\n', "\u2028", "\u2029"},
    {' ', "\t"}, {' ', "\v", "\f"}, {' ', "\u00A0"}, {' ', "\u1680"}, {' ', "\u2000", "\u200A"},
    {' ', "\u202F"}, {' ', "\u205F"}, {' ', "\u3000"},
    {'-', "\u2212"}, {'-', "\u2013"},  // the minus sign and the en dash; then full-width forms
    {'+', "\uFF0B"}, {',', "\uFF0C"}, {'-', "\uFF0D"}, {';', "\uFF1B"}, {'0', "\uFF10", "\uFF19"},
    {invisible, "\u061C"}, {invisible, "\u180E"}, {invisible, "\u200B", "\u200F"},
    // NOLINTNEXTLINE(misc-misleading-bidirectional): escaped, these mislead nobody
    {invisible, "\u202A", "\u202E"}, {invisible, "\u2060", "\u2069"}, {invisible, "\uFEFF"},
}};
// clang-format on

// If a spelling ends `text`, puts the plain character in its place.
inline void make_end_plain(std::string& text) {
  if (text.back() >= ' ' && text.back() <= '~') return;  // the search would show in the start-up
  for (const auto& [plain, first, last] : spellings) {
    const std::size_t start = text.size() - std::min(text.size(), first.size());
    const std::string_view end = std::string_view(text).substr(start);
    if (end < first || end > last) continue;
    const int offset = end.back() - first.back();
    text.resize(start);
    text += plain == '0' ? static_cast<char>('0' + offset) : plain;
    return;
  }
}

}  // namespace gridcell::cli
