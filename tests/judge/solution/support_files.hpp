// The files that stand beside a solution, for each language.
#pragma once

#include <string>

#include "judge/process/scratch.hpp"
#include "judge/solution/bits_header.hpp"

namespace judge {

inline void add_node_files(Scratch& scratch) {
  // Node takes the module type from the nearest of these above a file. With no type, a
  // newer Node, such as 20.20, detects `import`.
  scratch.write("package.json", "{}\n");
  // Baekjoon's stack, in KiB, if that fits: Node reports a full stack only if it reaches its own
  // limit before the real one. macOS allows 65,520, and on Windows it is fixed when Node is linked.
  // The spare part is for the arguments, the variables and Node's own frames.
  scratch.write("stack_option.cjs", R"(
const limits = process.report && process.report.getReport().userLimits;
let real = (limits && limits.stack_size_bytes.hard / 1024) || Infinity;
if (process.platform === 'win32') real = parseInt(process.version.slice(1)) < 19 ? 1024 : 8192;
console.log('--stack-size=' + Math.floor(Math.min(65536, real - Math.min(512, real / 8))));
)");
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

inline void add_support_files(Scratch& scratch, const std::string& extension,
                              const std::string& code) {
  if (extension == ".js") add_node_files(scratch);
  if (extension != ".cpp") return;
  add_wrapper_header(scratch, code);
  add_fallback_header(scratch);
}

}  // namespace judge
