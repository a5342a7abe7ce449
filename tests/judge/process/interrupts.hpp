// Ctrl-C and its kin: clean up first, and then die by the signal, so that a shell's loop stops too.
#pragma once

#include <csignal>
#include <list>
#include <stdexcept>

namespace judge {

// Handles a signal while it lives, unless the signal is being ignored, as under nohup.
class SignalHandler {
 public:
  using Function = void (*)(int);

  SignalHandler(int signal, Function handler) : signal_(signal) {
#ifdef _WIN32
    previous_ = std::signal(signal, handler);
#else
    struct sigaction current {};  // a look that changes nothing, so that no signal slips through
    sigaction(signal, nullptr, &current);
    previous_ = current.sa_handler == SIG_IGN ? SIG_IGN : std::signal(signal, handler);
#endif
  }
  SignalHandler(const SignalHandler&) = delete;
  SignalHandler& operator=(const SignalHandler&) = delete;
  ~SignalHandler() { static_cast<void>(std::signal(signal_, previous_)); }

 private:
  int signal_;
  Function previous_;
};

// Whatever must be cleaned up holds one. A fatal signal waits until the last of them is gone.
class InterruptHold {
 public:
  InterruptHold() {
    const auto note = [](int signal) { caught = signal; };
#ifdef _WIN32
    for (const int signal : {SIGINT, SIGTERM}) handlers_.emplace_back(signal, note);
#else
    for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE}) {
      handlers_.emplace_back(signal, note);
    }
#endif
  }
  InterruptHold(const InterruptHold&) = delete;
  InterruptHold& operator=(const InterruptHold&) = delete;

  // Holds nest, so the signal goes to the next one out, or ends the program.
  ~InterruptHold() {
    handlers_.clear();
    if (caught != 0) static_cast<void>(std::raise(caught));
  }

  // Call it while waiting. The exception unwinds every hold.
  static void throw_if_interrupted() {
    if (caught != 0) throw std::runtime_error("interrupted");
  }

 private:
  static inline volatile std::sig_atomic_t caught = 0;

  std::list<SignalHandler> handlers_;
};

}  // namespace judge
