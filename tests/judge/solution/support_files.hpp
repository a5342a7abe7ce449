// The files that stand beside a solution, for each language.
#pragma once

#include <string>

#include "judge/process/scratch.hpp"
#include "judge/solution/bits_header.hpp"
#include "judge/solution/watcher.hpp"

namespace judge {

inline void add_c_files(Scratch& scratch, const std::string&) { add_watcher(scratch, ".c"); }

inline void add_cpp_files(Scratch& scratch, const std::string& code) {
  add_watcher(scratch, ".cpp");
  add_wrapper_header(scratch, code);
  add_fallback_header(scratch);
}

inline void add_node_files(Scratch& scratch, const std::string&) {
  // Node takes the module type from the nearest of these above a file.
  scratch.write("package.json", "{}\n");
  // Many solutions read a file of their own unless they are on Linux. Windows has no /dev/stdin.
  // process.exit() drops what a pipe had no room for, unless writes wait. Node sets up a stream by
  // the platform that it sees at first use, so that comes before the disguise.
  scratch.write("as_on_linux.cjs", R"(
if (process.platform !== 'linux') {
  for (const {_handle: pipe} of [process.stdout, process.stderr]) if (pipe) pipe.setBlocking(true);
  Object.defineProperty(process, 'platform', {value: 'linux'});
  const fs = require('fs');
  for (const name of ['createReadStream', 'openSync', 'readFile', 'readFileSync']) {
    const original = fs[name];
    fs[name] = (path, ...rest) => original(path === '/dev/stdin' ? 'dev/stdin' : path, ...rest);
  }
}
)");
}

}  // namespace judge
