// The players' checkpoints, and the index of their older ids.
#pragma once

#include "store/checkpoint.hpp"
#include "store/sqlite/connection.hpp"

namespace coffer::storage::sqlite {

struct PlayerRow : Checkpoint {
  std::uint64_t number = 0;  ///< Zero until the player has a row.
};

class PlayerTable {
 public:
  PlayerTable(const Connection& connection, Names& names);

  /// Fills in a player who has only a name, if there is a row.
  void read(PlayerRow& player);

  /// Writes the player's row, first moving a long tail of ids to the index.
  void write(PlayerRow& player);

  /// Where the player's spilled ids with this hash are.
  std::vector<Position> find_spilled(const PlayerRow& player, IdHash hash);

  /// All of the player's spilled ids.
  std::vector<IdPlace> spilled(const PlayerRow& player);

  [[nodiscard]] bool is_empty() const;

  /// Everyone who has a row.
  [[nodiscard]] std::vector<std::string> names() const;

  /// Deletes the player's row and ids. The name may linger in unused space until `rebuild`.
  void erase(const PlayerRow& player);

  /// Moves the rows to fresh pages and wipes the old ones.
  void rebuild();

 private:
  void spill(PlayerRow& player);

  const Connection& connection_;
  Names& names_;
  Statement select_;
  Statement insert_;
  Statement update_;
  Statement insert_id_;
  Statement select_id_;
  Statement select_ids_;
  ByteWriter record_;
};

}  // namespace coffer::storage::sqlite
