// Keeps track of one table's keys while they are read, to say at the end which are unknown or missing.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "economy/keys.hpp"
#include "economy/node.hpp"

namespace coffer {

/// Excuses the ids that `node` might have defined, had it been readable.
void excuse_contents(const Node& node, Faults& faults);

class Tally {
 public:
  /// `given` are the keys of `table` to account for. Messages call the table `title`; the file has none.
  Tally(const Node& table, std::span<const Node> given, std::string_view title, Faults& faults)
      : table_(table), given_(given), title_(title), faults_(faults) {}

  /// Notes that a key is known, and returns its value or null. Faults until the next call count as its own.
  const Node* declare(About about);

  [[nodiscard]] const Node* find(std::string_view key) const;

  /// As `Keys::refuse`. It waits for `finish`, when it is known which keys were misspelt.
  void refuse(std::initializer_list<std::string_view> keys, std::string message, std::string_view subject);

  void finish();

 private:
  struct Known {
    About about;
    const Node* value = nullptr;
    bool is_at_fault = false;
  };

  struct Clash {
    std::vector<std::string_view> keys;
    std::string message;
    std::string subject;
  };

  void close_last_key();
  void report_unknown(const Node& node);
  void report(const Clash& clash);

  const Node& table_;
  std::span<const Node> given_;
  std::string_view title_;
  Faults& faults_;
  std::vector<Known> known_;
  std::vector<Clash> clashes_;
  std::size_t faults_before_last_key_ = 0;
};

}  // namespace coffer
