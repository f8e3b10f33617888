// Writes JSON straight into a buffer, with no tree in between.
#pragma once

#include <memory>
#include <string_view>

#include "core/bytes.hpp"

namespace coffer {

/// Every value is followed by a comma, which the end of its table, list or line replaces.
class JsonWriter {
 public:
  JsonWriter();
  ~JsonWriter();

  void begin_table() { out_.byte('{'); }
  void begin_list() { out_.byte('['); }
  void end_table() { close('}'); }
  void end_list() { close(']'); }
  void end_line() {
    close('\n');
    out_.shrink(1);
  }

  /// A key of our own, which needs no escapes. Inlined with a constant name, it is a few stores.
  COFFER_INLINE JsonWriter& field(std::string_view name) {
    BytePen pen(out_.room_for(name.size() + 3));
    pen.byte('"');
    pen.raw(name);
    pen.raw("\":");
    out_.grow(name.size() + 3);
    return *this;
  }

  /// A key from a user.
  JsonWriter& key(std::string_view name) {
    quoted(name, ':');
    return *this;
  }

  void text(std::string_view value) { quoted(value, ','); }
  void number(std::int64_t value);
  void decimal(double value);
  void boolean(bool value) { literal(value ? "true" : "false"); }

  /// A value that is JSON already.
  void literal(std::string_view json) {
    out_.append(0, json.size() + 1, [&](BytePen& pen) {
      pen.raw(json);
      pen.byte(',');
    });
  }

  [[nodiscard]] std::string_view bytes() const { return out_.bytes(); }

  /// What was written, as one value: without the comma after it.
  [[nodiscard]] std::string_view value() const { return bytes().substr(0, out_.size() - 1); }

  void clear() { out_.clear(); }

 private:
  struct Escaper;

  void quoted(std::string_view value, char after);
  void escaped(std::string_view value, char after);

  void close(char ending) {
    out_.shrink(out_.bytes().ends_with(',') ? 1 : 0);
    out_.append(0, 2, [&](BytePen& pen) {
      pen.byte(ending);
      pen.byte(',');
    });
  }

  ByteWriter out_;
  std::unique_ptr<Escaper> escaper_;
};

}  // namespace coffer
