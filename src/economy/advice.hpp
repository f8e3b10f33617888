// Syntax errors in the words of someone who knows what was probably meant.
#pragma once

#include <span>

#include "economy/statements.hpp"
#include "economy/syntax.hpp"

namespace coffer {

/// Rewords an error in `statement`, with a remedy, and points it at the cause.
SyntaxError advise(const TomlStatement& statement, const SyntaxError& error);

/// Explains that the last of `statements` defines something again.
SyntaxError advise_on_repeat(std::span<const TomlStatement> statements);

}  // namespace coffer
