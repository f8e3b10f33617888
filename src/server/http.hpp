// Requests and responses as the routes see them, free of the network library.
#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "server/credentials.hpp"
#include "server/problem.hpp"

namespace coffer::server {

class Download;

/// It lasts until the response.
struct HttpRequest {
  std::string_view method;
  std::string_view path;
  std::string_view query;
  std::string_view body;
  std::string_view cached_versions;  ///< The header If-None-Match.
  const Identity& caller;
  const std::string& address;
};

struct HttpResponse {
  std::string_view body{};
  Status status = Status::ok;
  std::string_view type = "application/json";
  std::string_view headers{};            ///< Whole lines, each with its CRLF.
  std::shared_ptr<Download> download{};  ///< In place of `body`.
};

/// Takes exactly one response for each request, at once or later.
class Responder {
 public:
  virtual ~Responder() = default;
  virtual void respond(const HttpResponse& response) = 0;

  /// In place of a response: turns the connection into a WebSocket that follows `player`, if it asked to be
  /// one.
  virtual void upgrade(std::string player) = 0;

  void refuse(const Problem& problem, std::string headers = {});
};

using Client = std::shared_ptr<Responder>;

/// The value of the header Date. It is worked out once a second, and lasts until the next call.
std::string_view http_date();

}  // namespace coffer::server
