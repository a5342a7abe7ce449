// The Python that a word starts in the user's folder. The word may be a shim, such as pyenv's,
// which picks a version by the folder and is slow, or a launcher whose child Windows is reported to
// start outside our job.
#pragma once

#include <filesystem>
#include <string>

#include "judge/process/process.hpp"
#include "judge/process/scratch.hpp"
#include "judge/text/text.hpp"

namespace judge {

// If no pinned version is installed, pyenv silently starts the system's Python, which may be older
// than the global one that the word gives elsewhere. The script then fails.
// It writes bytes, which PYTHONIOENCODING and Windows' text mode leave alone.
inline constexpr const char* python_self_portrait = R"(
import os, sys
if 'PYENV_DIR' in os.environ:  # pyenv started us, and has spelt each pin in full
    versions = os.environ['PYENV_ROOT'] + '/versions/'
    pins = os.environ['PYENV_VERSION'].split(':')
    if not any(pin == 'system' or os.path.isdir(versions + pin) for pin in pins):
        sys.exit(1)
lines = [os.path.abspath(sys.executable), sys.version] + sys.path
sys.stdout.buffer.write('\n'.join(lines).encode('utf-8', 'surrogateescape'))
)";

// Its path, if it says the same of itself when started directly. Otherwise the word: a wrapper may
// set what its Python needs, such as PYTHONPATH or LD_LIBRARY_PATH.
inline std::string real_python(const std::string& word) try {
  // Not -c, which would put the user's folder on sys.path, nor -I, which would hide PYTHONPATH.
  Scratch scratch;
  const std::string script = scratch.write("self_portrait.py", python_self_portrait);
  const auto portrait_by = [&](const std::string& program) {
    const Outcome outcome = run({program, "-X", "utf8", script});
    return outcome.exit_code == 0 ? outcome.out : "";
  };
  const std::string portrait = portrait_by(word);
  const std::string path = portrait.substr(0, portrait.find('\n'));
  const bool is_a_path = decoded(path) && std::filesystem::u8path(path).is_absolute();
  return is_a_path && portrait_by(path) == portrait ? path : word;
} catch (const CannotStart&) {
  return word;
}

}  // namespace judge
