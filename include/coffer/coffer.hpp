// Everything that a game needs from Coffer. docs/embedding.md is the guide.
#pragma once

#include "coffer/commands.hpp"
#include "coffer/economy.hpp"
#include "coffer/engine.hpp"
#include "coffer/events.hpp"
#include "coffer/result.hpp"
#include "coffer/values.hpp"
