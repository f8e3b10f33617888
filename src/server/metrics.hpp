// What Prometheus reads. docs/deploying.md lists it.
#pragma once

#include <memory>
#include <span>
#include <string>

#include "engine/batch.hpp"
#include "server/problem.hpp"

namespace coffer::server {

class Metrics {
 public:
  Metrics();
  ~Metrics();

  /// `unknown_ops` are the places, in order, of the requests whose op could not be read.
  void count_batch(const Batch& batch, std::span<const std::size_t> unknown_ops, double seconds);
  void count_tick(Duration delay);
  void count_response(Status status);
  void count_connections(int change);
  void count_sockets(int change);

  /// In Prometheus's text format.
  [[nodiscard]] std::string render();

 private:
  struct Inner;
  std::unique_ptr<Inner> inner_;
};

}  // namespace coffer::server
