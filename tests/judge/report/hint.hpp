// The words of each hint. A hint must be true, so it says no more than the runs show.
#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <variant>
#include <vector>

#include "judge/evidence/evidence.hpp"
#include "judge/evidence/name_clash.hpp"
#include "judge/evidence/output_shape.hpp"
#include "judge/evidence/symptom.hpp"

namespace judge {

inline std::string hint_line(const std::string& text) { return "hint: " + text + '\n'; }

// Empty if there is no fault.
inline std::string file_hint(const Source& source, const FileFault& fault) {
  if (fault.line_not_in_utf8 > 0) {
    return hint_line(printable(source.name) + " is not UTF-8, as line " +
                     std::to_string(fault.line_not_in_utf8) + " shows. Save it as UTF-8.");
  }
  if (fault.neighbour.empty()) return "";
  return hint_line(
      printable(fault.neighbour) + " is there, but a submission is one file. Put all the code in " +
      printable(source.name) + ", or build it yourself and give the command that runs it.");
}

inline std::string name_clash_hint(const Source& source, const std::string& messages) {
  constexpr std::size_t most = 5;
  const std::vector<std::string> names = names_that_the_library_has(source, messages);
  std::string lines;
  for (std::size_t i = 0; i < std::min(most, names.size()); ++i) {
    lines += hint_line("the library has the name " + printable(names[i]) + " too: rename yours.");
  }
  return lines;
}

// A fact, which may have nothing to do with the error.
inline std::string other_compiler_hint(const Source& source, const std::string& version) {
  if (contains(version, "clang")) {
    return hint_line("this " + words_of(source.language->version)[0] +
                     " is Clang. Baekjoon's was GCC, which may have differed.");
  }
  if (contains_any(version, {"javac 1.", "javac 9", "javac 10"})) {
    return hint_line("this JDK is older than 11. Baekjoon's may have differed.");
  }
  return "";
}

inline std::string freopen_hint() {
  return hint_line(
      "it calls freopen, but must use the stdin and stdout that it is given. Remove the call, or "
      "put it within #ifndef ONLINE_JUDGE.");
}

inline std::string unsynced_hint() {
  return hint_line(
      "it calls sync_with_stdio(false), after which cin and scanf, or cout and printf, do not keep "
      "in step. Without that call, it is right on an input where it fails with it.");
}

inline std::string misreading_hint(Misreading misreading, const Query& failed) {
  const std::string order = is_spiral(failed) ? "r1 c1 r2 c2" : "N R1 C1 R2 C2";
  switch (misreading) {
    case Misreading::count_of_cases:
      return hint_line(
          "it is right on the first sample if a line `1` comes before it. The input has no count "
          "of cases: it is just `" +
          order + "`.");
    case Misreading::rows_before_columns:
      return hint_line(
          "it is right on the first sample if both rows come before both columns. The order is `" +
          order + "`.");
    case Misreading::other_problem:
      break;
  }
  const std::string number = is_spiral(failed) ? "1262" : "1022";
  return hint_line("it is right on the first sample of the other problem. Did you mean `judge " +
                   number + "`?");
}

inline std::string same_output_hint(const OtherInputs& others) {
  return hint_line("it printed the same for this input and " + std::to_string(others.alike) +
                   " more. Check how it reads its numbers: they are on stdin, not in a file.");
}

inline std::string no_output_hint(const Evidence& evidence, Symptom symptom) {
  const std::string printed =
      symptom == Symptom::no_output ? "it printed nothing" : "it printed only blank lines";
  if (evidence.others.one_differs) {
    return hint_line(printed +
                     " for this input, but more for another. Look at the loops' bounds, and at "
                     "the order in which it reads the numbers.");
  }
  if (symptom == Symptom::blank_lines) return hint_line(printed + ". Look at the loops' bounds.");
  if (evidence.debug.behaves_differently) return "";  // a missing flush is alike in every build
  const std::string macro = " A C or C++ program may need -DONLINE_JUDGE when you compile it.";
  return hint_line(printed +
                   ". Check that it reaches a print. If it does, flush the output before it ends, "
                   "and use stdin and stdout, not files." +
                   (evidence.source == nullptr ? macro : ""));
}

// The arithmetic stays, as it can still show the cause: a wrap in the wrong place is right alone.
inline std::string wrong_value_hint(const Evidence& evidence) {
  const Cell cell = evidence.trial.cell.value();
  std::string text;
  if (evidence.cell_is_right_alone) {
    text = hint_line(
        "it gets " + cli::pair_text(cell.row, cell.col) +
        " right in a window of that cell alone, so look at what changes in a larger one.");
  }
  return text + explain_cell(evidence.trial.query, cell);
}

inline std::string spacing_hint(const spiral::Query& numbers) {
  const Cell widest = spiral::largest_cell(numbers);
  return hint_line("the numbers are right. The widest is " + spiral::cell_text(widest) + ", at " +
                   cli::pair_text(widest.row, widest.col) + ", so right-align each to a width of " +
                   std::to_string(spiral::cell_width(numbers)) +
                   ", with one space between them, and print no other space.");
}

inline std::string whole_of(Problem problem) {
  return problem == Problem::spiral ? "grid" : "tile";
}

// `suspects` is what may take the memory.
inline std::string memory_hint(const std::string& suspects, Problem problem) {
  return hint_line("look for " + suspects + ". There is no need to hold the " + whole_of(problem) +
                   ": work out only the window's cells.");
}

inline std::string time_hint(const Query& query, const Tally& passed) {
  // At this size, even a walk from the origin for each cell takes only 10^7 steps.
  constexpr std::uint64_t near = 100;
  constexpr std::int64_t few_cells = 250;
  const std::int64_t cells = window_of(query).cells();
  const std::string whole = whole_of(problem_of(query));
  if (reach_of(query) <= near && cells <= few_cells) {
    return hint_line(
        "this input is small, so look for a loop that never ends, or for work on the largest " +
        whole + " whatever the input.");
  }
  const bool cells_are_no_cause = cells <= std::max(few_cells, passed.most_cells);
  if (passed.cases == 0 || !cells_are_no_cause || reach_of(query) <= near) return "";
  return hint_line("it was in time on smaller inputs. If it walks or fills the " + whole +
                   " to reach the window, work out each cell by a formula instead.");
}

// Requires the symptom of the evidence's trial. Empty if there is nothing to say.
inline std::string hint_on(Symptom symptom, const Evidence& evidence) {
  const Trial& trial = evidence.trial;
  switch (symptom) {
    case Symptom::no_output:
    case Symptom::blank_lines:
      return no_output_hint(evidence, symptom);
    case Symptom::too_much_output:
      return hint_line(
          "look for a loop or recursion that never ends, or a print of far more than the window. "
          "The input is one case, and then it ends.");
    case Symptom::too_much_memory:
      return memory_hint("a large array, or a loop or recursion that never ends",
                         problem_of(trial.query));
    case Symptom::waiting:
      return hint_line(
          "it used little processor time: it was waiting for something, or the machine is busy.");
    case Symptom::working:
      return time_hint(trial.query, evidence.passed);
    case Symptom::other_text:
      return hint_line(
          "the right answer is there, with other text around it. Remove any prompt, debug print or "
          "extra row.");
    case Symptom::short_window:
      return hint_line("it leaves out the " + missing_edges(trial.query, trial.outcome.out) +
                       ". The window includes both of its corners.");
    case Symptom::wrong_value:
      return wrong_value_hint(evidence);
    case Symptom::bad_spacing:
      return spacing_hint(std::get<spiral::Query>(trial.query));
    case Symptom::exit_code:
      return hint_line(
          "the output is right, but the exit code must be 0. In C or C++, declare int main, and "
          "return 0.");
    case Symptom::unknown:
      break;
  }
  return "";
}

}  // namespace judge
