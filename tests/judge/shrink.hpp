// Looks for a smaller query that still fails. Every move cuts the window or takes numbers towards
// zero, so a query within the judge's limits stays within them.
#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <set>
#include <tuple>
#include <utility>

#include "judge/problem.hpp"

class Shrinker {
 public:
  using Int = std::int64_t;
  using StillFails = std::function<bool(const Query&)>;

  // The last query for which still_fails returns true is the smallest found.
  static Query shrink(const Query& failing, StillFails still_fails) {
    Shrinker shrinker(failing, std::move(still_fails));
    for (Query before = failing;; before = shrinker.best_) {
      shrinker.cut_window();
      shrinker.scale_down();
      for (unsigned numbers = 7; numbers > 0; --numbers) shrinker.slide(numbers);
      if (!is_smaller(shrinker.best_, before)) return before;
    }
  }

 private:
  Shrinker(const Query& failing, StillFails still_fails)
      : best_(failing), still_fails_(std::move(still_fails)) {}

  bool attempt(const Query& q) {
    if (q.top > q.bottom || q.left > q.right || !is_smaller(q, best_)) return false;
    if (!tried_.emplace(q.n, q.top, q.left, q.bottom, q.right).second) return false;
    if (!still_fails_(q)) return false;
    best_ = q;
    return true;
  }

  // The same size of window in another place.
  [[nodiscard]] Query placed(Int n, Int top, Int left) const {
    return {n, top, left, top + (best_.bottom - best_.top), left + (best_.right - best_.left)};
  }

  // Attempts move(amount) for amounts that halve from most(), which may fall as moves succeed.
  template <class Most, class Move>
  void bisect(const Most& most, const Move& move) {
    for (Int amount = most(); amount > 0; amount = std::min(amount, most())) {
      if (!attempt(move(amount))) amount /= 2;
    }
  }

  void cut_window() {
    const Query& q = best_;
    const auto rows = [&] { return q.bottom - q.top; };
    const auto cols = [&] { return q.right - q.left; };
    bisect(rows, [&](Int cut) { return Query{q.n, q.top, q.left, q.bottom - cut, q.right}; });
    bisect(rows, [&](Int cut) { return Query{q.n, q.top + cut, q.left, q.bottom, q.right}; });
    bisect(cols, [&](Int cut) { return Query{q.n, q.top, q.left, q.bottom, q.right - cut}; });
    bisect(cols, [&](Int cut) { return Query{q.n, q.top, q.left + cut, q.bottom, q.right}; });
  }

  // A fault tends to sit on a side, a diagonal or an edge, and scaling keeps a cell near its own.
  void scale_down() {
    if (best_.n > 0 && best_.n < Int{1} << 62) {
      const Int side = 2 * best_.n - 1;
      attempt(placed(best_.n, best_.top % side, best_.left % side));
    }
    for (Int divisor = 1 << 15; divisor > 1; divisor /= 2) {
      const Int n = best_.n == 0 ? 0 : (best_.n - 1) / divisor + 1;
      if (attempt(placed(n, best_.top / divisor, best_.left / divisor))) return;
    }
  }

  // Takes the same amount off N (bit 2), the rows (bit 1) and the columns (bit 0), which keeps a
  // cell's offset from a centre, an edge or a diagonal.
  void slide(unsigned numbers) {
    const Query& q = best_;
    const auto chosen = [numbers](unsigned bit) { return Int{numbers >> bit & 1U}; };
    const auto room = [](Int low, Int high) {
      return low > 0 ? low : -std::clamp<Int>(high, -INT64_MAX, 0);
    };
    const auto most = [&] {
      return std::min({chosen(2) == 1 ? q.n - 1 : INT64_MAX,
                       chosen(1) == 1 ? room(q.top, q.bottom) : INT64_MAX,
                       chosen(0) == 1 ? room(q.left, q.right) : INT64_MAX});
    };
    bisect(most, [&](Int amount) {
      const auto inward = [amount](Int x) { return x > 0 ? -amount : amount; };
      return placed(q.n - chosen(2) * amount, q.top + chosen(1) * inward(q.top),
                    q.left + chosen(0) * inward(q.left));
    });
  }

  Query best_;
  StillFails still_fails_;
  std::set<std::tuple<Int, Int, Int, Int, Int>> tried_;
};
