#include "core/codes.hpp"

#include <array>

namespace coffer {
namespace {

constexpr auto codes = std::to_array<CodeInfo>({
    {Code::bad_request, "bad_request", "The command is malformed, or passes a limit."},
    {Code::forbidden, "forbidden", "This caller may not do that. The message says who may."},
    {Code::id_conflict, "id_conflict", "The player has used this id for a different command."},
    {Code::unknown_id, "unknown_id", "Nothing has that id. The message suggests the nearest."},
    {Code::not_for_sale, "not_for_sale", "It has no price, or no `sell` amounts."},
    {Code::already_owned, "already_owned", "It can be held only once."},
    {Code::sold_out, "sold_out", "The player has reached its limit, or has all that it gives."},
    {Code::not_owned, "not_owned", "The player does not hold it, or not that many."},
    {Code::no_run, "no_run", "The command needs an open run of that game."},
    {Code::implausible_score, "implausible_score", "The score is above `max_score`, or the run too short."},
    {Code::bad_merge, "bad_merge", "These pets cannot be merged. The message says why."},
    {Code::locked, "locked", "The pet is locked, or `needs` says what must come first."},
    {Code::already_open, "already_open", "A world of that name is open."},
    {Code::not_in_world, "not_in_world", "The player has joined no world."},
    {Code::not_alive, "not_alive", "The target is broken, and has not respawned yet."},
    {Code::out_of_range, "out_of_range", "The target is further away than its `max_range`."},
    {Code::full, "full", "The goods would pass a ceiling."},
    {Code::cooldown, "cooldown", "It is too soon. `retry_in_ms` says how long is left."},
    {Code::insufficient_funds, "insufficient_funds",
     "The player cannot pay. `missing` says what is lacking."},
    {Code::outcome_unknown, "outcome_unknown",
     "Saving failed, so the command happened whole or not at all. Retry with the same id."},
    {Code::storage_failed, "storage_failed", "The data could not be opened or read. Nothing was changed."},
    {Code::bad_economy, "bad_economy", "The economy file has errors. The message lists them."},
    {Code::internal, "internal", "Coffer ran out of memory, or has a fault of its own."},
});

}  // namespace

std::span<const CodeInfo> all_codes() {
  return codes;
}

std::string_view to_string(Code code) {
  const auto info = std::ranges::find(codes, code, &CodeInfo::code);
  return info == codes.end() ? "internal" : info->name;
}

Refusal::Refusal(Error error) : error_(new Error(std::move(error))) {}

void Refusal::Delete::operator()(Error* error) {
  delete error;
}

}  // namespace coffer
