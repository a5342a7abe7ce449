// Files that stand beside a solution: what it found on Baekjoon, and what its debug build links.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "judge/scratch.hpp"
#include "judge/text.hpp"
#include "judge/tokens.hpp"

namespace judge {

// Only GCC's library has <bits/stdc++.h>. This one is searched last.
inline void add_fallback_header(Scratch& scratch) {
  const char* const headers = R"(
      cassert cctype cerrno cfenv cfloat cinttypes climits clocale cmath csetjmp csignal cstdarg
      cstddef cstdint cstdio cstdlib cstring ctime cwchar cwctype
      algorithm any array atomic bit bitset charconv chrono compare complex concepts
      condition_variable deque exception expected filesystem flat_map flat_set format forward_list
      fstream functional future initializer_list iomanip ios iostream istream iterator limits list
      locale map memory mutex new numbers numeric optional ostream print queue random ranges ratio
      regex set span sstream stack stdexcept streambuf string string_view system_error thread tuple
      type_traits typeindex typeinfo unordered_map unordered_set utility valarray variant vector)";
  std::string text;
  for (const std::string& header : words_of(headers)) {
    text += replaced("#if __has_include(<NAME>)\n#include <NAME>\n#endif\n", "NAME", header);
  }
  scratch.write("fallback/bits/stdc++.h", text);
}

// As a function, whose parameters a body follows, or as a lambda.
inline bool defines_assert(const std::string& code) {
  const std::vector<std::string> tokens = tokens_of(code);
  for (std::size_t name = 0; name + 1 < tokens.size(); ++name) {
    if (tokens[name] != "assert") continue;
    std::size_t at = name + 1;
    for (int depth = 0; at + 1 < tokens.size() && (depth > 0 || tokens[at] == "("); ++at) {
      if (tokens[at] == "(") ++depth;
      if (tokens[at] == ")") --depth;
    }
    for (const char* sign : {"{", "=", "const", "noexcept", "-"}) {  // the last starts ->
      if (tokens[at] == sign) return true;
    }
  }
  return false;
}

// GCC 16's <bits/stdc++.h> has no assert. This one is searched first, and adds it, unless the macro
// would break a function of the same name.
inline void add_wrapper_header(Scratch& scratch, const std::string& code) {
  if (defines_assert(code) || !contains(spaced_tokens(code), " assert ( ")) return;
  scratch.write("wrapper/bits/stdc++.h", "#include_next <bits/stdc++.h>\n#include <cassert>\n");
}

inline constexpr const char* freopen_notice = "the judge skipped a freopen";

// A program that reopens stdin goes on with garbage, and then anything may happen. With this it
// keeps its input, and says so on stderr.
inline std::string freopen_watcher() {
  const char* const code = R"(
#include <stdio.h>
#include <string.h>
FILE* freopen(const char* path, const char* mode, FILE* stream) {
  if (stream != stderr && path != NULL && strstr(path, "dev/std") == NULL) fputs("NOTICE\n", stderr);
  return stream;
}
)";
  return replaced(code, "NOTICE", freopen_notice);
}

inline void add_c_files(Scratch& scratch, const std::string&) {
  scratch.write("watch_freopen.c", freopen_watcher());
}

inline void add_cpp_files(Scratch& scratch, const std::string& code) {
  scratch.write("watch_freopen.cpp", freopen_watcher());
  add_wrapper_header(scratch, code);
  add_fallback_header(scratch);
}

inline void add_node_files(Scratch& scratch, const std::string&) {
  // Node takes the module type from the nearest of these above a file.
  scratch.write("package.json", "{}\n");
  // Many solutions read a file of their own unless they are on Linux. Windows has no /dev/stdin.
  scratch.write("as_on_linux.cjs", R"(
if (process.platform !== 'linux') {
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
