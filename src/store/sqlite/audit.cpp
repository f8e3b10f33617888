#include "store/sqlite/audit.hpp"

#include <boost/unordered/unordered_flat_map.hpp>

#include "store/sqlite/books.hpp"

namespace coffer::storage::sqlite {
namespace {

/// Stands for a set of ids whatever their order, so that ten million need not be held to be compared.
struct IdDigest {
  std::uint64_t count = 0;
  std::uint64_t sum = 0;

  void add(const IdPlace& place) {
    ++count;
    sum += hash_bytes({reinterpret_cast<const char*>(&place), sizeof place});
  }

  bool operator==(const IdDigest&) const = default;
};

struct Recomputed : Chain {
  IdDigest ids;
  bool is_served = false;
};

class Auditor {
 public:
  Auditor(const Connection& connection, Names& names) : connection_(connection), names_(names) {}

  Audit run() {
    attempt([&] { check_pages(); });
    // Against part of a journal, every player would differ.
    if (attempt([&] { replay_journal(); })) {
      attempt([&] { compare_players(); });
    }
    report_.players = recomputed_.size();
    return std::move(report_);
  }

 private:
  template <class Check>
  bool attempt(Check&& check) {
    try {
      check();
      return true;
    } catch (const StorageError& error) {
      add_problem(error.what());
      return false;
    }
  }

  void add_problem(std::string problem) {
    if (report_.problems.size() < Audit::most_problems) {
      report_.problems.push_back(std::move(problem));
    }
  }

  void add_problem(const std::string& player, const std::string& problem) {
    add_problem("player \"" + player + "\": " + problem);
  }

  void check_pages() {
    Statement check(connection_, "PRAGMA integrity_check");
    for (Rows rows = check.query(); rows.next();) {
      if (rows.bytes(0) != "ok") {
        add_problem("SQLite reports: " + std::string(rows.bytes(0)));
      }
    }
  }

  void replay_journal() {
    JournalTable(connection_, names_).scan(first_position, [&](const Segment& row) {
      for (Position position = row.start; position < row.end();) {
        const Frame frame = row.frame_at(position);
        position += frame.size();
        replay(frame);
      }
    });
  }

  void replay(const Frame& frame) {
    if (frame.is_erased()) {
      ++report_.erased_entries;
      return;
    }
    ++report_.entries;
    frame.read(entry_, names_);
    Recomputed& player = recomputed_[entry_.player];
    player.name = entry_.player;
    if (!player.follow(frame, entry_)) {
      add_problem(player.name,
                  "entry " + std::to_string(player.sequence) + " does not follow from the one before");
    }
    if (!entry_.id.empty()) {
      player.ids.add({hash_id(entry_.id), frame.position()});
      ++report_.ids;
    }
  }

  void compare_players() {
    Books books(connection_, names_, 0);
    for (const std::string& name : books.player_names()) {
      const auto expected = recomputed_.find(name);
      if (expected == recomputed_.end()) {
        add_problem(name, "has a record but no entries");
        continue;
      }
      expected->second.is_served = true;
      attempt([&] { compare(books, books.peek(name), expected->second); });
    }
    for (const auto& [name, player] : recomputed_) {
      report_.facts += player.facts.all().size();
      if (!player.is_served) {
        add_problem(name, "has entries but no record");
      }
    }
  }

  void compare(Books& books, const PlayerRow& served, const Recomputed& expected) {
    if (served.head != expected.head || served.sequence != expected.sequence) {
      add_problem(served.name, "the record is not of the newest entry");
    }
    if (served.facts != expected.facts) {
      add_problem(served.name, "the record's values differ from the journal's");
    }
    IdDigest findable;
    for (const IdPlace& place : served.ids.tail) {
      findable.add(place);
    }
    for (const IdPlace& place : books.players().spilled(served)) {
      if (served.ids.filter.may_hold(place.hash())) {
        findable.add(place);
      }
    }
    if (findable != expected.ids) {
      add_problem(served.name, "the ids that can be found differ from the journal's");
    }
  }

  const Connection& connection_;
  Names& names_;
  boost::unordered_flat_map<std::string, Recomputed, TextHash> recomputed_;
  Entry entry_;
  Audit report_;
};

}  // namespace

Audit audit_file(const Connection& connection, Names& names) {
  return Auditor(connection, names).run();
}

}  // namespace coffer::storage::sqlite
