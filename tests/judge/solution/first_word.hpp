// What a solution's first word names: a source file to build, or a program to start.
#pragma once

#include <array>
#include <filesystem>
#include <fstream>
#include <string>
#include <system_error>

#include "judge/solution/languages.hpp"
#include "judge/text/text.hpp"

namespace judge {

inline std::filesystem::file_status status_of(const std::string& word) {
  std::error_code no_such_name;
  return std::filesystem::status(std::filesystem::u8path(word), no_such_name);
}

inline bool is_file(const std::string& word) { return is_regular_file(status_of(word)); }

// The start of a file's first line, if the file has a run bit.
inline std::string executable_header(const std::string& word) {
  using std::filesystem::perms;
  if (!is_file(word) || (status_of(word).permissions() & perms::owner_exec) == perms::none)
    return "";
  std::array<char, 256> start{};
  std::ifstream(std::filesystem::u8path(word), std::ios::binary).get(start.data(), start.size());
  return start.data();
}

// Even if it could start: run in place, it might overwrite the learner's own files.
inline bool is_source(const std::string& word) {
  return language_of_file(word) != nullptr && is_file(word);
}

// By the program's name, or else a script's interpreter. Any other command is taken for C++.
inline const Language& language_of_command(const std::string& word) {
  const std::string header = executable_header(word);
  Command programs = words_of(starts_with(header, "#!") ? header.substr(2) : "");
  programs.insert(programs.begin(), word);
  for (const std::string& program : programs) {
    if (const Language* const language = language_of_program(program)) return *language;
  }
  return languages.front();
}

// Why a command did not start, and what to type instead.
inline std::string start_failure(const Command& command, const CannotStart& error) {
  const std::string& word = command[0];
  std::string failure = error.what();
  // A run bit is not enough: every file on a Windows drive under WSL has one.
  const std::string header = executable_header(word);
  if (starts_with(header, "#!") || starts_with(header, "\177ELF")) {
    const bool was_sought_on_the_path = !std::filesystem::u8path(word).has_parent_path();
    if (was_sought_on_the_path) return failure + " (did you mean ./" + word + "?)";
    return header[0] == '#' ? failure + " (does its #! line name an installed program?)" : failure;
  }
  if (is_file(word)) {
    return "cannot build or start " + word +
           ": give a kind of file that --help lists, or build it yourself and type the command "
           "that runs it, such as ./mine";
  }
  if (is_directory(status_of(word)))
    return "cannot start " + word + ": it is a folder (give one file in it)";
  if (is_file(joined(command))) return failure + " (put the file's name in quotes)";
  if (command.size() == 1 && words_of(word).size() > 1) {
    return failure + " (if that is a command, type it without the quotes)";
  }
  return failure;
}

}  // namespace judge
