// What a program writes into its folder.
#pragma once

#include <cstdint>
#include <filesystem>
#include <set>
#include <system_error>
#include <utility>

namespace judge {

// The files that appear in a folder while this lives. It removes them, so each run starts alike.
class NewFiles {
 public:
  explicit NewFiles(std::filesystem::path folder) : folder_(std::move(folder)) { old_ = list(); }
  NewFiles(const NewFiles&) = delete;
  NewFiles& operator=(const NewFiles&) = delete;
  ~NewFiles() {
    std::error_code ignored;
    for (const std::filesystem::path& path : list()) std::filesystem::remove_all(path, ignored);
  }

  [[nodiscard]] std::uintmax_t bytes() const {
    std::uintmax_t total = 0;
    for (const std::filesystem::path& path : list()) {
      std::error_code no_file;
      const std::uintmax_t size = std::filesystem::file_size(path, no_file);
      if (!no_file) total += size;
    }
    return total;
  }

 private:
  // The program may be changing the folder meanwhile, so an error only ends the list.
  [[nodiscard]] std::set<std::filesystem::path> list() const {
    std::set<std::filesystem::path> paths;
    std::error_code error;
    std::filesystem::recursive_directory_iterator entry(folder_, error);
    for (; !error && entry != end(entry); entry.increment(error)) {
      if (old_.count(entry->path()) == 0) paths.insert(entry->path());
    }
    return paths;
  }

  std::filesystem::path folder_;
  std::set<std::filesystem::path> old_;
};

}  // namespace judge
