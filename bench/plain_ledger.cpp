#include "plain_ledger.hpp"

#include <ctime>

#include "harness.hpp"

namespace coffer::bench {
namespace {

constexpr const char* schema = R"(
  PRAGMA locking_mode = EXCLUSIVE;
  PRAGMA journal_mode = WAL;
  PRAGMA synchronous = FULL;
  PRAGMA secure_delete = OFF;
  PRAGMA cache_size = -524288;
  CREATE TABLE wallet (player INTEGER PRIMARY KEY, coins INTEGER NOT NULL);
  CREATE TABLE inventory (player INTEGER, item INTEGER, count INTEGER NOT NULL, PRIMARY KEY (player, item)) WITHOUT ROWID;
  CREATE TABLE ledger (entry INTEGER PRIMARY KEY, player INTEGER, item INTEGER, price INTEGER, request TEXT, at INTEGER,
                       UNIQUE (player, request));
)";

sqlite3* create(const std::string& path) {
  sqlite3* database = nullptr;
  sqlite3_open_v2(path.c_str(), &database, SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_NOMUTEX,
                  nullptr);
  require(sqlite3_exec(database, schema, nullptr, nullptr, nullptr) == SQLITE_OK,
          "the baseline's tables are made");
  return database;
}

void step(sqlite3_stmt* statement) {
  if (sqlite3_step(statement) != SQLITE_DONE) {
    throw std::runtime_error(sqlite3_errmsg(sqlite3_db_handle(statement)));
  }
  sqlite3_reset(statement);
}

void bind_text(sqlite3_stmt* statement, int index, const std::string& text) {
  sqlite3_bind_text(statement, index, text.data(), static_cast<int>(text.size()), SQLITE_STATIC);
}

}  // namespace

PlainLedger::PlainLedger(const std::string& path, std::size_t batch)
    : database_(create(path), sqlite3_close) {
  // Large commits gain from rare checkpoints. Small ones gain from a short WAL, which is soon written over
  // rather than grown.
  sqlite3_wal_autocheckpoint(database_.get(), batch > 1 ? 50'000 : 1'000);
}

void PlainLedger::buy(std::span<const Purchase> purchases) {
  step(begin_.get());
  sqlite3_bind_int64(log_.get(), 5, std::time(nullptr));
  for (const Purchase& purchase : purchases) {
    const auto changes_a_row = [&](const Statement& statement) {
      sqlite3_bind_int64(statement.get(), 1, purchase.player_number);
      sqlite3_bind_int(statement.get(), 2, purchase.item);
      if (&statement != &give_) {
        sqlite3_bind_int64(statement.get(), 3, price_of(purchase.item));
      }
      step(statement.get());
      return sqlite3_changes(database_.get()) == 1;
    };
    bind_text(log_.get(), 4, purchase.id);
    if (changes_a_row(log_) && !(changes_a_row(pay_) && changes_a_row(give_))) {
      throw std::runtime_error("a player of the baseline could not pay");
    }
  }
  step(commit_.get());
}

Amount PlainLedger::spent() {
  const Statement sum = prepare(fmt::format("SELECT sum({} - coins) FROM wallet", starting_coins));
  require(sqlite3_step(sum.get()) == SQLITE_ROW, "the baseline's total is read");
  return sqlite3_column_int64(sum.get(), 0);
}

PlainLedger::Statement PlainLedger::prepare(const std::string& sql) {
  sqlite3_stmt* statement = nullptr;
  require(sqlite3_prepare_v2(database_.get(), sql.c_str(), -1, &statement, nullptr) == SQLITE_OK, sql);
  return {statement, sqlite3_finalize};
}

}  // namespace coffer::bench
