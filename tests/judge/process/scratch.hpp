// Whole files, and a folder that cleans up after itself.
#pragma once

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <random>
#include <sstream>
#include <stdexcept>
#include <string>
#include <system_error>

#include "judge/process/interrupts.hpp"

namespace judge {

inline std::string read_file(const std::filesystem::path& path) {
  const std::ifstream file(path, std::ios::binary);
  if (!file) throw std::runtime_error("cannot read " + path.u8string());
  std::ostringstream bytes;
  bytes << file.rdbuf();
  return bytes.str();
}

inline std::filesystem::path temporary_folder() {
#ifdef _WIN32
  return std::filesystem::temp_directory_path();
#else
  // As temp_directory_path, which fails on an empty variable, and does not say which is at fault.
  for (const std::string variable : {"TMPDIR", "TMP", "TEMP", "TEMPDIR"}) {
    const char* const folder = std::getenv(variable.c_str());
    if (folder == nullptr || *folder == '\0') continue;
    std::error_code no_such_name;
    if (std::filesystem::is_directory(folder, no_such_name)) return folder;
    throw std::runtime_error(variable + " is " + folder + ", but there is no such folder");
  }
  return "/tmp";
#endif
}

class Scratch {
 public:
  Scratch() {
    const std::filesystem::path parent = std::filesystem::canonical(temporary_folder());
    do {
      folder_ = parent / ("gridcell-" + std::to_string(std::random_device{}()));
    } while (!std::filesystem::create_directory(folder_));
  }
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch() {
    std::error_code ignored;
    std::filesystem::remove_all(folder_, ignored);
  }

  [[nodiscard]] std::string folder() const { return folder_.generic_u8string(); }

  // Returns the file's path.
  std::string write(const std::string& name, const std::string& bytes) {
    const std::filesystem::path path = folder_ / std::filesystem::u8path(name);
    std::filesystem::create_directories(path.parent_path());
    if (!(std::ofstream(path, std::ios::binary) << bytes << std::flush)) {
      throw std::runtime_error("cannot write " + path.u8string());
    }
    return path.u8string();
  }

 private:
  InterruptHold hold_;
  std::filesystem::path folder_;
};

}  // namespace judge
