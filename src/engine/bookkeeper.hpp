// Runs rules on stored players, and turns what they do into journal entries.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "core/bytes.hpp"
#include "engine/accounts.hpp"
#include "game/worlds.hpp"

namespace coffer {

class Bookkeeper : public Treasury {
 public:
  /// With a `node` other than 0, joining a world is stored, so that a squad is in one place alone.
  Bookkeeper(const Economy& economy, const Names& names, Accounts& accounts, std::uint64_t secret,
             Amount node)
      : economy_(economy), names_(names), accounts_(accounts), secret_(secret), node_(node) {}

  /// Sets the time and the manner of the calls that follow.
  void begin(const Options& options);

  /// Runs a command that `changes_player` or `has_steps`, unless its id has an entry already.
  Result<Reply> change(Account& account, const Request& request, Worlds& worlds, bool is_id_taken);

  /// Answers a command that `reads_player`.
  Result<Reply> read(Account& account, const Command& command);

  Result<Statement> history(const Account& account, const History& history);

  /// The events after a cursor, or else a snapshot.
  PlayerNews news(Account& account, const Events& events);

  [[nodiscard]] bool stores_joins() const { return node_ != 0; }

  /// Stores that the player is in a world here, unless that is stored already.
  void claim(Account& account);

  /// False once the player has joined a world on another node, or was erased.
  [[nodiscard]] bool has_claim(const Account& account) const {
    return node_ == 0 || account.facts.get(Kind::node) == node_;
  }

  // In treasury.cpp.
  Strength strength_of(const std::string& player) override;
  Refusal check_zone(const std::string& player, const std::string& zone) override;
  Receipt pay(Payout& payout) override;

 private:
  [[nodiscard]] const Rulebook& book() const { return economy_.rulebook(); }

  // In steps.cpp.
  Result<Reply> run_steps(Account& account, const Request& request, Worlds& worlds, std::uint64_t meaning,
                          bool is_id_taken);
  Result<Reply> repeat_steps(const Account& account, const All& all, const Entry& head);

  /// Shortens a wait of over a day for the clock to catch up, with an entry of its own.
  void correct_clock(Account& account);

  /// Fills in what the entry says besides its effects.
  void label(Entry& entry, const Account& account, std::string_view op, std::string_view reason = {},
             Caller caller = Caller::host, std::string_view id = {}, std::uint64_t meaning = 0) const;

  /// Lets the draft stand, and appends its entry unless there is nothing to remember.
  void record(Account& account, Draft& draft, const Entry& entry);

  const Economy& economy_;
  const Names& names_;
  Accounts& accounts_;
  std::uint64_t secret_;
  Amount node_;

  Occasion occasion_;
  std::map<std::string, Player> previewed_;  ///< Copies of the players that a preview has paid so far.

  Entry entry_;  ///< Reused, as is the next, so that a command allocates nothing here.
  ByteWriter scratch_;
};

Error id_conflict(std::string_view id);

inline bool outranks_conflict(const Refusal& refusal) {
  return refusal && (refusal->code == Code::bad_request || refusal->code == Code::forbidden);
}

}  // namespace coffer
