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
  // There, getReport is reported to crash at times, so it is not called.
  // The spare part is for the arguments, the variables and Node's own frames.
  scratch.write("stack_option.cjs", R"(
const baekjoons = 65536;
const mostSpare = 512;
function realStack() {
  if (process.platform === 'win32') return parseInt(process.version.slice(1)) < 19 ? 1024 : 8192;
  const limits = process.report && process.report.getReport().userLimits;
  return (limits && limits.stack_size_bytes.hard / 1024) || Infinity;
}
const real = realStack();
const spare = Math.min(mostSpare, real / 8);
console.log('--stack-size=' + Math.floor(Math.min(baekjoons, real - spare)));
)");
  // Many solutions read a file of their own unless they are on Linux. Windows has no /dev/stdin,
  // and resolves that name to one such as C:\dev\stdin.
  // process.exit() drops what a pipe had no room for, unless writes wait. Node sets up a stream by
  // the platform that it sees at first use, so that comes before the disguise.
  scratch.write("as_on_linux.cjs", R"(
if (process.platform !== 'linux') {
  for (const {_handle: pipe} of [process.stdout, process.stderr]) if (pipe) pipe.setBlocking(true);
  Object.defineProperty(process, 'platform', {value: 'linux'});
  const fs = require('fs');
  const {resolve} = require('path');
  const input = resolve('dev/stdin');
  const isStdin = (path) => typeof path === 'string' && resolve(path) === resolve('/dev/stdin');
  const redirect = (api, name) => {
    const original = api[name];
    api[name] = (path, ...rest) => original(isStdin(path) ? input : path, ...rest);
  };
  for (const name of ['access', 'open', 'readFile', 'stat']) {
    redirect(fs, name);
    redirect(fs, name + 'Sync');
    redirect(fs.promises, name);
  }
  redirect(fs, 'createReadStream');
  redirect(fs, 'existsSync');
}
)");
}

inline void add_support_files(Scratch& scratch, const std::string& extension) {
  if (extension == ".js") add_node_files(scratch);
  if (extension == ".cpp") add_fallback_header(scratch);
}

}  // namespace judge
