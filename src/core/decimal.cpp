#include "core/decimal.hpp"

#include <charconv>

#include "core/amount.hpp"

namespace coffer {
namespace {

/// Removes a leading sign, and says whether it was a minus.
bool take_sign(std::string_view& text) {
  const bool negative = text.starts_with('-');
  if (negative || text.starts_with('+')) {
    text.remove_prefix(1);
  }
  return negative;
}

std::string_view take_digits(std::string_view& text) {
  std::size_t count = 0;
  while (count < text.size() && text[count] >= '0' && text[count] <= '9') {
    ++count;
  }
  const std::string_view digits = text.substr(0, count);
  text.remove_prefix(count);
  return digits;
}

std::optional<Amount> parse_exponent(std::string_view text) {
  if (text.empty()) {
    return 0;
  }
  if (text.front() != 'e' && text.front() != 'E') {
    return std::nullopt;
  }
  text.remove_prefix(1);
  const bool negative = take_sign(text);
  const std::string_view digits = take_digits(text);
  if (digits.empty() || !text.empty()) {
    return std::nullopt;
  }
  std::int32_t size = INT32_MAX;  // Stays so when the digits are out of range.
  std::from_chars(digits.data(), digits.data() + digits.size(), size);
  return negative ? -size : size;
}

Amount append_digit(Amount value, int digit) {
  return value >= too_much / 10 ? too_much : value * 10 + digit;
}

}  // namespace

std::optional<Scaled> parse_scaled(std::string_view text, int places) {
  const bool negative = take_sign(text);
  const std::string_view integer = take_digits(text);
  std::string_view fraction;
  if (text.starts_with('.')) {
    text.remove_prefix(1);
    fraction = take_digits(text);
  }
  const std::optional<Amount> exponent = parse_exponent(text);
  if ((integer.empty() && fraction.empty()) || !exponent) {
    return std::nullopt;
  }

  Scaled scaled;
  Amount digits_to_keep = static_cast<Amount>(integer.size()) + *exponent + places;
  for (const std::string_view part : {integer, fraction}) {
    for (const char digit : part) {
      if (digits_to_keep-- > 0) {
        scaled.value = append_digit(scaled.value, digit - '0');
      } else if (digit != '0') {
        scaled.exact = false;
      }
    }
  }
  for (; digits_to_keep > 0 && scaled.value != 0 && scaled.value != too_much; --digits_to_keep) {
    scaled.value = append_digit(scaled.value, 0);
  }
  scaled.value = negative ? -scaled.value : scaled.value;
  return scaled;
}

std::string place_point(std::string digits, std::size_t places) {
  if (digits.size() <= places) {
    digits.insert(0, places + 1 - digits.size(), '0');
  }
  digits.insert(digits.size() - places, 1, '.');
  digits.erase(digits.find_last_not_of('0') + 1);
  if (digits.back() == '.') {
    digits.pop_back();
  }
  return digits;
}

}  // namespace coffer
