#include "cli/line_reader.hpp"

#include <cerrno>
#include <system_error>
#include <utility>

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include "core/text.hpp"

namespace coffer {
namespace {

constexpr std::size_t chunk_bytes = std::size_t{64} << 10U;

std::string_view trimmed(std::string_view text) {
  text = without_byte_order_mark(text);
  return text.substr(0, text.find_last_not_of(" \t\r") + 1);
}

}  // namespace

LineReader::LineReader(std::string path, std::size_t longest_line)
    : path_(std::move(path)),
      longest_line_(longest_line),
      descriptor_(path_ == "-" ? STDIN_FILENO : ::open(path_.c_str(), O_RDONLY | O_CLOEXEC)) {
  if (descriptor_ < 0) {
    throw std::system_error(errno, std::generic_category(), "cannot read " + path_);
  }
}

LineReader::~LineReader() {
  if (path_ != "-") {
    ::close(descriptor_);
  }
}

std::optional<Line> LineReader::next(bool may_wait) {
  while (!has_ended_ || start_ < buffer_.size()) {
    const std::size_t end = buffer_.find('\n', start_ + searched_);
    if (end == std::string::npos) {
      if (!may_wait && !is_ready()) {
        break;
      }
      read_more();
      continue;
    }
    const std::string_view text = trimmed(std::string_view(buffer_).substr(start_, end - start_));
    start_ = end + 1;
    searched_ = 0;
    ++number_;
    if (std::exchange(is_skipping_, false) || text.size() > longest_line_) {
      return Line{{}, number_, true};
    }
    if (!text.empty()) {
      return Line{text, number_};
    }
  }
  return std::nullopt;
}

bool LineReader::is_ready() const {
  pollfd request{descriptor_, POLLIN, 0};
  return ::poll(&request, 1, 0) > 0;
}

void LineReader::read_more() {
  buffer_.erase(0, std::exchange(start_, 0));
  if (buffer_.size() > longest_line_ + chunk_bytes) {
    is_skipping_ = true;
    buffer_.clear();
  }
  searched_ = buffer_.size();
  buffer_.resize(searched_ + chunk_bytes);
  const ssize_t count = ::read(descriptor_, buffer_.data() + searched_, chunk_bytes);
  if (count < 0 && errno != EINTR) {
    throw std::system_error(errno, std::generic_category(), "cannot read " + path_);
  }
  buffer_.resize(searched_ + std::max<ssize_t>(count, 0));
  if (count == 0) {
    has_ended_ = true;
    buffer_ += '\n';  // The last line may lack its ending.
  }
}

}  // namespace coffer
