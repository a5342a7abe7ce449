// Gives a C++ file the <bits/stdc++.h> that it had on Baekjoon.
#pragma once

#include <string>

#include "judge/process/scratch.hpp"
#include "judge/text/text.hpp"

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

// GCC 16's <bits/stdc++.h> has no assert. This one is searched first, and adds it.
inline void add_header_with_assert(Scratch& scratch) {
  scratch.write("wrapper/bits/stdc++.h", "#include_next <bits/stdc++.h>\n#include <cassert>\n");
}

}  // namespace judge
