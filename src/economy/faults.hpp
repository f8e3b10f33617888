// Everything that is wrong with an economy file, gathered so that it can be shown at once.
#pragma once

#include <cstdint>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace coffer {

/// Where something is written. Both count from 1, and columns count characters.
struct Place {
  std::uint32_t line = 1;
  std::uint32_t column = 1;

  auto operator<=>(const Place&) const = default;
};

/// The bytes of the first character of `text`.
std::string_view first_character(std::string_view text);

class Faults {
 public:
  /// Records a fault. It is left out of the report if `subject` is excused, before or after.
  void add(Place place, std::string message, std::string_view subject = {});

  /// Says that `subject` may be defined in a part that could not be read, whose own fault is enough.
  void excuse(std::string_view subject);

  [[nodiscard]] std::size_t count() const { return count_; }

  /// The faults by position, each with its line of `text` and a caret.
  [[nodiscard]] std::string report(std::string_view file_name, std::string_view text) const;

 private:
  struct Fault {
    Place place;
    std::string message;
    std::string subject;
  };

  std::vector<Fault> faults_;
  std::set<std::string, std::less<>> excused_;
  std::size_t count_ = 0;  ///< With those too many to keep.
};

}  // namespace coffer
