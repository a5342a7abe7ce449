// Looks for a smaller query that still fails. Every move cuts the window or takes numbers towards
// zero, so a query within Baekjoon's limits stays within them.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <functional>
#include <set>
#include <string>
#include <utility>
#include <variant>

#include "judge/cases/query.hpp"
#include "judge/cases/trial.hpp"
#include "judge/evidence/symptom.hpp"
#include "judge/process/deadline.hpp"
#include "judge/text/trace.hpp"

namespace judge {

// Requires a query within Baekjoon's limits, where none of this arithmetic can overflow.
class Shrinker {
 public:
  using StillFails = std::function<bool(const Query&)>;

  // The last query for which still_fails returns true is the smallest found.
  static Query shrink(const Query& failing, StillFails still_fails) {
    Shrinker shrinker(failing, std::move(still_fails));
    for (;;) {
      const Query before = shrinker.best_;
      shrinker.cut_window();
      shrinker.scale_down();
      for (const Move& direction : slides) shrinker.slide(direction);
      if (size_of(shrinker.best_) == size_of(before)) return before;
    }
  }

 private:
  using Int = std::int64_t;

  // What to take off N, the rows and the columns. The window keeps its size.
  struct Move {
    Int n;
    Int rows;
    Int cols;
  };

  // Taking the same amount off several keeps a cell's offset from a centre, an edge or a diagonal.
  static constexpr std::array<Move, 7> slides{
      {{1, 1, 1}, {1, 1, 0}, {1, 0, 1}, {1, 0, 0}, {0, 1, 1}, {0, 1, 0}, {0, 0, 1}}};

  Shrinker(const Query& failing, StillFails still_fails)
      : best_(failing), still_fails_(std::move(still_fails)) {}

  [[nodiscard]] Window window() const { return window_of(best_); }

  [[nodiscard]] Query moved(const Move& move) const {
    const auto [top, left, bottom, right] = window();
    Query query = with_window(
        best_, {top - move.rows, left - move.cols, bottom - move.rows, right - move.cols});
    if (auto* const floor = std::get_if<diamond::Query>(&query)) floor->n -= move.n;
    return query;
  }

  // The move that takes N to 1, and the window's nearest cell to (0, 0).
  [[nodiscard]] Move whole_way() const {
    const auto* const floor = std::get_if<diamond::Query>(&best_);
    const auto [top, left, bottom, right] = window();
    return {floor == nullptr ? 0 : floor->n - 1, std::clamp<Int>(0, top, bottom),
            std::clamp<Int>(0, left, right)};
  }

  bool attempt(const Query& query) {
    if (size_of(query) >= size_of(best_)) return false;
    const bool is_new = tried_.insert(line_for(query)).second;
    if (!is_new || !still_fails_(query)) return false;
    best_ = query;
    return true;
  }

  // Attempts query_for(amount) for amounts that halve from most(), which falls as they succeed.
  template <class Most, class QueryFor>
  void bisect(const Most& most, const QueryFor& query_for) {
    for (Int amount = most(); amount > 0; amount = std::min(amount, most())) {
      if (!attempt(query_for(amount))) amount /= 2;
    }
  }

  void cut_window() {
    const auto spare_rows = [&] { return window().rows() - 1; };
    const auto spare_cols = [&] { return window().cols() - 1; };
    const auto shifted = [&](Int Window::*edge, Int amount) {
      Window cut = window();
      cut.*edge += amount;
      return with_window(best_, cut);
    };
    bisect(spare_rows, [&](Int amount) { return shifted(&Window::bottom, -amount); });
    bisect(spare_rows, [&](Int amount) { return shifted(&Window::top, amount); });
    bisect(spare_cols, [&](Int amount) { return shifted(&Window::right, -amount); });
    bisect(spare_cols, [&](Int amount) { return shifted(&Window::left, amount); });
  }

  // A fault tends to sit on a side, a diagonal or an edge, and scaling keeps a cell near its own.
  void scale_down() {
    if (const auto* const floor = std::get_if<diamond::Query>(&best_)) {
      const Int side = 2 * floor->n - 1;
      const Move to_first_tile{0, window().top / side * side, window().left / side * side};
      attempt(moved(to_first_tile));
    }
    const auto [n, rows, cols] = whole_way();
    constexpr Int max_divisor = 1 << 15;  // above any number within Baekjoon's limits
    for (Int divisor = max_divisor; divisor > 1; divisor /= 2) {
      if (attempt(moved({n - n / divisor, rows - rows / divisor, cols - cols / divisor}))) return;
    }
  }

  void slide(const Move& direction) {
    const auto most = [&] {
      const Move way = whole_way();
      Int amount = INT64_MAX;
      if (direction.n == 1) amount = std::min(amount, way.n);
      if (direction.rows == 1) amount = std::min(amount, std::abs(way.rows));
      if (direction.cols == 1) amount = std::min(amount, std::abs(way.cols));
      return amount;
    };
    bisect(most, [&](Int amount) {
      const Move way = whole_way();
      return moved({direction.n * amount, direction.rows * (way.rows > 0 ? amount : -amount),
                    direction.cols * (way.cols > 0 ? amount : -amount)});
    });
  }

  Query best_;
  StillFails still_fails_;
  std::set<std::string> tried_;
};

// Otherwise a program that is a row short would shrink to one that prints nothing, and one crash to
// another.
inline bool fail_alike(const Trial& a, const Trial& b) {
  const Symptom symptom = symptom_of(a);
  if (a.verdict != b.verdict || symptom != symptom_of(b)) return false;
  if (symptom == Symptom::short_window) {
    return missing_edges(a.query, a.outcome.out) == missing_edges(b.query, b.outcome.out);
  }
  return a.outcome.ending == b.outcome.ending &&
         marks_of_exception(a.outcome.err) == marks_of_exception(b.outcome.err);
}

struct Shrunk {
  Trial trial;
  bool was_in_time = false;
};

// The smallest trial that fails as this one does, of those found before a deadline.
inline Shrunk shrink(Trial trial, Limits limits, const TryQuery& try_query) {
  const Deadline deadline;
  // An input that only just goes over might pass the next time.
  if (trial.verdict == Verdict::memory_limit) limits.megabytes *= 1.1;
  // Only a run of the full length can show a time limit.
  const double seconds_needed = trial.verdict == Verdict::time_limit ? limits.seconds : 0;
  Shrinker::shrink(trial.query, [&](const Query& query) {
    const Limits left = deadline.cut(limits);
    if (left.seconds < seconds_needed) return false;
    const Trial smaller = try_query(query, left);
    if (!fail_alike(smaller, trial)) return false;
    trial = smaller;
    return true;
  });
  return {trial, !deadline.has_passed()};
}

}  // namespace judge
