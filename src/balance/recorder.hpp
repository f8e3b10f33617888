// One thread's notes on one persona, which it adds to the shared results now and then.
#pragma once

#include <array>
#include <mutex>
#include <vector>

#include "balance/results.hpp"
#include "economy/rulebook.hpp"

namespace coffer::balance {

/// The entry that a command was for. With no id, the player is only starting out.
struct Purpose {
  Sort sort = Sort::currency;
  Name id = Name::none;
};

/// What was gained and lost of a currency.
class Sums {
 public:
  void add(Amount change) {
    if (change > 0) {
      gained_ += static_cast<std::uint64_t>(change);
    } else {
      lost_ += static_cast<std::uint64_t>(-change);
    }
  }

  [[nodiscard]] Amount gained() const { return narrow(gained_); }
  [[nodiscard]] Amount lost() const { return narrow(lost_); }

 private:
  Wide gained_ = 0;
  Wide lost_ = 0;
};

/// What one or more threads add to.
class Scoreboard {
 public:
  Scoreboard(const Rulebook& book, std::string persona, Amount players, Amount days);

  /// Takes over what another board has on the same persona.
  void merge(const Scoreboard& other);

  /// The results, once every recorder has been flushed.
  PersonaResults finish();

 private:
  friend class Recorder;

  const Rulebook& book_;
  std::mutex mutex_;
  PersonaResults results_;
  std::vector<Flow> flows_;  ///< From each recorder, so one flow may be here several times.
};

class Recorder {
 public:
  explicit Recorder(Scoreboard& board);

  [[nodiscard]] Day& day(Amount index) const { return board_.results_.days[index]; }
  [[nodiscard]] std::size_t milestone_count() const { return board_.results_.milestones.size(); }
  [[nodiscard]] Milestone& milestone(std::size_t index) const { return board_.results_.milestones[index]; }

  /// The index of the milestone of a zone, or of the goods called `id`.
  [[nodiscard]] std::size_t milestone_of(Name id, bool is_zone = false) const {
    return (is_zone ? zone_milestones_ : goods_milestones_)[index_of(id)];
  }

  /// Adds `value` to one of the shared distributions, by the next `flush`.
  void sample(Distribution& into, Amount value) {
    samples_[sample_count_].into = &into;
    samples_[sample_count_].value = value;
    if (++sample_count_ == most_samples) {
      flush_samples();
    }
  }

  /// Where a purpose's flows are summed, by the currency's index. It is valid as long as the recorder.
  Sums* flows_of(Purpose purpose);

  /// Hands over all that was noted. It is the recorder's last act.
  void flush();

 private:
  static constexpr std::size_t most_samples = 4096;

  struct Sample {
    Distribution* into;
    Amount value;
  };

  void flush_samples();

  Scoreboard& board_;
  std::vector<std::size_t> goods_milestones_;  ///< By name.
  std::vector<std::size_t> zone_milestones_;
  std::vector<Sample> samples_{most_samples};
  std::size_t sample_count_ = 0;
  std::array<std::vector<std::vector<Sums>>, sort_keys.size()> flows_;  ///< By sort, name and currency.
};

}  // namespace coffer::balance
