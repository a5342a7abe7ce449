// What is said of a rejection, and in what order, for evidence that is made up.
#include "judge/diagnosis.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cstddef>
#include <string>
#include <utility>
#include <vector>

namespace judge {
namespace {

using Kind = Finding::Kind;
using Parts = std::vector<std::string>;

// Outputs for the input 0 0 1 2.
constexpr const char* one_wrong_cell = " 1  2 11\n 8  7 10\n";
constexpr const char* no_window = "1\n";
constexpr const char* jumbled = "\n\n 1  2 11 8  9 10";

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

  Rejected& found(Kind kind, std::size_t line) {
    evidence_.debug.findings.push_back({kind, line, "what"});
    return *this;
  }

  Rejected& builds_differ() { return set(evidence_.debug.behaves_differently, true); }
  Rejected& calls_freopen() { return set(evidence_.debug.calls_freopen, true); }
  Rejected& passed_a_case() { return set(evidence_.passed.cases, 1U); }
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

TEST(Diagnosis, PutsWhatARunShowedBeforeASuspicion) {
  EXPECT_TRUE(says_just(
      Rejected(one_wrong_cell).found(Kind::bad_print, 1).found(Kind::fault, 9).matched_on(43),
      {":9:", "ring", "every sample", ":1:"}));
  EXPECT_EQ(crashed().found(Kind::bad_print, 1).found(Kind::fault, 9).said(),
            "a.cpp:9: what\n  \na.cpp:1: what (a suspicion, which may be harmless)\n  \n");
}

TEST(Diagnosis, ShowsTheThreeStrongestLinesWhereverTheyAre) {
  Rejected many = crashed().builds_differ();
  many.found(Kind::odd_format, 1).found(Kind::odd_format, 2).found(Kind::odd_format, 3);
  many.found(Kind::no_return, 8).found(Kind::unset, 9).found(Kind::unset, 9);
  EXPECT_TRUE(says_just(many, {":9:", ":8:", ":1:"}));
  EXPECT_EQ(lines_of(many.said(/*room=*/5)).size(), 4U);
}

TEST(Diagnosis, ShowsADoubtfulWarningOnlyIfARunSupportsIt) {
  for (const Kind kind : {Kind::maybe_unset, Kind::no_return, Kind::odd_format}) {
    EXPECT_TRUE(says_just(Rejected(one_wrong_cell).found(kind, 1), {"ring"}));
    EXPECT_TRUE(says_just(crashed().found(kind, 1).found(Kind::fault, 9), {":9:"}));
    EXPECT_TRUE(says_just(crashed().found(kind, 1).builds_differ(), {":1:"}));
    EXPECT_TRUE(says_just(crashed().found(kind, 1).builds_differ().calls_freopen(), {"freopen"}));
  }
  EXPECT_TRUE(
      says_just(crashed().found(Kind::maybe_unset, 1).found(Kind::garbage, 9), {":9:", ":1:"}));
  EXPECT_TRUE(
      says_just(crashed().found(Kind::no_return, 1).found(Kind::overflow, 9), {":9:", ":1:"}));
}

TEST(Diagnosis, BlamesNoArithmeticOnGarbage) {
  for (const Kind kind : {Kind::overflow, Kind::garbage}) {
    const Rejected wild = Rejected(no_window).found(kind, 9);
    EXPECT_TRUE(says_just(wild, {":9:"}));
    EXPECT_TRUE(says_just(Rejected(wild).calls_freopen(), {"it calls freopen"}));
    EXPECT_TRUE(says_just(Rejected(wild).always_alike(), {"does not depend on stdin"}));
    EXPECT_TRUE(says_just(Rejected(wild).found(Kind::bad_read, 1).passed_a_case(), {":1:"}));
  }
  EXPECT_TRUE(says_just(crashed().found(Kind::overflow, 9).found(Kind::unset, 1), {":1:"}));
}

TEST(Diagnosis, LetsNoHintHideALine) {
  EXPECT_TRUE(says_just(Rejected(no_window).always_alike().found(Kind::fault, 9),
                        {":9:", "does not depend on stdin"}));
  EXPECT_TRUE(says_just(crashed().calls_freopen().found(Kind::fault, 9), {":9:", "freopen"}));
}

TEST(Diagnosis, LetsABadReadHideItsEffectsUnlessItWorks) {
  EXPECT_TRUE(says_just(Rejected(no_window).always_alike().found(Kind::bad_read, 1), {":1:"}));
  EXPECT_TRUE(says_just(Rejected("").found(Kind::bad_read, 1), {":1:"}));
  EXPECT_TRUE(says_just(Rejected(one_wrong_cell).found(Kind::bad_read, 1), {"ring", ":1:"}));
  EXPECT_TRUE(says_just(Rejected("").found(Kind::bad_read, 1).passed_a_case(), {"nothing", ":1:"}));
}

TEST(Diagnosis, BlamesTheStackOnlyIfTheJudgedRunCouldHaveFilledIt) {
  EXPECT_TRUE(says_just(crashed().found(Kind::full_stack, 9), {":9:"}));
  EXPECT_TRUE(says_just(crashed("signal 10 (Bus error: 10)").found(Kind::full_stack, 9), {":9:"}));
  EXPECT_TRUE(says_just(crashed().ended(Verdict::memory_limit, "").found(Kind::full_stack, 9),
                        {":9:", "a recursion"}));
  for (const char* ending : {"exit code 1", "signal 8 (Floating point exception)"}) {
    EXPECT_TRUE(says_just(crashed(ending).found(Kind::full_stack, 9), {}));
  }
}

TEST(Diagnosis, JudgesASilenceByTheOtherInputs) {
  EXPECT_TRUE(says_just(Rejected("").always_alike(), {"Check that it reaches a print"}));
  EXPECT_TRUE(says_just(Rejected("\n").always_alike(), {"only blank lines. Look"}));
  EXPECT_TRUE(says_just(Rejected("").sometimes_alike(), {"nothing for this input"}));
  EXPECT_TRUE(says_just(Rejected("\n").sometimes_alike(), {"the order in which it reads"}));
  EXPECT_TRUE(says_just(Rejected(no_window).sometimes_alike(), {}));
}

TEST(Diagnosis, NamesAMistakeBesideALineOnlyOnEverySample) {
  EXPECT_TRUE(says_just(crashed().matched_on(2), {"the first 2 of 43"}));
  EXPECT_TRUE(says_just(crashed().matched_on(2).found(Kind::unset, 1), {":1:"}));
  EXPECT_TRUE(says_just(crashed().matched_on(43).found(Kind::fault, 1), {":1:", "every sample"}));
}

TEST(Diagnosis, NamesUnsyncedPrintersIfTheOutputMayBeJumbled) {
  const std::string mixed = "ios::sync_with_stdio( 0 ); std::cout<<x; std::puts(y);";
  const Parts hint{"sync_with_stdio(false), after which cout and puts"};
  EXPECT_TRUE(says_just(Rejected(jumbled).code(mixed).matched_on(2), hint));
  EXPECT_TRUE(says_just(Rejected(" 2  1 11\n 8  9 10\n").code(mixed), hint));
  EXPECT_TRUE(says_just(Rejected(no_window).code(mixed), hint));
  EXPECT_TRUE(says_just(Rejected(one_wrong_cell).code(mixed), {"ring"}));
  EXPECT_TRUE(says_just(crashed().ended(Verdict::output_limit, "").code(mixed), {}));
}

TEST(Diagnosis, NamesUnsyncedReadersIfItMayHaveHadNoInput) {
  const std::string mixed = "cin.sync_with_stdio(false); cin >> n; scanf(f, &x);";
  EXPECT_TRUE(says_just(Rejected("").code(mixed).found(Kind::garbage, 9), {"cin and scanf"}));
  EXPECT_TRUE(says_just(Rejected(one_wrong_cell).code(mixed), {"ring"}));
  EXPECT_TRUE(says_just(Rejected(no_window).code(mixed).passed_a_case(), {}));
}

TEST(Diagnosis, LeavesStreamsAloneThatAreInStep) {
  for (const char* code : {
           "sync_with_stdio(false); cout.tie(0); cin >> n; printf(f);",
           "sync_with_stdio(false); cin.tie(0); scanf(f); cout << n;",
           "sync_with_stdio(false); cin >> n; sscanf(s); sprintf(s); cout << s;",
           "sync_with_stdio(false); cout << \"printf(\"; /* puts(s); */ // putchar(c);",
           "sync_with_stdio(true); cout << n; printf(f);",
           "// sync_with_stdio(false);\n cout << n; printf(f);",
       }) {
    EXPECT_TRUE(says_just(Rejected(jumbled).code(code), {})) << code;
  }
}

TEST(Diagnosis, BlamesAnEncodingOnlyOnTheToolsOwnComplaint) {
  const Source source{"utf-8.py", "# \xC7\xD1\n", language_of_file("a.py"), ""};
  for (const auto& [line, is_blamed] :
       {std::pair{"SyntaxError: Non-UTF-8 code starting with '\\xc7'", true},
        {"utf-8.py:1: error: unmappable character (0xC7) for encoding UTF-8", true},
        {"utf-8.py:1: error: ';' expected", false},
        {"    open(name, encoding=\"utf-8\")", false},
        {"UnicodeDecodeError: 'utf-8' codec can't decode byte 0xc7", false}}) {
    EXPECT_EQ(contains(file_hint(source, line), "Save it as UTF-8"), is_blamed) << line;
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
  evidence.debug.findings = {{Kind::unset, 1, ""}, {Kind::unset, 2, ""}, {Kind::fault, 3, ""}};
  const std::string verdict = rejection(Solution({"./mine"}, {}), evidence.trial, "");
  EXPECT_EQ(lines_of(verdict + diagnosis(evidence, room_after(verdict))).size(), 40U);
}

}  // namespace
}  // namespace judge
