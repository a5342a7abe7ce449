// Text from outside, made safe to show in a one-line message.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace gridcell::cli {

inline std::string escape(char byte) {
  if (byte == '"' || byte == '\\') return {'\\', byte};
  if (byte >= ' ' && byte <= '~') return {byte};
  if (byte == '\t') return "\\t";
  if (byte == '\r') return "\\r";
  if (byte == '\n') return "\\n";
  constexpr std::string_view hex = "0123456789ABCDEF";
  const auto code = static_cast<unsigned char>(byte);
  return {'\\', 'x', hex[code / 16U], hex[code % 16U]};
}

// Room for the spiral's widest number and a few characters more.
inline constexpr std::size_t max_quoted = 44;

// Short, on one line and in ASCII, so that control characters do nothing and look-alikes stand out.
inline std::string quote(std::string_view text) {
  std::string shown;
  for (const char byte : text) {
    if (shown.size() >= max_quoted) return '"' + shown + "\"...";
    shown += escape(byte);
  }
  return '"' + shown + '"';
}

// U+0080 to U+009F, which a terminal may obey.
constexpr bool is_c1_control(std::string_view two_bytes) {
  return two_bytes >= "\xC2\x80" && two_bytes <= "\xC2\x9F";
}

// Whole, and readable in any script. Control characters are still escaped.
inline std::string quote_path(std::string_view path) {
  std::string shown;
  while (!path.empty()) {
    if (is_c1_control(path.substr(0, 2))) {
      shown += escape(path[0]) + escape(path[1]);
      path.remove_prefix(2);
    } else {
      const bool is_ascii = static_cast<unsigned char>(path[0]) < 0x80;
      shown += is_ascii ? escape(path[0]) : std::string{path[0]};
      path.remove_prefix(1);
    }
  }
  return '"' + shown + '"';
}

}  // namespace gridcell::cli
