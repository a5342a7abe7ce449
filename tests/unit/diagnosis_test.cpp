// What is said of a rejection, and in what order, for evidence that is made up.
#include "judge/report/diagnosis.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <string>
#include <utility>
#include <vector>

#include "judge/evidence/file_fault.hpp"

namespace judge {
namespace {

using Kind = Finding::Kind;
using Parts = std::vector<std::string>;

// Outputs for the input 0 0 1 2.
constexpr const char* one_wrong_cell = " 1  2 11\n 8  7 10\n";
constexpr const char* no_window = "1\n";

// Evidence, built up a fact at a time.
class Rejected {
 public:
  explicit Rejected(const std::string& output) {
    Outcome outcome;
    outcome.exit_code = 0;
    outcome.out = output;
    evidence_.trial = check_outcome(spiral::Query{{0, 0, 1, 2}}, outcome);
  }

  Rejected& ended(Verdict verdict, const std::string& ending) {
    evidence_.trial.verdict = verdict;
    evidence_.trial.outcome.exit_code = -1;
    evidence_.trial.outcome.ending = ending;
    return *this;
  }

  Rejected& warned(Kind kind, std::size_t line) {
    evidence_.debug.warnings.push_back({kind, line, "what"});
    return *this;
  }

  Rejected& stopped(Kind kind, std::size_t line) {
    return set(evidence_.debug.fault, Finding{kind, line, "what"});
  }

  Rejected& builds_differ() { return set(evidence_.debug.behaves_differently, true); }
  Rejected& calls_freopen() { return set(evidence_.debug.calls_freopen, true); }
  Rejected& right_in_step() { return set(evidence_.debug.is_right_in_step, true); }
  Rejected& misread(Misreading kind) { return set(evidence_.misreading, kind); }
  Rejected& complained(const std::string& err) { return set(evidence_.trial.outcome.err, err); }
  Rejected& always_alike() { return set(evidence_.others, OtherInputs{5, false}); }
  Rejected& sometimes_alike() { return set(evidence_.others, OtherInputs{2, true}); }
  Rejected& matched_on(std::size_t samples) {
    return set(evidence_.match, Match{"a mistake", samples, 43});
  }
  Rejected& code(const std::string& text) { return set(source_.code, text); }

  [[nodiscard]] std::string said(std::size_t room = 40) const {
    Evidence evidence = evidence_;
    evidence.source = &source_;
    return diagnosis(evidence, room);
  }

 private:
  template <class Field, class Value>
  Rejected& set(Field& field, const Value& value) {
    field = value;
    return *this;
  }

