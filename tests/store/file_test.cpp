// Real files: what is refused, and the tools beside a live store.
#include <filesystem>
#include <fstream>
#include <sstream>

#include <gmock/gmock.h>

#include "coffer/coffer.hpp"
#include "core/guard.hpp"
#include "store/sqlite/checksum_vfs.hpp"
#include "store/sqlite/connection.hpp"
#include "stored_game.hpp"
#include "support/faulty_vfs.hpp"

namespace coffer::test {
namespace {

namespace fs = std::filesystem;
using storage::sqlite::Connection;
using testing::AllOf;
using testing::Contains;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

std::string contents(const std::string& path) {
  std::ostringstream bytes;
  bytes << std::ifstream(path, std::ios::binary).rdbuf();
  return bytes.str();
}

class Files : public StoredGame {
 protected:
  void overwrite(const std::string& bytes) { std::ofstream(path, std::ios::binary) << bytes; }

  /// Changes the tables and keeps the pages' checksums right, as a bug would.
  void tamper(const std::string& sql) {
    const storage::sqlite::ChecksumVfs vfs;
    Connection(path, SQLITE_OPEN_READWRITE, vfs.name()).execute(sql);
  }

  void expect_refused(const char* cause) {
    const std::string before = contents(path);
    EXPECT_THAT(error_of([&] { open_store(path, names, ample_memory); }),
                AllOf(HasSubstr(path), HasSubstr(cause)));
    EXPECT_THAT(error_of([&] { ledger(); }), AllOf(HasSubstr(path), HasSubstr(cause)));
    EXPECT_TRUE(contents(path) == before);
  }
};

TEST_F(Files, AreReadWithOtherNames) {
  store = open_store(path, names, 0);
  Entry entry;
  entry.player = "ann";
  entry.changes.push_back({Key(Kind::balance, names.intern("coins")), 0, 5});
  append(*store, entry);
  store->commit();
  Names others;
  others.intern("gems");
  const Key coins(Kind::balance, others.intern("coins"));
  EXPECT_EQ(open_ledger(path, others)->account("ann").facts.get(coins), 5);
}

TEST_F(Files, NeedAPlainUsablePath) {
  EXPECT_THAT(error_of([&] { open_store("", names, 0); }), HasSubstr("empty"));
  EXPECT_THAT(error_of([&] { open_store(path + "/missing", names, 0); }), HasSubstr(path));
  EXPECT_THAT(error_of([&] { open_store(folder.string(), names, 0); }), HasSubstr("unable to open"));
  FaultyVfs disk;
  open_store("file:game?mode=memory", names, 0);
  EXPECT_THAT(disk.contents("./file:game?mode=memory"), Not(IsEmpty()));
}

TEST_F(Files, OfOtherProgramsAreLeftAlone) {
  for (const std::string& text : {std::string("x"), std::string("coins = 5\n"), std::string(8192, '\0')}) {
    overwrite(text);
    expect_refused("not a Coffer data file");
  }
  overwrite("");
  Connection(path, SQLITE_OPEN_READWRITE).execute("CREATE TABLE saves(coins)");
  expect_refused("another program's");
  EXPECT_EQ(std::distance(fs::directory_iterator(folder), {}), 1);
}

TEST_F(Files, OfANewerFormatAreLeftAlone) {
  open_store(path, names, 0);
  {
    const Connection newer(path, SQLITE_OPEN_READWRITE);
    sqlite3_db_config(newer.handle(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, nullptr);
    newer.execute("PRAGMA user_version = 2");
  }
  expect_refused("newer version");
  Connection(path, SQLITE_OPEN_READWRITE).execute("PRAGMA wal_checkpoint");
  expect_refused("newer version");
}

TEST_F(Files, CutShortAreLeftAlone) {
  fill();
  store.reset();
  const std::string whole = contents(path);
  for (const std::size_t size : {std::size_t{50}, std::size_t{100}, std::size_t{4096}, whole.size() / 2,
                                 whole.size() - 4096, whole.size() - 1}) {
    SCOPED_TRACE(size);
    overwrite(whole.substr(0, size));
    expect_refused("cut short");
  }
}

TEST_F(Files, NeverReadAFlippedBitAsAnotherValue) {
  FaultyVfs disk;
  store = open_store(path, names, scant_memory);
  for (int batch = 0; batch < 5; ++batch) {
    model.play(*store, 30, 20);
    store->commit();
  }
  store.reset();
  const std::string whole = disk.contents(path);
  for (std::size_t offset = 0; offset < whole.size(); offset += offset < 100 ? 1 : 211) {
    SCOPED_TRACE(offset);
    std::string flipped = whole;
    flipped[offset] = static_cast<char>(flipped[offset] ^ 1 << offset % 8);
    disk.set_contents(path, flipped);
    error_of([&] { EXPECT_EQ(model.difference_from(*open_store(path, names, ample_memory)), ""); });
    error_of([&] { EXPECT_THAT(ledger()->audit().problems, Not(IsEmpty())); });
    ASSERT_TRUE(disk.contents(path) == flipped);
  }
}

TEST_F(Files, NeverReadAWipedSectorAsAnotherValue) {
  FaultyVfs disk;
  fill();
  store.reset();
  const std::string whole = disk.contents(path);
  for (std::size_t page_end = 4096; page_end <= whole.size(); page_end += 4096) {
    SCOPED_TRACE(page_end);
    disk.set_contents(path, std::string(whole).replace(page_end - 512, 512, 512, '\0'));
    error_of([&] { EXPECT_EQ(model.difference_from(*open_store(path, names, ample_memory)), ""); });
  }
}

TEST_F(Files, SurviveBeingReadByAnotherProgramAfterACrash) {
  FaultyVfs disk;
  fill();
  store.reset();
  fill();
  disk.kill();
  store.reset();
  EXPECT_GT(Connection(path, SQLITE_OPEN_READWRITE).number("SELECT count(*) FROM players"), 0U);
  ASSERT_THAT(disk.contents(path + "-wal"), IsEmpty());
  EXPECT_EQ(model.difference_from(*open_store(path, names, ample_memory)), "");
  EXPECT_THAT(ledger()->audit().problems, IsEmpty());
}

TEST_F(Files, HaveOneStoreAtATime) {
  fill();
  const std::string link = (folder / "link.db").string();
  fs::create_symlink(path, link);
  EXPECT_THAT(error_of([&] { open_store(path, names, 0); }), HasSubstr("in use"));
  EXPECT_THAT(error_of([&] { open_store(link, names, 0); }), HasSubstr("in use"));
  store.reset();
  EXPECT_EQ(model.difference_from(*open_store(link, names, 0)), "");
}

TEST_F(Files, NameThePlayerWhoseRecordIsDamaged) {
  fill();
  store.reset();
  tamper("UPDATE players SET record = substr(record, 2) WHERE name = 'player<0>'");
  store = open_store(path, names, ample_memory);
  EXPECT_EQ(blamed_by([&] { load(*store, "player<0>"); }), "player<0>");
  store->abandon();
  EXPECT_EQ(load(*store, "player<1>").facts, model.players().at("player<1>").facts);
}

TEST_F(Files, ThatAreMendedStartTheirSubscribers) {
  Instant now{std::chrono::years(50)};
  const auto open = [&] {
    return *Engine::open(*Economy::parse("[currency.coins]"), {.data = path, .clock = [&] { return now; }});
  };
  std::vector<Request> enough_for_a_record(600, {"ana", Grant{{{"coins", 1}}}});
  for (int id = 0; Request& request : enough_for_a_record) {
    request.options.id = std::to_string(++id);
  }
  open().run_all(enough_for_a_record);
  tamper("UPDATE players SET record = CAST(x'00' || record AS BLOB)");

  Engine engine = open();
  std::vector<Amount> heard;
  const auto hud = engine.subscribe(
      {"ana"}, [&](const Event& event) { heard.push_back(std::get<BalanceSet>(event).balance); });
  const auto wait = [&](int seconds) {
    for (; seconds > 0; --seconds) {
      now += std::chrono::seconds(1);
      engine.flush();
    }
  };
  wait(90);  // A second try fails, so the third comes two minutes after it.
  EXPECT_TRUE(engine.run("bo", Enroll{}));
  tamper("UPDATE players SET record = substr(record, 2) WHERE name = 'ana'");
  wait(80);
  EXPECT_THAT(heard, IsEmpty());
  wait(20);
  EXPECT_THAT(heard, Contains(600));
}

TEST_F(Files, NameThePlayerWhoseEntryIsDamaged) {
  fill();
  store.reset();
  tamper("UPDATE journal SET entries = zeroblob(length(entries)) WHERE position = 1");
  store = open_store(path, names, ample_memory);
  const Account& account = load(*store, "player<0>");
  EXPECT_EQ(blamed_by([&] { store->history(account, 0, SIZE_MAX); }), "player<0>");
}

TEST_F(Files, CannotBeDatabases) {
  const std::string url = "postgresql://ana:secret@127.0.0.1/game";
  const auto is_refusal = AllOf(HasSubstr("PostgreSQL"), Not(HasSubstr("secret")));
  EXPECT_THAT(error_of([&] { open_store(url, names, 0); }), is_refusal);
  EXPECT_THAT(error_of([&] { open_ledger(url, names); }), is_refusal);
}

using Tools = Files;

TEST_F(Tools, CreateAFileOnlyWhenAsked) {
  EXPECT_THAT(error_of([&] { ledger(); }), HasSubstr(path));
  EXPECT_TRUE(fs::is_empty(folder));
  EXPECT_EQ(open_ledger(path, names, IfMissing::create)->audit().players, 0U);
}

TEST_F(Tools, AuditFindsWhatWasTamperedWith) {
  fill();
  store.reset();
  EXPECT_THAT(ledger()->audit().problems, IsEmpty());
  const std::string whole = contents(path);
  const std::vector<std::pair<std::string, std::string>> cases = {
      {"DELETE FROM ids WHERE hash = (SELECT max(hash) FROM ids)", "the ids"},
      {"DELETE FROM journal WHERE position = 1", "gap"},
      {"DELETE FROM players", "no record"},
      {"UPDATE players SET name = 'thief' WHERE number = 1", "no entries"},
      {"UPDATE players SET record = (SELECT record FROM players WHERE number = 2)", "checksum"},
      {"UPDATE progress SET mark = 1e9", "mark"},
  };
  for (const auto& [sql, problem] : cases) {
    overwrite(whole);
    tamper(sql);
    EXPECT_THAT(ledger()->audit().problems, Contains(HasSubstr(problem))) << sql;
  }
}

TEST_F(Tools, LeaveNoBackupOfDamage) {
  fill();
  store.reset();
  std::string bytes = contents(path);
  bytes.back() = static_cast<char>(~bytes.back());
  overwrite(bytes);
  EXPECT_THAT(error_of([&] { ledger()->backup((folder / "copy.db").string()); }), HasSubstr("damaged"));
  EXPECT_EQ(std::distance(fs::directory_iterator(folder), {}), 2);  // The file and its lock.
}

TEST_F(Tools, EraseAPlayerFromEveryByte) {
  fill();
  std::vector<std::string> erased = {"nobody", "player<0>"};
  std::uint64_t entries = 0;
  for (const auto& [name, expected] : model.players()) {
    if (name.ends_with("0>") || name.ends_with("5>")) {
      erased.push_back(name);
      entries += expected.entries.size();
    }
  }
  const Erasure erasure = ledger()->erase(erased);
  EXPECT_EQ(erasure.players, erased.size() - 2);
  EXPECT_EQ(erasure.entries, entries);
  const std::string bytes = contents(path) + contents(path + "-wal") + contents(path + "-shm");
  for (const std::string& name : erased) {
    EXPECT_EQ(bytes.find(name), std::string::npos) << name;  // The model's ids and reasons contain it too.
    model.forget(name);
  }
  EXPECT_EQ(model.difference_from(*store), "");
  EXPECT_THAT(ledger()->audit().problems, IsEmpty());
}

}  // namespace
}  // namespace coffer::test
