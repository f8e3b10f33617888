// The store of a data file: a batch is one transaction over the books.
#include "core/prefetch.hpp"
#include "store/sqlite/books.hpp"
#include "store/sqlite/data_file.hpp"
#include "store/sqlite/open.hpp"
#include "store/thread_worker.hpp"

namespace coffer::storage::sqlite {
namespace {

// Of the memory allowed, SQLite's pages get a sixteenth and the books thirteen. The rest is for a batch's
// buffers and for the gaps in the heap.
constexpr std::size_t shares = 16;
constexpr std::size_t book_shares = 13;

// A game that submits in every frame never pays for waking the worker.
constexpr int worker_naps = 100;

class SqliteStore final : public Store {
 public:
  SqliteStore(const std::string& path, Names& names, std::size_t memory_bytes)
      : path_(path),
        names_(names),
        book_bytes_(memory_bytes / shares * book_shares),
        file_(path, Role::store, IfMissing::create, memory_bytes / shares) {
    file_.begin_reading();
    recover();
    file_.roll_back();
    file_.adopt();
  }

  bool begin_at_once() noexcept override {
    attempt([&] {
      file_.begin_writing(Patience::none);
      is_in_batch_ = books_ && file_.version() == version_;
    });
    if (!is_in_batch_) {
      file_.roll_back();
    }
    return is_in_batch_;
  }

  void load(std::span<Lookup> lookups) override {
    about_data(path_, [&] {
      if (!is_in_batch_) {
        begin_batch();
      }
      books_->load(lookups);
    });
  }

  /// By its turn in a large batch, a player has left the processor's nearest caches again.
  void expect(std::span<const Lookup> lookups) const override {
    if (lookups.size() > 2) {
      prefetch(static_cast<const CachedPlayer&>(*lookups[2].account));
      prefetch_contents(static_cast<const CachedPlayer&>(*lookups[1].account));
    }
  }

  std::optional<Entry> recall(const Account& account, Caller caller, std::string_view id) override {
    return about_data(path_, [&] { return books_->recall(account, caller, id); });
  }

  std::optional<HistoryPage> history(const Account& account, std::uint64_t cursor,
                                     std::size_t limit) override {
    return about_data(
        path_, [&] { return books_->journal().history(static_cast<const Chain&>(account), cursor, limit); });
  }

  void append(Account& account, const Entry& entry) override { books_->append(account, entry); }

  void commit() override {
    if (!is_in_batch_) {
      return;
    }
    about_data(path_, [&] {
      books_->write();
      file_.commit();
    });
    is_in_batch_ = false;
  }

  void abandon() noexcept override {
    books_.reset();
    file_.roll_back();
    is_in_batch_ = false;
    ++generation_;
  }

  [[nodiscard]] std::uint64_t generation() const override { return generation_; }

  Worker& worker() override { return worker_; }

 private:
  /// Takes the write lock at once, so that no tool can change a player between `load` and `commit`.
  void begin_batch() {
    file_.begin_writing();
    if (books_ && file_.version() != version_) {
      books_.reset();
      ++generation_;
    }
    if (!books_) {
      recover();
    }
    is_in_batch_ = true;
  }

  void recover() {
    version_ = file_.version();
    books_ = std::make_unique<Books>(file_.connection(), names_, book_bytes_);
  }

  std::string path_;
  Names& names_;
  std::size_t book_bytes_;
  DataFile file_;
  std::unique_ptr<Books> books_;
  std::uint64_t version_ = 0;
  std::uint64_t generation_ = 0;
  bool is_in_batch_ = false;
  ThreadWorker worker_{worker_naps};  ///< Last, so that its task ends before anything it uses.
};

}  // namespace

std::unique_ptr<Store> open_store(const std::string& path, Names& names, std::size_t memory_bytes) {
  return about_data(path, [&] { return std::make_unique<SqliteStore>(path, names, memory_bytes); });
}

}  // namespace coffer::storage::sqlite
