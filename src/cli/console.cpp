#include "cli/console.hpp"

#include <cerrno>
#include <cstdio>
#include <system_error>

#include <fmt/core.h>

namespace coffer {

void print(std::string_view text) {
  if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() || std::fflush(stdout) != 0) {
    throw std::system_error(errno, std::generic_category(), "cannot write the output");
  }
}

Exit complain(Exit status, std::string_view message) {
  fmt::print(stderr, "{}{}", message, message.ends_with('\n') ? "" : "\n");
  return status;
}

}  // namespace coffer
