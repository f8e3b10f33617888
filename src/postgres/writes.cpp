#include "postgres/writes.hpp"

namespace coffer::storage::postgres {
namespace {

// Every change rewrites the tail, and every spill costs a row and a new record.
constexpr std::size_t longest_tail_bytes = 768;

// The newest entries stay, since other nodes and polling clients are about to ask for them.
constexpr std::size_t kept_tail_bytes = 256;

// One statement, because no timeout of the server's covers a node that freezes between two. A record that is
// null stays as it is, and a large one is then not even copied.
constexpr std::string_view write_batch = R"(
  WITH chunks AS (INSERT INTO coffer.chunks SELECT unnest($6::bytea[]), unnest($7::bigint[]), unnest($8::bytea[])),
       ids AS (INSERT INTO coffer.ids SELECT unnest($9::bytea[]), unnest($10::bigint[]), unnest($11::bigint[])),
       strangers AS (DELETE FROM coffer.players WHERE ctid = ANY($12::tid[]))
  UPDATE coffer.players old
  SET record = coalesce(new.record, old.record), tail_position = new.tail_position, sequence = new.sequence,
      tail = new.tail
  FROM (SELECT unnest($1::tid[]) address, unnest($2::bytea[]) record, unnest($3::bigint[]) tail_position,
               unnest($4::bigint[]) "sequence", unnest($5::bytea[]) tail) new
  WHERE old.ctid = new.address)";

}  // namespace

void Writes::add(PlayerRow& player) {
  if (player.sequence == 0) {
    strangers_.add(player.address);
  }
  if (player.sequence == player.stored_sequence) {
    return;
  }
  const Segment tail = player.tail.all();
  Position kept = tail.start;
  if (tail.bytes.size() > longest_tail_bytes) {
    kept = spill_entries(player);
    spill_ids(player);
    write_checkpoint(record_, player, names_);
    records_.add(record_.bytes());
  } else {
    records_.add_null();
  }
  addresses_.add(player.address);
  tail_positions_.add(kept);
  sequences_.add(player.sequence);
  tails_.add(tail.bytes.substr(kept - tail.start));
}

/// Returns where the entries that stay in the tail begin.
Position Writes::spill_entries(const PlayerRow& player) {
  const Segment tail = player.tail.all();
  Position kept = tail.start;
  while (tail.end() - kept > kept_tail_bytes) {
    kept += tail.frame_at(kept).size();
  }
  for (Position position = tail.start; position < kept;) {
    const Segment chunk = player.tail.segment_at(position);
    chunk_players_.add(player.name);
    chunk_positions_.add(position);
    chunk_entries_.add(chunk.bytes.substr(0, kept - position));
    position = chunk.end();
  }
  return kept;
}

void Writes::spill_ids(PlayerRow& player) {
  if (player.ids.tail.size() < Ids::worth_spilling) {
    return;
  }
  player.ids.spill([&](const IdPlace& place) {
    id_players_.add(player.name);
    id_hashes_.add(place.hash());
    id_positions_.add(place.position());
  });
}

void Writes::queue(Connection& connection) const {
  if (addresses_.size() + strangers_.size() == 0) {
    return;
  }
  connection.queue(write_batch,
                   {addresses_.bytes(), records_.bytes(), tail_positions_.bytes(), sequences_.bytes(),
                    tails_.bytes(), chunk_players_.bytes(), chunk_positions_.bytes(), chunk_entries_.bytes(),
                    id_players_.bytes(), id_hashes_.bytes(), id_positions_.bytes(), strangers_.bytes()});
}

}  // namespace coffer::storage::postgres
