// From a file's bytes to a tree, with every syntax error on the way.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "economy/node.hpp"

namespace coffer {

/// `bytes` without a byte order mark, and with plain line ends.
std::string plain_text(std::string_view bytes);

/// Reads all of `text` that can be read. Nothing, if too little can for other checks to make sense.
std::optional<Node> read_document(std::string_view text, Faults& faults);

}  // namespace coffer