  Source source_{"a.cpp", "", languages.data(), ""};
  Evidence evidence_;
};

// One part for each line that starts something, in order, and no more such lines.
testing::AssertionResult says_just(const Rejected& rejected, const Parts& parts) {
  Parts starts;
  for (const std::string& line : lines_of(rejected.said())) {
    if (contains_any(line, {"a.cpp:", "hint: ", "is on ring", "known mistake"})) {
      starts.push_back(line);
    }
  }
  const bool is_so = std::equal(starts.begin(), starts.end(), parts.begin(), parts.end(), contains);
  return testing::AssertionResult(is_so) << rejected.said();
}

Rejected crashed(const std::string& ending = "signal 11 (Segmentation fault)") {
  return Rejected("").ended(Verdict::runtime_error, ending);
}

constexpr std::array warning_kinds{Kind::sure,        Kind::sized_read, Kind::bad_print,
                                   Kind::maybe_unset, Kind::no_return,  Kind::odd_format};

TEST(Diagnosis, LetsNoWarningHideAnything) {
  for (const Rejected& rejected :
       {Rejected(one_wrong_cell).matched_on(2), Rejected("\n"), Rejected(no_window).always_alike(),
        crashed().calls_freopen(), crashed().stopped(Kind::fault, 9),
        crashed().ended(Verdict::memory_limit, "").stopped(Kind::wild_value, 9)}) {
    ASSERT_NE(rejected.said(), "");
    for (const Kind kind : warning_kinds) {
      const std::string said = Rejected(rejected).warned(kind, 1).builds_differ().said();
      EXPECT_TRUE(contains(said, "a.cpp:1: ")) << said;
      for (const std::string& line : lines_of(rejected.said())) {
        EXPECT_TRUE(contains(said, line)) << said;
      }
    }
  }
}

TEST(Diagnosis, AdvisesNoFlushIfTheBuildsDiffer) {
  EXPECT_TRUE(says_just(Rejected(""), {"flush"}));
  EXPECT_TRUE(says_just(Rejected("").builds_differ(), {}));
  EXPECT_TRUE(says_just(Rejected("").builds_differ().sometimes_alike(), {"more for another"}));
}

TEST(Diagnosis, PutsASanitizersLineFirstAndDoubtsOnlyADoubtfulWarning) {
  Rejected all = crashed().stopped(Kind::wild_value, 9);
  all.warned(Kind::maybe_unset, 1).warned(Kind::bad_print, 2).warned(Kind::sure, 3);
  EXPECT_EQ(all.said(),
            "a.cpp:9: what\n  \na.cpp:3: what\n  \na.cpp:2: what\n  \n"
            "a.cpp:1: what (a suspicion, which may be harmless)\n  \n");
}

TEST(Diagnosis, PutsAFormatBeforeTheHintsOnlyIfARunSupportsIt) {
  for (const Kind kind : {Kind::sized_read, Kind::bad_print}) {
    const Rejected wrong = Rejected(one_wrong_cell).warned(kind, 1);
    EXPECT_TRUE(says_just(wrong, {"ring", ":1:"}));
    EXPECT_TRUE(says_just(Rejected(wrong).stopped(Kind::fault, 9), {":9:", "ring", ":1:"}));
    EXPECT_TRUE(says_just(Rejected(wrong).builds_differ(), {":1:", "ring"}));
  }
  EXPECT_TRUE(
      says_just(Rejected(one_wrong_cell).warned(Kind::sized_read, 1).stopped(Kind::wild_value, 9),
                {":9:", ":1:", "ring"}));
}

TEST(Diagnosis, ShowsTheThreeStrongestWarningsWhereverTheyAre) {
  Rejected many = crashed().builds_differ();
  many.warned(Kind::odd_format, 1).warned(Kind::odd_format, 2).warned(Kind::odd_format, 3);
  many.warned(Kind::no_return, 8).warned(Kind::sure, 9).warned(Kind::sure, 9);
  EXPECT_TRUE(says_just(many, {":9:", ":8:", ":1:"}));
  EXPECT_EQ(lines_of(many.said(/*room=*/5)).size(), 4U);
}

TEST(Diagnosis, ShowsADoubtfulWarningOnlyIfARunSupportsIt) {
  for (const Kind kind : {Kind::maybe_unset, Kind::no_return, Kind::odd_format}) {
    EXPECT_TRUE(says_just(Rejected(one_wrong_cell).warned(kind, 1), {"ring"}));
    EXPECT_TRUE(says_just(crashed().warned(kind, 1).stopped(Kind::fault, 9), {":9:"}));
    EXPECT_TRUE(says_just(crashed().warned(kind, 1).builds_differ(), {":1:"}));
    const Parts beside_garbage = kind == Kind::odd_format ? Parts{":9:"} : Parts{":9:", ":1:"};
    EXPECT_TRUE(says_just(crashed().warned(kind, 1).stopped(Kind::wild_value, 9), beside_garbage));
  }
}

TEST(Diagnosis, LetsACauseReplaceOtherHintsButNoLine) {
  const Rejected wrong = Rejected(one_wrong_cell).matched_on(43);
  EXPECT_TRUE(says_just(wrong, {"ring", "every sample"}));
  EXPECT_TRUE(says_just(Rejected(wrong).right_in_step(), {"sync_with_stdio(false)"}));
  EXPECT_TRUE(says_just(Rejected(wrong).misread(Misreading::other_problem),
                        {"Did you mean `judge 1262`?"}));
  EXPECT_TRUE(says_just(Rejected(wrong).always_alike().stopped(Kind::fault, 9),
                        {":9:", "the same for this input and 5 more"}));
  EXPECT_TRUE(says_just(crashed().calls_freopen().stopped(Kind::fault, 9), {":9:", "freopen"}));
}

TEST(Diagnosis, BlamesTheStackOnlyIfTheJudgedRunCouldHaveFilledIt) {
  for (const char* ending : {"signal 11 (Segmentation fault)", "signal 10 (Bus error: 10)"}) {
    EXPECT_TRUE(says_just(crashed(ending).stopped(Kind::full_stack, 9), {":9:"}));
  }
  EXPECT_TRUE(says_just(crashed().ended(Verdict::memory_limit, "").stopped(Kind::full_stack, 9),
                        {":9:", "a large array"}));
  for (const char* ending : {"exit code 1", "signal 8 (Floating point exception)"}) {
    EXPECT_TRUE(says_just(crashed(ending).stopped(Kind::full_stack, 9), {}));
  }
}

TEST(Diagnosis, JudgesASilenceByTheOtherInputs) {
  EXPECT_TRUE(says_just(Rejected("").always_alike(), {"Check that it reaches a print"}));
  EXPECT_TRUE(says_just(Rejected("\n").always_alike(), {"only blank lines. Look"}));
  EXPECT_TRUE(says_just(Rejected("").sometimes_alike(), {"nothing for this input"}));
  EXPECT_TRUE(says_just(Rejected("\n").sometimes_alike(), {"the order in which it reads"}));
  EXPECT_TRUE(says_just(Rejected(no_window).sometimes_alike(), {}));
}

TEST(Diagnosis, SaysNothingGeneralBesideALineOrATrace) {
  for (const char* output : {"", "\n"}) {
    const Rejected silent = Rejected(output).matched_on(43);
    EXPECT_TRUE(says_just(Rejected(silent).complained("debug 1\n"), {"it printed", "every"}));
    EXPECT_TRUE(says_just(Rejected(silent).stopped(Kind::fault, 9), {":9:"}));
    EXPECT_TRUE(says_just(Rejected(silent).complained("E\n\tat Main.run(Main.java:5)\n"), {}));
  }
}

TEST(Diagnosis, AdvisesOnAFloodOnlyWithoutALineOrATrace) {
  Rejected flood(std::string(Outcome::max_out + 1, '1'));
  flood.ended(Verdict::output_limit, "stopped");
  EXPECT_TRUE(says_just(Rejected(flood).complained("debug 1\n"), {"never ends"}));
  EXPECT_TRUE(says_just(Rejected(flood).stopped(Kind::fault, 9), {":9:"}));
  EXPECT_TRUE(says_just(Rejected(flood).complained("E\n\tat Main.run(Main.java:5)\n"), {}));
}

TEST(Diagnosis, TakesNoWordInTheSourceForEvidence) {
  const char* const mixed = "ios::sync_with_stdio(0); cin >> n; scanf(f); cout << n; printf(f);";
  EXPECT_TRUE(says_just(Rejected("\n\n 1  2 11 8  9 10").code(mixed), {}));
}

TEST(Diagnosis, BlamesAnEncodingOnlyOnTheToolsOwnComplaint) {
  const Source source{"utf-8.py", "# \xC7\xD1\n", language_of_file("a.py"), ""};
  for (const auto& [line, is_blamed] :
       {std::pair{"SyntaxError: Non-UTF-8 code starting with '\\xc7'", true},
        {"utf-8.py:1: error: unmappable character (0xC7) for encoding UTF-8", true},
        {"utf-8.py:1: error: ';' expected", false},
        {"    open(name, encoding=\"utf-8\")", false},
        {"UnicodeDecodeError: 'utf-8' codec can't decode byte 0xc7", false}}) {
    EXPECT_EQ(contains(file_hint(source, file_fault(source, line)), "Save it as UTF-8"), is_blamed)
        << line;
  }
}

TEST(Diagnosis, Fits40LinesAfterTheLongestVerdict) {
  const Query query = diamond::Query{150, {0, 0, 199, 199}};
  Outcome outcome;
  outcome.out = answer_to(query);
  outcome.out[100 * 201 + 120] = '?';
  for (int i = 0; i < 100; ++i) outcome.err += std::to_string(i) + '\n';
  const Source source{"a.cpp", "", languages.data(), ""};
  Evidence evidence{&source, check_outcome(query, outcome)};
  evidence.match = Match{"a mistake", 9, 9};
  evidence.debug.warnings = {{Kind::sure, 1, ""}, {Kind::sure, 2, ""}, {Kind::sure, 3, ""}};
  const auto lines = [&] {
    const std::string verdict = rejection(Solution({"./mine"}, {}), evidence.trial, "");
    return lines_of(verdict + diagnosis(evidence, room_after(verdict))).size();
  };
  EXPECT_EQ(lines(), 40U);
  evidence.cell_is_right_alone = true;
  evidence.trial.outcome.out.insert(200, 99'999, ' ');  // for the note on blanks
  EXPECT_EQ(lines(), 40U);
}

}  // namespace
}  // namespace judge
