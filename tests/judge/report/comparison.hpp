// The answer beside the output. Where the two would look alike, it says what differs.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <iomanip>
#include <sstream>
#include <string>

#include "judge/cases/trial.hpp"
#include "judge/evidence/output_shape.hpp"
#include "judge/report/excerpt.hpp"
#include "judge/text/answer_text.hpp"
#include "judge/text/text.hpp"

namespace judge {

// These take two tidy texts, and give the offset in `found` where it first leaves `expected`.
inline std::size_t first_difference(const std::string& expected, const std::string& found) {
  const auto ends = std::mismatch(found.begin(), found.end(), expected.begin(), expected.end());
  return static_cast<std::size_t>(ends.first - found.begin());
}

inline std::size_t first_difference_but_for_spaces(const std::string& expected,
                                                   const std::string& found) {
  std::size_t next = 0;
  for (std::size_t at = 0; at < found.size(); ++at) {
    if (found[at] == ' ') continue;
    next = expected.find_first_not_of(' ', next);
    if (next >= expected.size() || expected[next++] != found[at]) return at;
  }
  return found.size();
}

// Or else the first difference, if the two would look alike there: the spaces that are passed over
// may be all that differs, or may stand in place of cells.
inline std::size_t first_wrong_cell(const std::string& expected, const std::string& found) {
  const std::size_t at = first_difference_but_for_spaces(expected, found);
  const TextPlace place = place_of(found, at);
  const bool look_alike = excerpt("", expected, place) == excerpt("", found, place);
  return look_alike ? first_difference(expected, found) : at;
}

// Outside ASCII, a character may be invisible, or pass for a space, a letter or a digit. A Chinese
// or Korean word, as in a prompt, passes for none.
inline std::string look_alike_note(const std::string& found, std::size_t at) {
  const std::string character = first_character(found.substr(at, longest_character));
  if (character.size() <= 1 || !is_printable(character)) return "";  // ASCII, or shown escaped
  const std::uint32_t code = decoded(character).value_or(U"")[0];
  const bool is_han = code >= 0x4E00 && code <= 0x9FFF;
  const bool is_hangul = code >= 0xAC00 && code <= 0xD7A3;
  if (is_han || is_hangul) return "";
  std::ostringstream note;
  note << "  (it differs at the character U+" << std::hex << std::uppercase << std::setfill('0')
       << std::setw(4) << code << ", which is not ASCII)\n";
  return note.str();
}

// Tidying hides them. A space and a CR on every line are common and harmless, and stay below this.
inline std::string hidden_blanks_note(const std::string& output, const std::string& found) {
  constexpr std::size_t a_few_lines = 1024;
  if (as_utf8(output).size() <= 2 * found.size() + a_few_lines) return "";
  return "  (and trailing blanks or blank lines, which are most of the output)\n";
}

// At most 19 lines.
inline std::string expected_and_actual(const Trial& trial) {
  const std::string& output = trial.outcome.out;
  const std::string expected = answer_to(trial.query);
  const std::string found = tidy_answer(output);
  if (found.empty() && !output.empty()) {
    const char* const blanks = is_blank_lines(output) ? "blank lines" : "blanks";
    return excerpt("expected", expected, {}) + "actual: only " + blanks + '\n';
  }
  const std::string blanks = hidden_blanks_note(output, found);
  if (found == expected)
    return excerpt("expected", expected, {}) + "actual: the same as expected\n" + blanks;

  const bool spaces_matter = trial.verdict == Verdict::presentation_error;
  const std::size_t at =
      spaces_matter ? first_difference(expected, found) : first_wrong_cell(expected, found);
  const TextPlace place = place_of(found, at);
  const std::string note = blanks.empty() ? look_alike_note(found, at) : blanks;
  if (!spaces_matter) {
    return excerpt("expected", expected, place) + excerpt("actual", found, place) + note;
  }
  return excerpt("expected (_ is a space)", replaced(expected, " ", "_"), place) +
         excerpt("actual", replaced(found, " ", "_"), place) + note;
}

}  // namespace judge
