// Which language a solution is in, and the names in a Java source.
#include <gtest/gtest.h>

#include <string>

#include "judge/solution/first_word.hpp"
#include "judge/solution/java_names.hpp"
#include "support/judge_command.hpp"

namespace judge {
namespace {

std::string limits_of(const std::string& word) { return shown(language_of_command(word).limits); }

TEST(Languages, GoByACommandsName) {
  EXPECT_EQ(limits_of("/usr/bin/java"), "5 s, 272 MB");
  EXPECT_EQ(limits_of("kotlin"), "5 s, 272 MB");
  EXPECT_EQ(limits_of("python3.11"), "8 s, 288 MB");
  EXPECT_EQ(limits_of("pypy3"), "8 s, 384 MB");
  EXPECT_EQ(limits_of("node.exe"), "8 s, 256 MB");
  for (const char* program : {"./mine", "python/mine", "./java_port", "./1022"}) {
    EXPECT_EQ(limits_of(program), "2 s, 128 MB") << program;
  }
}

#ifndef _WIN32
TEST(Languages, GoByAScriptsInterpreter) {
  Scratch folder;
  write_executable(folder, "fast", "#!/usr/bin/env -S pypy3 -u\n");
  write_executable(folder, "mine", "#! /usr/bin/node\n");
  EXPECT_EQ(limits_of(folder.folder() + "/fast"), "8 s, 384 MB");
  EXPECT_EQ(limits_of(folder.folder() + "/mine"), "8 s, 256 MB");
}

TEST(Languages, AKnownExtensionMakesASourceWhateverItsRunBit) {
  Scratch folder;
  for (const char* bytes : {"", "print(1)\n", "#!/bin/sh\r\n", "#!/bin/sh\n", "\177ELF"}) {
    for (const std::string name : {"mine.py", "mine.JS", "mine.cpp", "mine.sh"}) {
      write_executable(folder, name, bytes);
      EXPECT_EQ(is_source(folder.folder() + '/' + name), name != "mine.sh") << name << bytes;
    }
  }
}
#endif

std::string names_in(const std::string& code) {
  const JavaNames names =
      java_names(replaced(code, "MAIN", "public static void main(String[] a) {}"));
  return names.file_stem + ".java " + names.main_class;
}

TEST(JavaNames, FollowThePublicClassAndTheMainMethod) {
  EXPECT_EQ(names_in("class Main { MAIN }"), "Main.java Main");
  EXPECT_EQ(names_in("package a.b;\npublic final class B1022<T>{MAIN}"), "B1022.java a.b.B1022");
  EXPECT_EQ(names_in("class P {} class S { public class Q {} MAIN }"), "Main.java S");
  EXPECT_EQ(names_in("public interface P {} class S { MAIN }"), "P.java S");
  EXPECT_EQ(names_in("class A { MAIN } public class B { MAIN } class C {}"), "B.java B");
  EXPECT_EQ(names_in("public class B { MAIN } class Main { MAIN }"), "B.java Main");
  EXPECT_EQ(names_in("public class B {}"), "B.java B");
}

TEST(JavaNames, IgnoreCommentsAndLiterals) {
  const std::string code = R"java(// package old; public class Old {
      /* public class Older { MAIN } \*/
      class P { char c = '{', q = '\''; String s = "\"{ // \\", t = """
          { " """; }
      public class S { MAIN } // public class Last)java";
  EXPECT_EQ(names_in(code), "S.java S");
  EXPECT_EQ(names_in("class S { MAIN } \"\\"), "Main.java S");
}

TEST(Tokens, SurviveAQuoteThatStartsNoOrdinaryLiteral) {
  EXPECT_EQ(joined(tokens_of("a = 5'000; b = '5'; c")), "a = 5'000 ; b = ; c");
  EXPECT_EQ(joined(tokens_of("#error don't\nb")), "# error don b");
  EXPECT_EQ(joined(tokens_of(R"cpp(a R"(" \)" b)cpp")), "a b");
}

}  // namespace
}  // namespace judge
