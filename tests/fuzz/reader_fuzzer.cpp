// The libFuzzer target. tests/README.md has its command.
#include <cstddef>
#include <cstdint>
#include <cstdlib>

#include "fuzz/reader_promise.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string_view bytes(reinterpret_cast<const char*>(data), size);
  if (!reader_keeps_promise(bytes) || !checker_keeps_promise(bytes)) std::abort();
  return 0;
}
