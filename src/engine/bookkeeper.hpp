// Runs rules on stored players, and turns what they do into journal entries.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "core/bytes.hpp"
#include "engine/batch.hpp"
#include "game/worlds.hpp"
#include "store/store.hpp"

namespace coffer {

class Bookkeeper : public Treasury {
 public:
  Bookkeeper(const Rulebook& book, const Names& names, Store& store, std::uint64_t secret)
      : book_(book), names_(names), store_(store), secret_(secret) {}

  /// Sets the time and the manner of the calls that follow. Entries are copied to `updates`, if given.
  void begin(const Options& options, std::vector<Update>* updates);

  Account& load(std::string_view player);

  /// Runs a command that `changes_player`, unless its id has an entry already.
  Result<Reply> change(Account& account, const Request& request, Worlds& worlds, bool is_id_taken);

  /// Answers a command that `reads_player`.
  Result<Reply> read(Account& account, const Command& command);

  Result<Statement> history(const Account& account, const History& history);

  Squad squad_of(const std::string& player) override;
  Receipt pay(Payout& payout) override;

 private:
  /// Shortens a wait of over a day for the clock to catch up, with an entry of its own.
  void correct_clock(Account& account);

  /// Fills in what the entry says besides its effects.
  void label(const Account& account, std::string_view op, std::string_view reason = {},
             Caller caller = Caller::host, std::string_view id = {}, std::uint64_t meaning = 0);

  /// Lets the draft stand, and appends its entry unless there is nothing to remember.
  void record(Account& account, Draft& draft);

  const Rulebook& book_;
  const Names& names_;
  Store& store_;
  std::uint64_t secret_;

  Occasion occasion_;
  std::vector<Update>* updates_ = nullptr;
  std::map<std::string, Player> previewed_;  ///< Copies of the players that a preview has paid so far.

  Entry entry_;  ///< Reused, as is the next, so that a command allocates nothing here.
  ByteWriter scratch_;
};

Error id_conflict(std::string_view id);

}  // namespace coffer
