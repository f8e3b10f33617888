// The ids of world commands. Worlds live in memory, and so do these.
#pragma once

#include <cstdint>
#include <list>
#include <map>
#include <string>

#include <boost/unordered/unordered_flat_map.hpp>

#include "coffer/commands.hpp"

namespace coffer {

class RecentIds {
 public:
  struct Answer {
    std::uint64_t fingerprint = 0;
    Reply reply;
  };

  /// Past `most` ids of one kind of caller, its oldest is forgotten.
  explicit RecentIds(std::size_t most = 100'000) : most_(most) {}
  RecentIds(const RecentIds&) = delete;
  RecentIds& operator=(const RecentIds&) = delete;

  /// What the request's id was answered with, or null.
  [[nodiscard]] const Answer* find(const Request& request) const;

  /// For a request with an id that `find` does not know.
  void remember(const Request& request, Answer answer);

  void forget(const Request& request);

 private:
  /// An id is its player's, or its world's where the command has no player.
  struct Scoped {
    Caller caller = Caller::host;
    bool is_players = false;
    std::string_view owner;
    std::string_view id;

    bool operator==(const Scoped&) const = default;
  };

  struct Hash {
    std::size_t operator()(const Scoped& key) const;
  };

  struct Memory {
    std::string owner;
    std::string id;
    Scoped key;  ///< It views the two texts.
    Answer answer;
  };

  static Scoped key_of(const Request& request);

  std::size_t most_;
  std::map<Caller, std::list<Memory>> oldest_first_;
  boost::unordered_flat_map<Scoped, std::list<Memory>::iterator, Hash> places_;
};

}  // namespace coffer
