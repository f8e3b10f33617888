#include "balance/goals.hpp"

#include <cmath>

#include <fmt/format.h>

namespace coffer::balance {
namespace {

constexpr double minute = 60'000;
constexpr double day = 24 * 60 * minute;

bool is_time_until(Measure measure) {
  return measure <= Measure::minutes_until;
}

/// How many of the distribution's units make one of the goal's.
double unit_of(Measure measure) {
  if (measure == Measure::days_until) {
    return day;
  }
  return measure == Measure::minutes_until || measure == Measure::minutes_locked_out ? minute : 1;
}

const Distribution& measured(const Goal& goal, const PersonaResults& results, const Rulebook& book) {
  if (is_time_until(goal.measure)) {
    const Milestone& milestone = *std::ranges::find(results.milestones, goal.of, &Milestone::id);
    return goal.measure == Measure::days_until ? milestone.elapsed : milestone.play_time;
  }
  const Day& then = goal.day ? results.days[*goal.day - 1] : results.days.back();
  if (goal.of == Name::none) {
    return goal.measure == Measure::power ? then.power : then.locked_out;
  }
  const auto place = std::ranges::find(book.currencies, goal.of, &Currency::id);
  const CurrencyDay& currency = then.currencies[place - book.currencies.begin()];
  if (goal.measure == Measure::balance) {
    return currency.balance;
  }
  return goal.measure == Measure::earned ? currency.earned : currency.spent;
}

/// With no exponent, and no zeros at the end.
std::string number(double value, int decimals = 6) {
  std::string text = fmt::format("{:.{}f}", value, decimals);
  text.erase(text.find_last_not_of('0') + 1);
  return text.ends_with('.') ? text.substr(0, text.size() - 1) : text;
}

std::string range_of(const Goal& goal) {
  if (goal.min && goal.max) {
    return number(goal.min->to_double()) + " to " + number(goal.max->to_double());
  }
  return goal.min ? "at least " + number(goal.min->to_double()) : "at most " + number(goal.max->to_double());
}

std::string describe(const Goal& goal, const PersonaResults& results, const Rulebook& book) {
  constexpr auto deeds = std::to_array<std::string_view>(
      {"gets {of} after {range} days", "gets {of} after {range} minutes of play",
       "holds {range} {of} on day {day}", "earns {range} {of} on day {day}",
       "spends {range} {of} on day {day}", "is locked out for {range} minutes on day {day}",
       "has {range} power on day {day}"});
  const std::string who = goal.percentile == 50
                              ? fmt::format("the median {} player ", results.id)
                              : fmt::format("the {} player at percentile {} ", results.id, goal.percentile);
  return who + fmt::format(fmt::runtime(deeds[static_cast<std::size_t>(goal.measure)]),
                           fmt::arg("of", book.names[goal.of]), fmt::arg("range", range_of(goal)),
                           fmt::arg("day", goal.day.value_or(std::ssize(results.days))));
}

double miss_of(const Goal& goal, double value) {
  // The offset keeps the logarithm finite at zero.
  const double offset = goal.measure == Measure::days_until ? 0.01 : 0.5;
  const double allowed =
      std::clamp(value, goal.min.value_or(Rate{}).to_double(), goal.max ? goal.max->to_double() : HUGE_VAL);
  return std::log((value + offset) / (allowed + offset));
}

/// How long the player is known to have gone without it, in the goal's unit.
double time_watched(const Goal& goal, const PersonaResults& results) {
  double played = 0;
  for (const Day& each : results.days) {
    played += each.played.mean();
  }
  return goal.measure == Measure::days_until ? static_cast<double>(results.days.size()) : played / minute;
}

Verdict judge(const Goal& goal, const PersonaResults& results, const Rulebook& book) {
  Verdict verdict{.goal = goal, .persona = results.id, .wanted = describe(goal, results, book)};
  const Distribution& values = measured(goal, results, book);
  if (const std::optional<Amount> value = values.percentile(goal.percentile)) {
    verdict.value = static_cast<double>(*value) / unit_of(goal.measure);
    verdict.miss = miss_of(goal, *verdict.value);
    const bool is_near_miss = verdict.miss != 0 && std::abs(verdict.miss) < 0.01;
    const int usual_decimals = *verdict.value < 1 ? 3 : 2;
    const bool is_in_minutes = unit_of(goal.measure) == minute;
    verdict.found = number(*verdict.value, is_near_miss ? 6 : usual_decimals) +
                    (is_in_minutes ? " minutes" : "") + (goal.measure == Measure::days_until ? " days" : "");
  } else if (is_time_until(goal.measure)) {
    // With no `max`, it is enough to have gone without it for `min`. Else the fewer got there, the worse.
    const double watched = time_watched(goal, results);
    const double short_by =
        static_cast<double>(values.count() - values.reached()) / static_cast<double>(values.count());
    verdict.miss = goal.max ? std::max(miss_of(goal, watched), 0.0) + short_by : miss_of(goal, watched);
    verdict.found =
        fmt::format("not within {} days{}", results.days.size(), verdict.miss < 0 ? ", too few to tell" : "");
  } else {
    verdict.miss = 1;
    verdict.found = "nobody is left on that day";
  }
  verdict.is_met = verdict.miss == 0;
  return verdict;
}

}  // namespace

Amount days_needed(const Plan& plan) {
  Amount days = 1;
  for (const Goal& goal : plan.goals) {
    const Amount longest = goal.max.value_or(goal.min.value_or(Rate{})).millionths / Rate::scale + 1;
    days = std::max(
        days, goal.measure == Measure::days_until ? std::min(longest, most_days) : goal.day.value_or(1));
  }
  return days;
}

std::vector<Verdict> judge(const Study& study, const Results& results) {
  std::vector<Verdict> verdicts;
  for (const Goal& goal : study.plan.goals) {
    for (const PersonaResults& persona : results.personas) {
      if (goal.persona.empty() || goal.persona == persona.id) {
        verdicts.push_back(judge(goal, persona, study.book()));
      }
    }
  }
  return verdicts;
}

}  // namespace coffer::balance
