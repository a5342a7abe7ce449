// Whole files, and a private folder that cleans up after itself.
#pragma once

#include <sys/stat.h>

#include <cerrno>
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

// False if the name is taken.
inline bool create_private_folder(const std::filesystem::path& folder) {
#ifdef _WIN32
  return std::filesystem::create_directory(folder);  // each user has a temporary folder there
#else
  // Private from the start, or another user could put a link in it before the mode is set.
  if (mkdir(folder.c_str(), S_IRWXU) != 0) {
    if (errno == EEXIST) return false;
    throw std::filesystem::filesystem_error("mkdir", {errno, std::generic_category()});
  }
  chmod(folder.c_str(), S_IRWXU);  // undoes the umask; a file system with no modes may refuse
  return true;
#endif
}

class Scratch {
 public:
  Scratch() try {
    const std::filesystem::path parent = canonical(std::filesystem::temp_directory_path());
    do {
      folder_ = parent / ("gridcell-" + std::to_string(std::random_device{}()));
    } while (!create_private_folder(folder_));
  } catch (const std::filesystem::filesystem_error& error) {
    throw std::runtime_error("cannot make a temporary folder: " + error.code().message() +
                             " (set TMPDIR, or TMP on Windows, to a folder that you can write to)");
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
