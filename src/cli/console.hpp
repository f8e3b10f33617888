// How the program speaks, and how it ends.
#pragma once

#include <cstdint>
#include <string_view>

namespace coffer {

enum class Exit : std::uint8_t {
  done = 0,  ///< A refusal is an answer, so it ends this way too.
  failed = 1,
  bad_usage = 2,  ///< Or a bad economy file.
};

/// Writes to standard output, and flushes. Throws if it cannot.
void print(std::string_view text);

/// Writes a line to standard error, and returns `status`.
Exit complain(Exit status, std::string_view message);

}  // namespace coffer
