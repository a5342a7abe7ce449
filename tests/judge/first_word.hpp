// What a solution's first word names: a source file to build, or a program to start.
#pragma once

#include <filesystem>
#include <fstream>
#include <string>
#include <system_error>

#include "judge/languages.hpp"
#include "judge/text.hpp"

namespace judge {

inline bool is_file(const std::string& word) {
  std::error_code no_such_name;
  return std::filesystem::is_regular_file(std::filesystem::u8path(word), no_such_name);
}

inline bool is_folder(const std::string& word) {
  std::error_code no_such_name;
  return std::filesystem::is_directory(std::filesystem::u8path(word), no_such_name);
}

// With no folder, so the system would look for it on the PATH.
inline bool is_bare(const std::string& word) {
  return !std::filesystem::u8path(word).has_parent_path();
}

// The start of a file's first line, if the file has a run bit.
inline std::string executable_header(const std::string& word) {
  namespace fs = std::filesystem;
  if (!is_file(word)) return "";
  const fs::path file = fs::u8path(word);
  if ((fs::status(file).permissions() & fs::perms::owner_exec) == fs::perms::none) return "";
  std::string start(256, '\0');
  std::ifstream stream(file, std::ios::binary);
  stream.read(start.data(), static_cast<std::streamsize>(start.size()));
  start.resize(static_cast<std::size_t>(stream.gcount()));
  return start.substr(0, start.find('\n'));
}

// A run bit is not enough: every file on a Windows drive under WSL has one. Nor is a #! line that
// ends in CRLF, which names no interpreter.
inline bool can_start([[maybe_unused]] const std::string& word) {
#ifdef _WIN32
  return std::filesystem::u8path(word).extension() == ".exe";
#else
  const std::string header = executable_header(word);
  return (starts_with(header, "#!") && header.back() != '\r') || starts_with(header, "\177ELF");
#endif
}

inline bool is_source(const std::string& word) {
  return language_of_file(word) != nullptr && is_file(word) && !can_start(word);
}

// By the program's name, or else a script's interpreter, or else its extension.
inline Limits limits_of_command(const std::string& word) {
  const std::string header = executable_header(word);
  const Command interpreter = words_of(starts_with(header, "#!") ? header.substr(2) : "");
  const Language* language = language_of_program(word);
  for (const std::string& part : interpreter) {
    if (language == nullptr) language = language_of_program(part);
  }
  if (language == nullptr) language = language_of_file(word);
  return language == nullptr ? base_limits : language->limits;
}

// Why a command did not start, and what to type instead.
inline std::string start_failure(const Command& command, const CannotStart& error) {
  const std::string& word = command[0];
  std::string failure = error.what();
  if (can_start(word)) {
    const bool is_script = starts_with(executable_header(word), "#!");
    if (is_bare(word)) return failure + " (did you mean ./" + word + "?)";
    return is_script ? failure + " (is the program on its #! line installed?)" : failure;
  }
  if (is_file(word)) {
    return "cannot build or start " + word + ": give a " + known_extensions() +
           " file, or build it yourself and type the command "
           "that runs it, such as ./mine";
  }
  if (is_folder(word)) return "cannot start " + word + ": it is a folder (give one file in it)";
  if (is_file(joined(command))) return failure + " (put the file's name in quotes)";
  if (command.size() == 1 && words_of(word).size() > 1) {
    return failure + " (if that is a command, type it without the quotes)";
  }
  return failure;
}

}  // namespace judge
