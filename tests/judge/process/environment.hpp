// Our own environment variables, which a child inherits. Values are UTF-8.
#pragma once

#include <optional>
#include <string>

namespace judge {

std::optional<std::string> get_variable(const std::string& name);

// No value removes it.
void set_variable(const std::string& name, const std::optional<std::string>& value);

#ifdef _WIN32
// The PATH, with the program's folder put first if it is found.
std::string path_with_the_folder_of(const std::string& program);
#endif

}  // namespace judge
