#include "server/metrics.hpp"

#include <array>
#include <ranges>

#include <prometheus/counter.h>
#include <prometheus/gauge.h>
#include <prometheus/histogram.h>
#include <prometheus/registry.h>
#include <prometheus/text_serializer.h>

#include "game/dispatch.hpp"

namespace coffer::server {

using prometheus::Counter;
using prometheus::Family;

struct Metrics::Inner {
  Family<Counter>& counters(const std::string& name, const std::string& help) {
    return prometheus::BuildCounter().Name(name).Help(help).Register(registry);
  }

  prometheus::Gauge& gauge(const std::string& name, const std::string& help) {
    return prometheus::BuildGauge().Name(name).Help(help).Register(registry).Add({});
  }

  prometheus::Histogram& seconds(const std::string& name, const std::string& help) {
    const prometheus::Histogram::BucketBoundaries buckets{0.001, 0.0025, 0.005, 0.01, 0.025, 0.05,
                                                          0.1,   0.25,   0.5,   1,    5};
    return prometheus::BuildHistogram().Name(name).Help(help).Register(registry).Add({}, buckets);
  }

  /// Commands since the last `render`. A counter's look-up and atomic addition are too slow for each one.
  struct Tally {
    std::string_view op;
    std::string_view result;
    std::uint64_t count = 0;
  };

  static constexpr std::size_t unknown_op = std::variant_size_v<Command>;
  static constexpr std::size_t ok = std::to_underlying(Code::internal) + 1;

  prometheus::Registry registry;
  Family<Counter>& commands = counters("coffer_commands_total", "Commands answered.");
  Family<Counter>& responses = counters("coffer_http_responses_total", "HTTP responses sent.");
  Family<Counter>& sources = counters("coffer_currency_sources_total", "Currency that reached players.");
  Family<Counter>& sinks = counters("coffer_currency_sinks_total", "Currency that left players.");
  prometheus::Gauge& connections = gauge("coffer_connections", "Open connections, sockets included.");
  prometheus::Gauge& sockets = gauge("coffer_sockets", "Open WebSockets.");
  prometheus::Gauge& worlds = gauge("coffer_worlds", "Open worlds.");
  prometheus::Histogram& batch_time = seconds("coffer_batch_seconds", "The time to run and commit a batch.");
  prometheus::Histogram& tick_delay =
      seconds("coffer_tick_delay_seconds", "From a tick's time until its events were sent.");

  std::array<std::array<Tally, ok + 1>, unknown_op + 1> by_op_and_result;
  boost::unordered_flat_map<Status, Counter*> by_status;
};

Metrics::Metrics() : inner_(std::make_unique<Inner>()) {}

Metrics::~Metrics() = default;

void Metrics::count_batch(const Batch& batch, std::span<const std::size_t> unknown_ops, double seconds) {
  for (std::size_t index = 0; index < batch.replies.size(); ++index) {
    const Command& command = batch.requests[index].command;
    const Result<Reply>& reply = batch.replies[index];
    const bool is_known = reply || !std::ranges::binary_search(unknown_ops, index);
    Inner::Tally& tally = inner_->by_op_and_result.at(is_known ? command.index() : Inner::unknown_op)
                              .at(reply ? Inner::ok : std::to_underlying(reply.error().code));
    if (tally.count++ == 0) {
      tally.op = is_known ? name_of(command) : "unknown";
      tally.result = reply ? "ok" : to_string(reply.error().code);
    }
  }
  for (const Flow& flow : batch.failure ? std::span<const Flow>() : batch.flows->all()) {
    const prometheus::Labels labels{{"currency", flow.currency}, {"reason", flow.reason}};
    if (flow.source > 0) {
      inner_->sources.Add(labels).Increment(flow.source);
    }
    if (flow.sink > 0) {
      inner_->sinks.Add(labels).Increment(flow.sink);
    }
  }
  inner_->worlds.Set(static_cast<double>(batch.open_worlds));
  if (!batch.requests.empty()) {
    inner_->batch_time.Observe(seconds);
  }
}

void Metrics::count_tick(Duration delay) {
  inner_->tick_delay.Observe(std::chrono::duration<double>(delay).count());
}

void Metrics::count_response(Status status) {
  Counter*& counter = inner_->by_status[status];
  if (counter == nullptr) {
    counter = &inner_->responses.Add({{"status", std::to_string(static_cast<int>(status))}});
  }
  counter->Increment();
}

void Metrics::count_connections(int change) {
  inner_->connections.Increment(change);
}

void Metrics::count_sockets(int change) {
  inner_->sockets.Increment(change);
}

std::string Metrics::render() {
  for (Inner::Tally& tally : std::views::join(inner_->by_op_and_result)) {
    if (tally.count > 0) {
      inner_->commands.Add({{"op", std::string(tally.op)}, {"result", std::string(tally.result)}})
          .Increment(static_cast<double>(std::exchange(tally.count, 0)));
    }
  }
  return prometheus::TextSerializer().Serialize(inner_->registry.Collect());
}

}  // namespace coffer::server
