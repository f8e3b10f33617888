#include "game/catalog.hpp"

#include <ranges>

#include "rules/lookup.hpp"
#include "rules/unlocks.hpp"
#include "world/geometry.hpp"

namespace coffer {
namespace {

class Publisher {
 public:
  Publisher(const Rulebook& book, const Catalog& page)
      : book_(book), first_(page.cursor.value_or(0)), end_(first_ + page.limit.value_or(max_amount)) {}

  /// The part of `section` that is on the page. Definitions are counted on from one call to the next.
  template <class Rules>
  [[nodiscard]] auto take(const Section<Rules>& section) {
    const auto place_of = [&](Amount number) {
      return section.begin() + std::clamp<Amount>(number - passed_, 0, std::ssize(section));
    };
    const std::ranges::subrange on_page(place_of(first_), place_of(end_));
    passed_ += std::ssize(section);
    return on_page | std::views::transform([&](const Rules& rules) { return publish(rules); }) |
           std::ranges::to<std::vector>();
  }

  [[nodiscard]] std::optional<Amount> next() const {
    return end_ < passed_ ? std::optional(end_) : std::nullopt;
  }

 private:
  [[nodiscard]] Definition head(const Defined& rules) const { return {rules.label, book_.names[rules.id]}; }

  [[nodiscard]] std::optional<Amounts> amounts(const std::optional<Bundle>& bundle) const {
    return bundle ? std::optional(to_amounts(book_, *bundle)) : std::nullopt;
  }

  [[nodiscard]] std::vector<Amounts> amounts(const std::vector<Bundle>& bundles) const {
    std::vector<Amounts> all;
    all.reserve(bundles.size());
    for (const Bundle& bundle : bundles) {
      all.push_back(to_amounts(book_, bundle));
    }
    return all;
  }

  [[nodiscard]] Table<Rate> rates(const std::vector<Payment>& payments) const {
    Table<Rate> table;
    for (const auto& [id, rate] : payments) {
      table.add(book_.names[id], rate);
    }
    return table;
  }

  [[nodiscard]] std::optional<std::string> text(Name name) const {
    return name != Name::none ? std::optional(book_.names[name]) : std::nullopt;
  }

  static std::optional<Amount> ceiling(Amount max) {
    return max < max_amount ? std::optional(max) : std::nullopt;
  }

  [[nodiscard]] CurrencyDefinition publish(const Currency& currency) const {
    CurrencyDefinition definition{head(currency), currency.start, ceiling(currency.max)};
    if (currency.regen) {
      definition.regen = {currency.regen->every, currency.regen->amount, currency.regen->until};
    }
    return definition;
  }

  [[nodiscard]] ItemDefinition publish(const Item& item) const {
    return {head(item), text(item.slot), ceiling(item.max), amounts(item.price),          amounts(item.sell),
            item.luck,  item.pet_slots,  item.backpack,     list_needs(book_, item.needs)};
  }

  [[nodiscard]] OfferDefinition publish(const Offer& offer) const {
    const auto until = offer.dates.end ? std::optional(*offer.dates.end - Duration{1}) : std::nullopt;
    return {head(offer),
            amounts(offer.price),
            to_amounts(book_, offer.gives),
            offer.limit,
            offer.cooldown,
            offer.limits.daily,
            offer.limits.weekly,
            offer.dates.start,
            until,
            text(offer.refill),
            list_needs(book_, offer.needs)};
  }

  [[nodiscard]] GameDefinition publish(const Game& game) const {
    GameDefinition definition{head(game), rates(game.pays)};
    for (const Trophy& trophy : game.trophies) {
      definition.trophies.add(trophy.name, trophy.score);
    }
    definition.price = to_amounts(book_, game.price);
    if (game.lives) {
      definition.lives = {book_.names[game.lives->currency], game.lives->per_run};
    }
    definition.max_score = game.max_score;
    definition.min_duration = game.min_duration;
    definition.needs_start = game.needs_start();
    definition.win = to_amounts(book_, game.win);
    definition.lose = to_amounts(book_, game.lose);
    definition.first_win = to_amounts(book_, game.first_win);
    definition.pays_improvement = rates(game.pays_improvement);
    definition.continues = amounts(game.continues);
    definition.max_level = game.has_levels ? std::optional(game.max_level) : std::nullopt;
    definition.needs = list_needs(book_, game.needs);
    return definition;
  }

  [[nodiscard]] AdDefinition publish(const Ad& ad) const {
    return {head(ad),        to_amounts(book_, ad.gives), ad.cooldown, ad.trust_client, ad.limits.daily,
            ad.limits.weekly};
  }

  [[nodiscard]] BoostDefinition publish(const Boost& boost) const {
    return {head(boost), boost.duration, text(boost.unlimited), rates(boost.earn), rates(boost.regen),
            boost.luck,  boost.power};
  }

  [[nodiscard]] StreakDefinition publish(const Streak& streak) const {
    return {head(streak), amounts(streak.rewards), streak.grace, streak.repeats};
  }

  [[nodiscard]] LootDefinition publish(const Loot& table) const {
    return {head(table),     amounts(table.price), table.cooldown,
            table.max_count, table.pity,           list_needs(book_, table.needs)};
  }

  [[nodiscard]] PetDefinition publish(const Species& species) const { return {head(species), species.power}; }

  [[nodiscard]] BreakableDefinition publish(const Breakable& type) const {
    const auto range = type.max_range ? std::optional(to_length(*type.max_range)) : std::nullopt;
    return {head(type),
            type.hp,
            type.reward,
            book_.names[type.currency],
            type.respawn,
            type.hit_interval,
            to_length(type.ring_radius),
            range,
            type.stages};
  }

  [[nodiscard]] ZoneDefinition publish(const Zone& zone) const {
    return {head(zone),
            to_position(zone.center),
            {to_length(zone.size.front()), to_length(zone.size.back())},
            list_needs(book_, zone.needs)};
  }

  [[nodiscard]] MachineDefinition publish(const Machine& machine) const {
    return {head(machine), machine.panel, to_position(machine.position), to_length(machine.range),
            machine.variant};
  }

  const Rulebook& book_;
  Amount first_;
  Amount end_;
  Amount passed_ = 0;
};

}  // namespace

Definitions catalog_of(const Rulebook& book, const Catalog& page) {
  Publisher publisher(book, page);
  Definitions catalog{book.label, book.ad_guard};
  catalog.currencies = publisher.take(book.currencies);
  catalog.items = publisher.take(book.items);
  catalog.offers = publisher.take(book.offers);
  catalog.games = publisher.take(book.games);
  catalog.ads = publisher.take(book.ads);
  catalog.loot = publisher.take(book.loot);
  catalog.pets = publisher.take(book.species);
  for (const Variant& variant : book.pets.variants) {
    catalog.variants.add(variant.name, variant.multiplier);
  }
  catalog.merge = book.pets.merge;
  catalog.breakables = publisher.take(book.breakables);
  catalog.zones = publisher.take(book.zones);
  catalog.machines = publisher.take(book.machines);
  catalog.boosts = publisher.take(book.boosts);
  catalog.streaks = publisher.take(book.streaks);
  catalog.next = publisher.next();
  return catalog;
}

}  // namespace coffer
