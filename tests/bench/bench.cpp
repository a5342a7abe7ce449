// Times both solvers against the yardsticks, and prints the ratios as a Markdown table. Linux only.
// Usage: bench ALPHABET_DIAMOND SPIRAL_PRINT EMPTY PER_CELL FLOOR
#include <fcntl.h>
#include <sched.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <cstdio>
#include <functional>
#include <iomanip>
#include <iostream>
#include <optional>
#include <sstream>
#include <stdexcept>
#include <string>
#include <vector>

namespace {

using Command = std::vector<std::string>;
using Target = std::optional<double>;
constexpr Target none;
constexpr double max_memory_kib = 8 << 10;

struct Shape {
  bool is_spiral;
  std::string input;
  Target most_of_empty;  // only start-up shapes have one
  Target least_over_per_cell;
  Target most_of_floor;
  bool fits_64_bits = true;
};

std::vector<Shape> shapes() {
  return {
      {true, "4951 4996 5000 5000", 1.15, none, none},
      {false, "20000 19800 19800 19999 19999", 1.15, none, none},
      {false, "3000 0 0 13999 13999", none, 50, 1.15},
      {false, "3 0 0 13999 13999", none, 50, 1.15},
      {false, "20000 5 0 5 199999999", none, 50, 1.15},
      {false, "20000 0 19998 29999999 20002", none, 2, none},
      {false, "100000000 0 99999999 89999999 99999999", none, none, 1.15},
      {false, "100000000 0 99999998 29999999 100000002", none, none, 1.15},
      {false, "100000000 0 99999980 4999999 100000019", none, none, 1.15},
      {false, "200000 0 100000 29999999 100004", none, none,
       1.15},  // across many edges and centres
      {true, "-2400 -2400 2400 2400", none, 10, 1.4},
      {true, "-1000 1000000000000000000 1000 1000000000000002500", none, none, 1.4, false},
      {true, "0 10000000 59 10246000", none, none, none},  // about the longest row that is kept
      {true, "-400000 -8 400000 8", none, none, none},     // the narrowest that is drawn by rows
      {true, "-7000000 0 7000000 0", none, none, 3},
      {true, "-1500000 -2 1500000 2", none, 2, 1.8},
      {true, "1000000000000000000 -2 1000000000000999999 2", none, none, 1.8, false},
      {true, "0 -6000000 0 6000000", none, 2, 1.5},
      {true, "0 -109000000 0 -99000000", none, none, 1.5},
      {true, "0 1000000000 0 1009999999", none, none, 1.5},
      {true, "1000000000 -6000000 1000000000 6000000", none, 2, 1.5},
      {true, "0 1000000000000000000 0 1000000000005000000", none, none, 2.5, false},
  };
}

void require(bool condition, const std::string& what) {
  if (!condition) throw std::runtime_error(what);
}

std::array<int, 2> open_pipe() {
  std::array<int, 2> ends{};
  require(pipe2(ends.data(), O_CLOEXEC) == 0, "cannot open a pipe");
  return ends;
}

// Starts the command with `input` waiting in a pipe. Closes `output`.
pid_t start(Command command, const std::string& input, int output) {
  const auto [read_end, write_end] = open_pipe();
  const std::string line = input + '\n';
  require(write(write_end, line.data(), line.size()) > 0, "cannot write the query");
  close(write_end);
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, read_end, STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
  std::vector<char*> argv;
  for (std::string& word : command) argv.push_back(word.data());
  argv.push_back(nullptr);
  pid_t child = 0;
  require(posix_spawn(&child, argv[0], &actions, nullptr, argv.data(), environ) == 0,
          "cannot start " + command[0]);
  posix_spawn_file_actions_destroy(&actions);
  close(read_end);
  close(output);
  return child;
}

// Returns the peak resident memory in KiB. Linux counts at least this program's own.
long finish(pid_t child) {
  int status = 0;
  rusage usage{};
  require(wait4(child, &status, 0, &usage) == child && status == 0, "a program failed");
  return usage.ru_maxrss;
}

long run_to_null(const Command& command, const std::string& input) {
  return finish(start(command, input, open("/dev/null", O_WRONLY | O_CLOEXEC)));
}

void run_to_pipe(const Command& command, const std::string& input) {
  static std::array<char, 1 << 16> block;
  const auto [read_end, write_end] = open_pipe();
  const pid_t child = start(command, input, write_end);
  while (read(read_end, block.data(), block.size()) > 0) continue;
  close(read_end);
  finish(child);
}

// The size of the output, which must be the same bytes from both commands.
std::size_t compare_outputs(const std::array<Command, 2>& commands, const std::string& input) {
  std::array<pid_t, 2> children{};
  std::array<std::FILE*, 2> streams{};
  for (std::size_t i = 0; i < 2; ++i) {
    const auto [read_end, write_end] = open_pipe();
    children[i] = start(commands[i], input, write_end);
    streams[i] = fdopen(read_end, "rb");
  }
  const auto next_block = [&](std::size_t i) {
    std::string block(1 << 16, '\0');
    block.resize(std::fread(block.data(), 1, block.size(), streams[i]));
    return block;
  };
  std::size_t size = 0;
  for (;;) {
    const std::string block = next_block(0);
    require(block == next_block(1), "the outputs differ for " + input);
    if (block.empty()) break;
    size += block.size();
  }
  for (std::size_t i = 0; i < 2; ++i) {
    require(std::fclose(streams[i]) == 0, "cannot close a pipe");
    finish(children[i]);
  }
  return size;
}

double seconds(const std::function<void()>& action) {
  const auto begin = std::chrono::steady_clock::now();
  action();
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - begin).count();
}

