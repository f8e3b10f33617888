#include "server/service.hpp"

#include "core/guard.hpp"
#include "core/text.hpp"
#include "postgres/open.hpp"
#include "server/key.hpp"

namespace coffer::server {

Service::Service(const Economy& economy, const Options& chosen, bool is_loopback, const Post& post,
                 Log& shared_log)
    : options(chosen),
      log(shared_log),
      unity_ads(economy.rulebook()),
      host(economy, options.settings, {open_any_store, true}),
      credentials(find_key(options.settings.data, is_loopback, log),
                  secret_from_environment("COFFER_METRICS_KEY")),
      dispatcher(host, post, metrics, log),
      admob(host.economy(), options.admob_keys, post, log) {
  dispatcher.after_batch = [this](const Batch& batch) { lobby.finish_batch(batch); };
  open_worlds();
}

void Service::open_worlds() {
  Batch batch;
  for (const std::string& world : options.worlds) {
    batch.add() = {{}, OpenWorld{world}};
  }
  batch.stamp(system_time(), true);
  host.run(batch);
  for (std::size_t index = 0; index < batch.replies.size(); ++index) {
    if (!batch.replies[index]) {
      throw BadSetup("--world " + quote(options.worlds[index]) + ": " + batch.replies[index].error().message);
    }
  }
}

void Service::reload(std::function<void(const Refusal&)> done) {
  dispatcher.between_batches([this, done = std::move(done)] {
    const Result<Economy> economy = Economy::load(options.economy);
    const Refusal refusal =
        economy ? attempt([&] { unity_ads = UnityAds(economy->rulebook()); }) : economy.error();
    if (refusal) {
      log.write(Level::error, "reload_refused", refusal->message);
    } else {
      host.reload(*economy);
      log.write(Level::info, "reloaded", options.economy);
    }
    done(refusal);
  });
}

void Service::tick() {
  desk.sweep();
  guest_throttle.sweep();
  dispatcher.wake();
}

}  // namespace coffer::server
