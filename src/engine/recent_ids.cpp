#include "engine/recent_ids.hpp"

#include "core/hash.hpp"
#include "game/dispatch.hpp"
#include "game/worlds.hpp"

namespace coffer {

std::size_t RecentIds::Hash::operator()(const Scoped& key) const {
  return static_cast<std::size_t>(hash_bytes(key.id, hash_bytes(key.owner, seed_of_this_run())));
}

RecentIds::Scoped RecentIds::key_of(const Request& request) {
  const bool is_players = has_player(request.command);
  return {request.options.caller, is_players, is_players ? request.player : world_of(request.command),
          request.options.id ? *request.options.id : std::string_view()};
}

const RecentIds::Answer* RecentIds::find(const Request& request) const {
  const auto found = places_.empty() || !request.options.id ? places_.end() : places_.find(key_of(request));
  return found == places_.end() ? nullptr : &found->second->answer;
}

void RecentIds::remember(const Request& request, Answer answer) {
  const Scoped key = key_of(request);
  std::list<Memory>& queue = oldest_first_[key.caller];
  if (queue.size() == most_) {
    places_.erase(queue.front().key);
    queue.pop_front();
  }
  const auto memory =
      queue.insert(queue.end(), {std::string(key.owner), std::string(key.id), key, std::move(answer)});
  memory->key.owner = memory->owner;
  memory->key.id = memory->id;
  places_.emplace(memory->key, memory);
}

void RecentIds::forget(const Request& request) {
  if (const auto found = places_.find(key_of(request)); found != places_.end()) {
    const auto memory = found->second;
    places_.erase(found);
    oldest_first_[request.options.caller].erase(memory);
  }
}

}  // namespace coffer