// The median of time(a) / time(b). They take turns, so that drift affects both.
double ratio(std::size_t rounds, const std::function<void()>& a, const std::function<void()>& b) {
  std::vector<double> ratios(rounds);
  for (double& one : ratios) {
    one = seconds(a);
    one /= seconds(b);
  }
  std::sort(ratios.begin(), ratios.end());
  return ratios[rounds / 2];
}

std::string table_cell(double measured, Target target, bool at_most) {
  std::ostringstream text;
  text << std::fixed
       << std::setprecision(measured < 10    ? 2
                            : measured < 100 ? 1
                                             : 0)
       << measured << "×";
  if (target) {
    const bool met = at_most ? measured <= *target : measured >= *target;
    text << std::defaultfloat << std::setprecision(3) << (at_most ? " (≤ " : " (≥ ") << *target
         << (met ? ")" : ", missed)");
  }
  return text.str();
}

struct Programs {
  std::string diamond, spiral, empty, per_cell, floor;
};

std::string table_row(const Programs& programs, const Shape& shape) {
  const Command solver{shape.is_spiral ? programs.spiral : programs.diamond};
  const std::size_t bytes = compare_outputs({solver, {programs.per_cell}}, shape.input);
  const auto to_null = [&](const Command& command) {
    return [&shape, command] { run_to_null(command, shape.input); };
  };
  const auto to_pipe = [&](const Command& command) {
    return [&shape, command] { run_to_pipe(command, shape.input); };
  };
  const auto peak_kib = static_cast<double>(run_to_null(solver, shape.input));
  const std::string memory = table_cell(peak_kib / max_memory_kib, none, true);
  std::string of_empty;
  std::string over_per_cell;
  std::string of_floor;
  if (shape.most_of_empty) {
    const double measured = ratio(3001, to_null(solver), to_null({programs.empty}));
    of_empty = table_cell(measured, shape.most_of_empty, true);
  } else {
    if (shape.fits_64_bits) {
      const double measured = ratio(7, to_null({programs.per_cell}), to_null(solver));
      over_per_cell = table_cell(measured, shape.least_over_per_cell, false);
    }
    const Command floor{programs.floor, std::to_string(bytes)};
    of_floor = table_cell(ratio(21, to_pipe(solver), to_pipe(floor)), shape.most_of_floor, true);
  }
  return std::string(shape.is_spiral ? "| spiral" : "| diamond") + " | `" + shape.input + "` | " +
         of_empty + " | " + over_per_cell + " | " + of_floor + " | " + memory + " |";
}

// Children inherit this, so a writer and its reader share the core.
void pin_to_one_core() {
  cpu_set_t cores;
  CPU_ZERO(&cores);
  CPU_SET(static_cast<std::size_t>(sched_getcpu()), &cores);
  require(sched_setaffinity(0, sizeof cores, &cores) == 0, "cannot pin to one core");
}

}  // namespace

int main(int argc, char** argv) try {
  require(argc == 6, "usage: bench ALPHABET_DIAMOND SPIRAL_PRINT EMPTY PER_CELL FLOOR");
  pin_to_one_core();
  std::cout
      << "| Solver | Input | Time ÷ empty | Speed ÷ per-cell | Time ÷ floor | Memory ÷ 8 MiB |\n"
      << "|---|---|---|---|---|---|\n";
  for (const Shape& shape : shapes()) {
    std::cout << table_row({argv[1], argv[2], argv[3], argv[4], argv[5]}, shape) << std::endl;
  }
  return 0;
} catch (const std::exception& error) {
  std::cerr << "bench: " << error.what() << '\n';
  return 1;
}
