// Memory behind a launcher, the linker's stack and the compiler's libraries, with stand-ins for the
// tools. Windows only.
#include <gtest/gtest.h>

#include <filesystem>
#include <string>
#include <utility>

#include "judge/solution/workspace.hpp"
#include "support/judge_command.hpp"

namespace {

// cmd.exe runs the line, so it is the launcher.
Outcome judge_behind_a_launcher(const std::string& line, const std::string& megabytes) {
  Scratch folder;
  std::filesystem::copy_file(std::filesystem::u8path(paths::misbehave),
                             std::filesystem::u8path(folder.folder() + "/misbehave.exe"));
  folder.write("launch.bat", '@' + line + "\r\n");
  return judge_in(folder,
                  {"1022", "--seeds", "0", "--time", "30", "--memory", megabytes, "./launch.bat"});
}

TEST(Windows, CountsTheMemoryBehindALauncher) {
  EXPECT_TRUE(accepts(judge_behind_a_launcher("misbehave 1022 none", "80")));
  EXPECT_TRUE(rejects(judge_behind_a_launcher("misbehave 1022 uses-100-MB", "60"),
                      "memory limit: over 60 MB"));
}

TEST(Windows, DoesNotAddALaunchersMemory) {
  const Outcome outcome =
      run({paths::misbehave, "1022", "uses-100-MB-and-so-does-a-child"}, "0 0 0 0\n", {30, 128});
  EXPECT_EQ(outcome.exit_code, 0);
  EXPECT_GT(outcome.peak_megabytes, 100);
}

// The stand-in prints the words that the compiler would get.
TEST(Windows, LinksALargeStackAndLeavesItOutOfTheReport) {
  for (const char* file : {"mine.c", "mine.cpp"}) {
    judge::Language language = *judge::language_of_file(file);
    const std::string echoed_build = std::string("./echo.bat ") + language.build;
    language.build = echoed_build.c_str();
    judge::Workspace workspace({file, "", &language, ""});
    workspace.scratch().write("echo.bat", "@echo %*\r\n");
    EXPECT_TRUE(shows(workspace.build(), "\"-Wl,--stack,268435456\"")) << file;
    EXPECT_FALSE(contains(judge::lower_case(workspace.description()), "stack")) << file;
  }
}

// The compiler's folder has a name outside any code page.
TEST(Windows, GivesAProgramItsCompilersLibraryThoughAnotherComesFirst) {
  namespace fs = std::filesystem;
  const std::string library = fs::u8path(paths::stand_in_runtime).filename().u8string();
  Scratch folder;
  folder.write("other/" + library, "");
  folder.write("도구 🔧/" + library, read_file(fs::u8path(paths::stand_in_runtime)));
  const std::string path = folder.folder() + "/other;" + folder.folder() + "/도구 🔧";
  folder.write("case.out", "1\n");
  const std::string input = folder.write("case.in", "0 0 0 0\n");
  for (const auto& [file, compiler] : {std::pair{"mine.c", "gcc.exe"}, {"mine.cpp", "g++.exe"}}) {
    const std::string program = folder.write(std::string("도구 🔧/") + compiler,
                                             read_file(fs::u8path(paths::stand_in_compiler)));
    const Outcome outcome =
        run({paths::pair_test, "solution", input, "1022", "30", "default", folder.write(file, "")},
            "", {300}, {"", {{"PATH", path}}});
    EXPECT_EQ(outcome.exit_code, 0) << file << outcome.out;
    fs::remove(fs::u8path(program));
  }
}

}  // namespace
