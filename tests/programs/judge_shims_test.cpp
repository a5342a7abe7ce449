// Which Python is run when its name is a shim or a wrapper. Shell scripts stand in for those. POSIX
// only.
#include <gtest/gtest.h>

#include <string>

#include "support/source_files.hpp"

namespace {

// As pyenv's, with its root beside it. A log there gets a byte for each start.
constexpr const char* shim = R"sh(echo >>"${0%/*}/log"
  [ -f .python-version ] || exec python3 "$@"
  export PYENV_DIR="$PWD" PYENV_ROOT="${0%/*}" PYENV_VERSION="$(cat .python-version)"
  pinned=$PYENV_ROOT/versions/$PYENV_VERSION/bin/python3
  [ ! -x "$pinned" ] || exec "$pinned" "$@"
  exec "$PYENV_ROOT/system/bin/python3" "$@")sh";

// Another Python, which its sys.prefix tells apart.
bool installs_a_python(const std::string& folder) {
  return works({"python3", "-m", "venv", "--without-pip", folder});
}

TEST_F(SourcePython, IsRunByThePythonThatItsFolderPins) {
  ASSERT_TRUE(installs_a_python(tools.folder() + "/versions/새 버전"));
  folder.write(".python-version", "새 버전\n");
  stand_in("python3", shim);
  machine.variables["PYTHONIOENCODING"] = "cp949";
  machine.variables["PYENV_VERSION"] = "3";  // as a user may spell it, which is no missing pin
  machine.variables["PYENV_DIR"] = "";
  const Outcome outcome =
      judge_file("mine.py", right("import sys; assert '새 버전' in sys.prefix"));
  EXPECT_TRUE(accepts(outcome));
  EXPECT_TRUE(
      shows(outcome, "\nran: python3 -m py_compile mine.py && python3 -W ignore mine.py ("));
}

TEST_F(SourcePython, StartsAShimOnlyOnce) {
  stand_in("python3", shim);
  const std::string log = tools.write("log", "");
  EXPECT_TRUE(passes(judge_once("mine.py", right())));
  EXPECT_EQ(read_file(log).size(), 1U);
}

TEST_F(SourcePython, IgnoresAPinThatIsNotInstalled) {
  folder.write(".python-version", "missing\n");
  stand_in("python3", shim);
  hide_the_real_tools();
  const std::string code = right("import sys; assert not sys.prefix.endswith('system')");
  EXPECT_TRUE(passes(judge_once("mine.py", code)));  // the shim fails in the folder
  ASSERT_TRUE(installs_a_python(tools.folder() + "/system"));
  EXPECT_TRUE(passes(judge_once("mine.py", code)));  // it falls back
  folder.write(".python-version", "system\n");
  EXPECT_TRUE(shows(judge_once("mine.py", code), "AssertionError"));
}

TEST_F(SourcePython, KeepsAWrapperThatAddsLibraries) {
  tools.write("libraries/extra.py", "");
  stand_in("python3", R"(PYTHONPATH=${0%/*}/libraries exec python3 "$@")");
  EXPECT_TRUE(passes(judge_once("mine.py", right("import extra"))));
}

// The first Python fails as one that lacks its LD_LIBRARY_PATH does.
TEST_F(SourcePython, KeepsAWrapperIfItsPythonCannotStartAlone) {
  stand_in("python3", R"(WRAPPED=yes exec python3 "$@")");
  hide_the_real_tools();
  machine.variables["PYTHONPATH"] = tools.folder();
  for (const char* at_start : {"import os; 'WRAPPED' in os.environ or os._exit(127)",
                               "import sys; sys.executable = '/no/such/python'"}) {
    tools.write("sitecustomize.py", at_start);
    EXPECT_TRUE(passes(judge_once("mine.py", right()))) << at_start;
  }
}

}  // namespace
