// This process and those that descend from it, from Linux's /proc. Elsewhere none is found.
#pragma once

#include <unistd.h>

#include <cstddef>
#include <filesystem>
#include <fstream>
#include <map>
#include <set>
#include <sstream>
#include <string>
#include <system_error>
#include <vector>

namespace judge {

inline double own_peak_bytes() {
  std::ifstream status("/proc/self/status");
  std::string word;
  while (status >> word && word != "VmHWM:") continue;
  double kib = 0;
  status >> kib;
  return kib * 1024;
}

struct Process {
  pid_t pid = 0;
  double resident_bytes = 0;
};

inline std::set<pid_t> all_pids() {
  std::set<pid_t> pids;
  std::error_code no_proc;
  for (const auto& entry : std::filesystem::directory_iterator("/proc", no_proc)) {
    const std::string name = entry.path().filename().string();
    if (name.find_first_not_of("0123456789") == std::string::npos) pids.insert(std::stoi(name));
  }
  return pids;
}

inline std::multimap<pid_t, Process> processes_by_parent(const std::set<pid_t>& ignored) {
  std::multimap<pid_t, Process> processes;
  for (const pid_t pid : all_pids()) {
    if (ignored.count(pid) > 0) continue;
    std::string line;
    std::getline(std::ifstream("/proc/" + std::to_string(pid) + "/stat"), line, '\0');
    // Field 2 is a name in brackets, 4 the parent, and 24 the resident pages.
    std::istringstream fields(line.substr(line.rfind(')') + 1));
    std::string skipped;
    pid_t parent = 0;
    double pages = 0;
    fields >> skipped >> parent;
    for (int field = 5; field < 24; ++field) fields >> skipped;
    if (!(fields >> pages)) continue;  // it has just ended
    processes.emplace(parent, Process{pid, pages * static_cast<double>(getpagesize())});
  }
  return processes;
}

// Parents come before their children. Leaves out `ignored` and all that descends from them.
inline std::vector<Process> descendants(const std::set<pid_t>& ignored) {
  const std::multimap<pid_t, Process> processes = processes_by_parent(ignored);
  std::vector<Process> found{{getpid()}};
  for (std::size_t i = 0; i < found.size(); ++i) {
    for (auto [child, end] = processes.equal_range(found[i].pid); child != end; ++child) {
      found.push_back(child->second);
    }
  }
  return {found.begin() + 1, found.end()};
}

}  // namespace judge
