// The baseline: ordinary wallet, inventory and ledger tables, as durable as Coffer's file and tuned for
// speed.
#pragma once

#include <memory>
#include <span>
#include <string>

#include <sqlite3.h>

#include "purchases.hpp"

namespace coffer::bench {

class PlainLedger {
 public:
  /// It is tuned for transactions of `batch` purchases.
  PlainLedger(const std::string& path, std::size_t batch);

  /// Makes the purchases in one transaction. One whose id was seen before pays nothing.
  void buy(std::span<const Purchase> purchases);

  /// What has left all wallets.
  Amount spent();

 private:
  using Statement = std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)>;

  Statement prepare(const std::string& sql);

  std::unique_ptr<sqlite3, int (*)(sqlite3*)> database_;
  Statement begin_ = prepare("BEGIN");
  Statement commit_ = prepare("COMMIT");
  Statement log_ =
      prepare("INSERT OR IGNORE INTO ledger (player, item, price, request, at) VALUES (?1, ?2, ?3, ?4, ?5)");
  Statement pay_ = prepare("INSERT INTO wallet VALUES (?1, " + std::to_string(starting_coins) +
                           " - ?3) ON CONFLICT DO UPDATE SET coins = coins - ?3 WHERE coins >= ?3");
  Statement give_ =
      prepare("INSERT INTO inventory VALUES (?1, ?2, 1) ON CONFLICT DO UPDATE SET count = count + 1");
};

}  // namespace coffer::bench
