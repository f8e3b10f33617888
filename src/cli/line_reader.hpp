// Lines from a file or a pipe, read without waiting for more than is there.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace coffer {

struct Line {
  std::string_view text;  ///< Without its ending or a byte order mark. Valid until the next call.
  std::size_t number = 0;
  bool is_too_long = false;  ///< Then its text is dropped.
};

class LineReader {
 public:
  /// Reads `path`, or standard input for "-". Throws if it cannot.
  LineReader(std::string path, std::size_t longest_line);
  LineReader(const LineReader&) = delete;
  LineReader& operator=(const LineReader&) = delete;
  ~LineReader();

  /// The next line that is not blank, or nothing at the end.
  std::optional<Line> next() { return next(true); }

  /// As `next`, but also nothing when it would have to wait.
  std::optional<Line> next_waiting() { return next(false); }

 private:
  std::optional<Line> next(bool may_wait);
  [[nodiscard]] bool is_ready() const;
  void read_more();

  std::string path_;
  std::size_t longest_line_;
  int descriptor_;
  std::string buffer_;
  std::size_t start_ = 0;     ///< Of the next line.
  std::size_t searched_ = 0;  ///< How much of that line is known to have no ending.
  std::size_t number_ = 0;
  bool is_skipping_ = false;
  bool has_ended_ = false;
};

}  // namespace coffer
