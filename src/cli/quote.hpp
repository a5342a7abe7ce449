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

// Whole, and readable in any script. Control characters, U+0080 to U+009F too, are still escaped.
inline std::string quote_path(std::string_view path) {
  std::string shown;
  for (std::size_t i = 0; i < path.size(); ++i) {
    if (path.substr(i, 2) >= "\xC2\x80" && path.substr(i, 2) <= "\xC2\x9F") {
      shown += escape(path[i++]);
      shown += escape(path[i]);
    } else {
      shown += path.substr(i, 1) >= "\x80" ? std::string{path[i]} : escape(path[i]);
    }
  }
  return '"' + shown + '"';
}

}  // namespace gridcell::cli
