#include "protocol/json_output.hpp"

#include <array>

#include <boost/json/serializer.hpp>
#include <fmt/compile.h>

namespace coffer {
namespace {

constexpr std::size_t longest_number = 32;

/// Up to this length, setting Boost's serializer to work costs more than looking at each byte.
constexpr std::size_t longest_short_text = 32;

constexpr auto needs_escape = [] {
  std::array<bool, 256> table{};
  std::fill_n(table.begin(), ' ', true);
  table['"'] = true;
  table['\\'] = true;
  return table;
}();

}  // namespace

struct JsonWriter::Escaper : boost::json::serializer {};

JsonWriter::JsonWriter() : escaper_(std::make_unique<Escaper>()) {}

JsonWriter::~JsonWriter() = default;

void JsonWriter::number(std::int64_t value) {
  char* const start = out_.room_for(longest_number);
  char* const end = fmt::format_to(start, FMT_COMPILE("{}"), value);
  *end = ',';
  out_.grow(static_cast<std::size_t>(end + 1 - start));
}

void JsonWriter::decimal(double value) {
  char* const start = out_.room_for(longest_number);
  out_.grow(static_cast<std::size_t>(fmt::format_to(start, FMT_COMPILE("{},"), value) - start));
}

void JsonWriter::quoted(std::string_view value, char after) {
  if (value.size() > longest_short_text) {
    return escaped(value, after);
  }
  BytePen pen(out_.room_for(value.size() + 3));
  pen.byte('"');
  for (const char letter : value) {
    if (needs_escape[static_cast<unsigned char>(letter)]) {
      return escaped(value, after);
    }
    pen.byte(letter);
  }
  pen.byte('"');
  pen.byte(after);
  out_.grow(value.size() + 3);
}

[[gnu::noinline]] void JsonWriter::escaped(std::string_view value, char after) {
  const std::size_t longest = 6 * value.size() + 3;  // Each byte as \u0000, the quotes, and one to spare.
  escaper_->reset(boost::json::string_view(value));
  out_.grow(escaper_->read(out_.room_for(longest), longest).size());
  out_.byte(after);
}

}  // namespace coffer
