#include "store/sqlite/player_table.hpp"

#include "store/sqlite/schema.hpp"

namespace coffer::storage::sqlite {

PlayerTable::PlayerTable(const Connection& connection, Names& names)
    : connection_(connection),
      names_(names),
      select_(connection, "SELECT number, record FROM players WHERE name = ?"),
      insert_(connection, "INSERT INTO players(name, record) VALUES(?, ?)"),
      update_(connection, "UPDATE players SET record = ? WHERE number = ?"),
      insert_id_(connection, "INSERT INTO ids VALUES(?, ?, ?)"),
      select_id_(connection, "SELECT position FROM ids WHERE player = ? AND hash = ?"),
      select_ids_(connection, "SELECT hash, position FROM ids WHERE player = ?") {}

void PlayerTable::read(PlayerRow& player) {
  if (Rows rows = select_.query(player.name); rows.next()) {
    player.number = rows.number(0);
    read_checkpoint(rows.bytes(1), player, names_);
  }
}

void PlayerTable::write(PlayerRow& player) {
  const bool is_tail_long = player.ids.tail.size() >= Ids::worth_spilling;
  if (player.number == 0) {
    write_checkpoint(record_, player, names_);
    insert_.run(player.name, Blob{record_.bytes()});
    player.number = static_cast<std::uint64_t>(sqlite3_last_insert_rowid(connection_.handle()));
    if (!is_tail_long) {
      return;
    }
  }
  if (is_tail_long) {
    spill(player);
  }
  write_checkpoint(record_, player, names_);
  update_.run(Blob{record_.bytes()}, player.number);
}

void PlayerTable::spill(PlayerRow& player) {
  Ids& ids = player.ids;
  if (const std::size_t words = IdFilter::words_for(ids.spilled + ids.tail.size());
      words > ids.filter.words.size()) {
    ids.filter.words.assign(words, 0);
    for (const IdPlace& place : spilled(player)) {
      ids.filter.add(place.hash());
    }
  }
  ids.spill([&](const IdPlace& place) {
    insert_id_.run(player.number, place.hash(), place.position());
    ids.filter.add(place.hash());
  });
}

std::vector<Position> PlayerTable::find_spilled(const PlayerRow& player, IdHash hash) {
  std::vector<Position> positions;
  for (Rows rows = select_id_.query(player.number, hash); rows.next();) {
    positions.push_back(rows.number(0));
  }
  return positions;
}

std::vector<IdPlace> PlayerTable::spilled(const PlayerRow& player) {
  std::vector<IdPlace> places;
  for (Rows rows = select_ids_.query(player.number); rows.next();) {
    places.emplace_back(static_cast<IdHash>(rows.number(0)), rows.number(1));
  }
  return places;
}

bool PlayerTable::is_empty() const {
  return connection_.number("SELECT EXISTS(SELECT 1 FROM players)") == 0;
}

std::vector<std::string> PlayerTable::names() const {
  std::vector<std::string> found;
  Statement select(connection_, "SELECT name FROM players");
  for (Rows rows = select.query(); rows.next();) {
    found.emplace_back(rows.bytes(0));
  }
  return found;
}

void PlayerTable::erase(const PlayerRow& player) {
  Statement(connection_, "DELETE FROM ids WHERE player = ?").run(player.number);
  Statement(connection_, "DELETE FROM players WHERE number = ?").run(player.number);
}

// `secure_delete` wipes a deleted cell and a freed page, but not the copies that splitting a page leaves.
void PlayerTable::rebuild() {
  connection_.execute("ALTER TABLE players RENAME TO old_players");
  connection_.execute(create_players_table);
  connection_.execute("INSERT INTO players SELECT * FROM old_players; DROP TABLE old_players");
}

}  // namespace coffer::storage::sqlite
