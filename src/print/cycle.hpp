// Text that repeats is drawn once and copied.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace gridcell::print {

inline constexpr std::uint64_t max_cycle_size = 2 << 20;   // bounds the memory
inline constexpr std::uint64_t good_cycle_size = 1 << 16;  // enough to be written without a copy

// For `count` items that repeat every `period` items.
constexpr bool is_worth_copying(std::uint64_t count, std::uint64_t period,
                                std::uint64_t item_size) {
  constexpr std::uint64_t least_repeats = 4;  // with fewer, the extra copy costs more than it saves
  // The first test keeps the product from overflowing.
  return period <= count / least_repeats && period * item_size <= max_cycle_size;
}

// Appends the first `size` bytes of `cycle` repeated.
template <class Sink>
void append_cycle(std::string_view cycle, std::uint64_t size, Sink& sink) {
  for (; size > cycle.size(); size -= cycle.size()) sink.append(cycle);
  sink.append(cycle.substr(0, static_cast<std::size_t>(size)));
}

// The same, in fewer pieces: a short period is doubled first, up to a small part of the output.
template <class Sink>
void append_copies(std::string period, std::uint64_t size, Sink& sink) {
  constexpr std::uint64_t pieces_to_keep = 64;
  while (period.size() < std::min(good_cycle_size, size / pieces_to_keep)) period += period;
  append_cycle(period, size, sink);
}

}  // namespace gridcell::print
