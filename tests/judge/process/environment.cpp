#include "judge/process/environment.hpp"

#include <cstdlib>
#include <filesystem>

#ifdef _WIN32
#include <windows.h>
#endif

namespace judge {

#ifdef _WIN32
// The narrow calls would lose any character outside the code page.
namespace fs = std::filesystem;

constexpr DWORD longest_text = 32'768;  // a variable or a path, with its NUL

std::optional<std::string> get_variable(const std::string& name) {
  std::wstring value(longest_text, L'\0');
  value.resize(GetEnvironmentVariableW(fs::u8path(name).c_str(), value.data(), longest_text));
  if (value.empty()) return std::nullopt;
  return fs::path(value).u8string();
}

void set_variable(const std::string& name, const std::optional<std::string>& value) {
  SetEnvironmentVariableW(fs::u8path(name).c_str(), value ? fs::u8path(*value).c_str() : nullptr);
}

std::string path_with_the_folder_of(const std::string& program) {
  std::wstring file(longest_text, L'\0');
  file.resize(SearchPathW(nullptr, fs::u8path(program).c_str(), L".exe", longest_text, file.data(),
                          nullptr));
  const std::string folder = file.empty() ? "" : fs::path(file).parent_path().u8string() + ';';
  return folder + get_variable("PATH").value_or("");
}
#else
std::optional<std::string> get_variable(const std::string& name) {
  const char* const value = std::getenv(name.c_str());
  if (value == nullptr) return std::nullopt;
  return value;
}

void set_variable(const std::string& name, const std::optional<std::string>& value) {
  value ? setenv(name.c_str(), value->c_str(), 1) : unsetenv(name.c_str());
}
#endif

}  // namespace judge
