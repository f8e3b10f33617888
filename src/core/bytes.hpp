// The few encodings that records and fingerprints are built from.
#pragma once

#include <algorithm>
#include <concepts>
#include <cstdint>
#include <string>
#include <string_view>

#include <boost/endian/conversion.hpp>

#include "core/guard.hpp"
#include "core/inline.hpp"

namespace coffer {

/// Encodes into room that is known to be enough, so that several values share one check for it.
class BytePen {
 public:
  /// The most that one value takes, besides the bytes of a text.
  static constexpr std::size_t longest_value = 10;

  explicit BytePen(char* room) : next_(room) {}

  void raw(std::string_view bytes) { next_ = std::copy_n(bytes.data(), bytes.size(), next_); }
  void byte(char value) { *next_++ = value; }

  /// Seven bits a byte, lowest first.
  void number(std::uint64_t value) {
    for (; value >= 0x80; value >>= 7U) {
      byte(static_cast<char>(value | 0x80U));
    }
    byte(static_cast<char>(value));
  }

  /// As `number`, with the sign in the lowest bit.
  void signed_number(std::int64_t value) {
    number(static_cast<std::uint64_t>(value) << 1U ^ (value < 0 ? UINT64_MAX : 0));
  }

  /// Every byte of `value`, lowest first.
  template <class Unsigned>
  void fixed(Unsigned value) {
    boost::endian::native_to_little_inplace(value);
    raw({reinterpret_cast<const char*>(&value), sizeof value});
  }

  void text(std::string_view value) {
    number(value.size());
    raw(value);
  }

  [[nodiscard]] char* next() const { return next_; }

 private:
  char* next_;
};

/// A growing run of bytes. Unlike `std::string`, its appends are inlined.
class ByteWriter {
 public:
  /// Appends what `write` does with a pen: at most `values` values, whose texts have `text_bytes` in all.
  template <class Write>
  COFFER_INLINE void append(std::size_t values, std::size_t text_bytes, Write write) {
    char* const start = room_for(values * BytePen::longest_value + text_bytes);
    BytePen pen(start);
    write(pen);
    grow(static_cast<std::size_t>(pen.next() - start));
  }

  // One value, as `BytePen` writes it.
  void raw(std::string_view bytes) {
    append(0, bytes.size(), [&](BytePen& pen) { pen.raw(bytes); });
  }
  COFFER_INLINE void byte(char value) {
    append(0, 1, [&](BytePen& pen) { pen.byte(value); });
  }
  void number(std::uint64_t value) {
    append(1, 0, [&](BytePen& pen) { pen.number(value); });
  }
  void signed_number(std::int64_t value) {
    append(1, 0, [&](BytePen& pen) { pen.signed_number(value); });
  }
  void fixed(std::unsigned_integral auto value) {
    append(1, 0, [&](BytePen& pen) { pen.fixed(value); });
  }
  void text(std::string_view value) {
    append(1, value.size(), [&](BytePen& pen) { pen.text(value); });
  }

  /// Space for `count` more bytes, of which `grow` keeps those that were filled.
  COFFER_INLINE char* room_for(std::size_t count) {
    if (size_ + count > buffer_.size()) [[unlikely]] {
      enlarge(size_ + count);
    }
    return buffer_.data() + size_;
  }

  void grow(std::size_t count) { size_ += count; }
  void shrink(std::size_t count) { size_ -= count; }
  void clear() { size_ = 0; }
  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] std::string_view bytes() const { return {buffer_.data(), size_}; }

 private:
  void enlarge(std::size_t least);

  std::string buffer_;
  std::size_t size_ = 0;
};

/// Reads what `ByteWriter` wrote. Throws `StorageError` rather than pass the end.
class ByteReader {
 public:
  explicit ByteReader(std::string_view bytes) : rest_(bytes) {}

  std::string_view raw(std::uint64_t count) {
    if (count > rest_.size()) {
      throw StorageError("a stored record is damaged: it ends too soon");
    }
    const std::string_view bytes(rest_.data(), static_cast<std::size_t>(count));
    rest_.remove_prefix(bytes.size());
    return bytes;
  }

  std::uint64_t number() {
    std::uint64_t value = 0;
    for (unsigned shift = 0; shift < 64; shift += 7) {
      const auto part = fixed<std::uint8_t>();
      value |= std::uint64_t{part & 0x7FU} << shift;
      if (part < 0x80) {
        return value;
      }
    }
    throw StorageError("a stored record is damaged: a number has no end");
  }

  std::int64_t signed_number() {
    const std::uint64_t bits = number();
    return static_cast<std::int64_t>(bits >> 1U ^ ((bits & 1U) != 0 ? UINT64_MAX : 0));
  }

  template <class Unsigned>
  Unsigned fixed() {
    Unsigned value = 0;
    raw(sizeof value).copy(reinterpret_cast<char*>(&value), sizeof value);
    return boost::endian::little_to_native(value);
  }

  std::string_view text() { return raw(number()); }

  [[nodiscard]] std::string_view rest() const { return rest_; }

 private:
  std::string_view rest_;
};

}  // namespace coffer
