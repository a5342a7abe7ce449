// A child process whose stdout and stderr are read without waiting.
#pragma once

#ifndef NOMINMAX
#define NOMINMAX
#endif
#include <windows.h>
// These need windows.h first.
#include <psapi.h>
#include <shellapi.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <sstream>
#include <stdexcept>
#include <string>
#include <utility>

#include "judge/process/process.hpp"

namespace judge {

class Child {
 public:
  Child(const Command& command, const std::string& stdin_path, const Surroundings& surroundings) {
    // Our sleep between reads lasts 15.6 ms here. At 64 KiB a turn, endless output would need 4 s
    // to reach its limit, and so would read as a time limit.
    constexpr DWORD pipe_bytes = 1 << 20;
    SECURITY_ATTRIBUTES inherited{sizeof inherited, nullptr, TRUE};
    const auto open_pipe = [&](Handle& read_end) {
      HANDLE reader = nullptr;
      HANDLE writer = nullptr;
      if (CreatePipe(&reader, &writer, &inherited, pipe_bytes) == 0) fail("cannot open a pipe");
      read_end.reset(reader);
      return Handle(writer);
    };
    const Handle out = open_pipe(out_);
    const Handle err = open_pipe(err_);
    const Handle in(CreateFileW(widen(stdin_path).c_str(), GENERIC_READ, FILE_SHARE_READ,
                                &inherited, OPEN_EXISTING, 0, nullptr));
    if (in.get() == INVALID_HANDLE_VALUE) fail("cannot open " + stdin_path);

    STARTUPINFOW startup{};
    startup.cb = sizeof startup;
    startup.dwFlags = STARTF_USESTDHANDLES;
    startup.hStdInput = in.get();
    startup.hStdOutput = out.get();
    startup.hStdError = err.get();
    const std::wstring folder = widen(surroundings.folder);
    std::wstring line = widen(command_line(command));
    PROCESS_INFORMATION started{};
    // Inherited: neither a crash nor a library that fails to load may wait in a dialog.
    SetErrorMode(SEM_NOGPFAULTERRORBOX | SEM_FAILCRITICALERRORS);
    if (CreateProcessW(nullptr, line.data(), nullptr, nullptr, TRUE, CREATE_SUSPENDED, nullptr,
                       folder.empty() ? nullptr : folder.c_str(), &startup, &started) == 0) {
      throw CannotStart({static_cast<int>(GetLastError()), std::system_category()}, command[0]);
    }
    process_ = started.hProcess;
    members_[started.dwProcessId].reset(process_);
    const Handle thread(started.hThread);
    AssignProcessToJobObject(job_.get(), process_);
    ResumeThread(thread.get());
  }
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;
  ~Child() { stop(); }

  // With all that it started. They end a moment later, and until then hold the stdin file open.
  void stop() {
    constexpr DWORD longest_wait_ms = 5000;
    TerminateJobObject(job_.get(), 1);
    open_new_members();
    for (const auto& [id, member] : members_) WaitForSingleObject(member.get(), longest_wait_ms);
  }

  // With all that it started, such as the interpreter behind `py`. Wine reports 0.
  [[nodiscard]] double processor_seconds() const {
    constexpr double ticks_per_second = 1e7;
    JOBOBJECT_BASIC_ACCOUNTING_INFORMATION used{};
    QueryInformationJobObject(job_.get(), JobObjectBasicAccountingInformation, &used, sizeof used,
                              nullptr);
    const auto ticks = used.TotalUserTime.QuadPart + used.TotalKernelTime.QuadPart;
    return static_cast<double>(ticks) / ticks_per_second;
  }

  // Each appends what is waiting, and returns whether there was any.
  bool read_out(std::string& text) { return read_waiting(out_, text); }
  bool read_err(std::string& text) { return read_waiting(err_, text); }

  // The largest peak so far, of it or of anything that it started: `python` and `java` are often
  // launchers. A sum would charge the solution for its launcher.
  [[nodiscard]] double resident_bytes() {
    open_new_members();
    SIZE_T largest = 0;
    for (const auto& [id, member] : members_) {
      PROCESS_MEMORY_COUNTERS counters{};
      K32GetProcessMemoryInfo(member.get(), &counters, sizeof counters);
      largest = std::max(largest, counters.PeakWorkingSetSize);
    }
    return static_cast<double>(largest);
  }

  // Empty while it runs.
  std::optional<int> status() {
    if (WaitForSingleObject(process_, 0) != WAIT_OBJECT_0) return std::nullopt;
    DWORD code = 0;
    GetExitCodeProcess(process_, &code);
    return static_cast<int>(code);
  }

  // Windows has no limit on a file's size.
  static bool overfilled_a_file() { return false; }

  // An exception code, such as 0xC0000005, is negative as an int.
  static int exit_code(int status) { return status < 0 ? -1 : status; }

  static std::string describe(int status) {
    if (status >= 0) return "exit code " + std::to_string(status);
    std::ostringstream text;
    text << "exception 0x" << std::hex << std::uppercase << status;
    return text.str();
  }

 private:
  struct Close {
    void operator()(HANDLE handle) const { CloseHandle(handle); }
  };
  using Handle = std::unique_ptr<void, Close>;

  [[noreturn]] static void fail(const std::string& what) {
    throw std::runtime_error(what + ": error " + std::to_string(GetLastError()));
  }

  static std::wstring widen(const std::string& utf8) {
    return std::filesystem::u8path(utf8).wstring();
  }

  // The C runtime halves the backslashes before a quote, and only those.
  static std::string command_line(const Command& command) {
    std::string line;
    for (const std::string& word : command) {
      line += '"';
      std::size_t backslashes = 0;
      for (const char character : word) {
        if (character == '"') line.append(backslashes + 1, '\\');
        backslashes = character == '\\' ? backslashes + 1 : 0;
        line += character;
      }
      line.append(backslashes, '\\').append("\" ");
    }
    return line;
  }

  static bool read_waiting(const Handle& pipe, std::string& text) {
    DWORD size = 0;
    if (PeekNamedPipe(pipe.get(), nullptr, 0, nullptr, &size, nullptr) == 0 || size == 0)
      return false;
    std::string bytes(size, '\0');
    ReadFile(pipe.get(), bytes.data(), size, &size, nullptr);
    text.append(bytes, 0, size);
    return true;
  }

  // The job lists only those that still run. A handle keeps the peak of one that has ended.
  void open_new_members() {
    constexpr std::size_t most_listed = 1024;  // a launcher or a compiler starts only a few
    // JOBOBJECT_BASIC_PROCESS_ID_LIST, which itself has room for one id.
    struct {
      DWORD assigned;
      DWORD listed;
      std::array<ULONG_PTR, most_listed> ids;
    } list{};
    QueryInformationJobObject(job_.get(), JobObjectBasicProcessIdList, &list, sizeof list, nullptr);
    for (DWORD i = 0; i < list.listed; ++i) {
      const auto id = static_cast<DWORD>(list.ids[i]);
      if (members_.count(id) > 0) continue;
      Handle member(
          OpenProcess(PROCESS_QUERY_INFORMATION | PROCESS_VM_READ | SYNCHRONIZE, FALSE, id));
      if (member) members_.emplace(id, std::move(member));
    }
  }

  Handle job_{CreateJobObjectW(nullptr, nullptr)};
  std::map<DWORD, Handle> members_;  // of the job, by process id
  HANDLE process_ = nullptr;         // the member that we started
  Handle out_;
  Handle err_;
};

}  // namespace judge
