// Opening files and writing to them, with every failure reported.
#pragma once

#include <cstdio>
#include <memory>
#include <string>
#include <string_view>

#include "cli/failure.hpp"
#include "cli/quote.hpp"

namespace gridcell::cli {

inline void make_unbuffered(std::FILE* stream) {
  if (std::setvbuf(stream, nullptr, _IONBF, 0) != 0) fail_io("cannot set up a stream");
}

// `file` must be unbuffered, so that a failure shows at once.
inline void write_all(std::FILE* file, std::string_view text) {
  if (std::fwrite(text.data(), 1, text.size(), file) != text.size()) fail_io("write error");
}

// The file is closed when the result goes.
inline auto open_file(const std::string& path, const char* mode) {
  const auto close = [](std::FILE* file) { static_cast<void>(std::fclose(file)); };
  std::unique_ptr<std::FILE, decltype(close)> file(std::fopen(path.c_str(), mode), close);
  if (!file) fail_io("cannot open");
  return file;
}

// Returns use(the open file), and names the file in any failure. Reading "-" reads stdin.
template <class Use>
auto with_file(const char* role, const std::string& path, const char* mode, const Use& use) try {
  if (path == "-" && mode[0] == 'r') return use(stdin);
  return use(open_file(path, mode).get());
} catch (const Failure& failure) {
  throw Failure{failure.exit_code, role + (' ' + quote_path(path)) + ": " + failure.message};
}

}  // namespace gridcell::cli
