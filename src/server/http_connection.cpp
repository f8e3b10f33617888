// One HTTP connection: a request is read, routed and answered before the next is looked at.
#include <boost/asio/post.hpp>
#include <boost/asio/write.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/websocket/rfc6455.hpp>
#include <fmt/core.h>

#include "protocol/requests.hpp"
#include "server/connection.hpp"
#include "server/download.hpp"
#include "server/routes.hpp"

namespace coffer::server {
namespace {

namespace asio = boost::asio;
namespace http = boost::beast::http;
using boost::system::error_code;

constexpr std::size_t read_bytes = 4096;
constexpr std::size_t body_read_bytes = std::size_t{64} << 10U;
constexpr std::size_t most_kept_output = std::size_t{64} << 10U;
constexpr std::chrono::seconds linger_time{1};

/// The headers that matter here; empty where absent. They last as long as their message.
struct Headers {
  std::string_view authorization;
  std::string_view origin;
  std::string_view host;
  std::string_view expect;
  std::string_view if_none_match;
};

/// One pass costs less than a single look-up by name. Of a repeated header, the first counts.
Headers headers_of(const HttpMessage& message) {
  constexpr std::array<std::pair<http::field, std::string_view Headers::*>, 5> wanted{{
      {http::field::authorization, &Headers::authorization},
      {http::field::origin, &Headers::origin},
      {http::field::host, &Headers::host},
      {http::field::expect, &Headers::expect},
      {http::field::if_none_match, &Headers::if_none_match},
  }};
  Headers headers;
  for (const auto& field : message) {
    for (const auto& [name, member] : wanted) {
      if (field.name() == name && (headers.*member).data() == nullptr) {
        headers.*member = field.value();
      }
    }
  }
  return headers;
}

class HttpConnection final : public Connection,
                             public Responder,
                             public std::enable_shared_from_this<HttpConnection> {
 public:
  HttpConnection(Service& service, Connections& all, Socket socket)
      : Connection(service, all), socket_(std::move(socket)) {
    error_code ignored;
    address_ = socket_.remote_endpoint(ignored).address().to_string();
    socket_.set_option(asio::ip::tcp::no_delay(true), ignored);
    socket_.non_blocking(true, ignored);
  }

  void start(bool is_surplus) {
    await_request(service_.options.timeout);
    if (is_surplus) {
      return refuse_and_close({Status::unavailable, "the server has too many connections", linger_time});
    }
    read();
  }

  void check(Clock::time_point now) override {
    if (now > deadline_) {
      drop();
    }
  }

  void stop() override {
    if (is_idle_) {
      drop();
    }
  }

  void drop() override {
    error_code ignored;
    socket_.close(ignored);
  }

  void respond(const HttpResponse& response) override {
    service_.metrics.count_response(response.status);
    is_last_ = is_last_ || service_.desk.is_closed();
    compose(response);
    if (response.download && !is_head()) {
      download_ = response.download;
      return send_piece();
    }
    // Nearly every response fits the socket's buffer, and then needs no turn of the event loop.
    error_code error;
    const std::size_t sent = socket_.write_some(asio::buffer(output_), error);
    if (sent == output_.size()) {
      return finish_response();
    }
    send_from(sent);
  }

  void upgrade(std::string player) override {
    if (!boost::beast::websocket::is_upgrade(parser_->get())) {
      return refuse({Status::bad_request, "this route takes a WebSocket"});
    }
    if (!caller_.may_command() && !headers_.authorization.empty()) {
      return refuse(caller_.unauthorized());
    }
    serve_socket(service_, all_, std::move(socket_), parser_->get(), caller_, std::move(player));
  }

 private:
  [[nodiscard]] bool is_head() const { return parser_->get().method() == http::verb::head; }

  void await_request(Clock::duration patience) {
    parser_.emplace();
    parser_->header_limit(longest_headers);
    parser_->body_limit(std::numeric_limits<std::uint64_t>::max());  // Until the caller is known.
    cors_headers_.clear();
    is_idle_ = true;
    deadline_ = Clock::now() + patience;
  }

  void read() {
    socket_.async_read_some(input_.prepare(parser_->is_header_done() ? body_read_bytes : read_bytes),
                            [self = shared_from_this()](error_code error, std::size_t size) {
                              if (!error) {
                                self->input_.commit(size);
                                self->parse();
                              }
                            });
  }

  void parse() {
    if (std::exchange(is_idle_, false)) {
      deadline_ = Clock::now() + service_.options.timeout;
    }
    while (!parser_->is_done()) {
      const bool had_header = parser_->is_header_done();
      error_code error = http::error::need_more;
      if (input_.size() > 0) {
        input_.consume(parser_->put(input_.data(), error));
      }
      if (error == http::error::need_more && input_.size() <= longest_headers) {
        return read();
      }
      if (error) {
        return refuse_and_close(problem_of(error));
      }
      if (const std::optional<Problem> problem = had_header ? std::nullopt : screen()) {
        return refuse_and_close(*problem);
      }
    }
    dispatch();
  }

  [[nodiscard]] Problem problem_of(error_code error) const {
    if (error == http::error::body_limit) {
      return {Status::too_large, fmt::format("a body may have {} bytes", caller_.longest_body())};
    }
    if (error == http::error::header_limit || error == http::error::need_more) {
      return {Status::too_large, fmt::format("headers may have {} bytes", longest_headers)};
    }
    return {Status::bad_request, "this is not valid HTTP: " + error.message()};
  }

  /// Looks at the headers, before any of the body is taken.
  std::optional<Problem> screen() {
    headers_ = headers_of(parser_->get());
    if (const std::string_view origin = headers_.origin; !origin.empty()) {
      if (!is_origin_allowed(service_.options, origin, headers_.host)) {
        return Problem{Status::forbidden, "this origin is not allowed; start the server with --allow-origin"};
      }
      cors_headers_ = fmt::format("Access-Control-Allow-Origin: {}\r\nVary: Origin\r\n", origin);
    }
    identify(headers_.authorization);
    if (parser_->content_length().value_or(0) > caller_.longest_body()) {
      return caller_.rank == Rank::nobody && !headers_.authorization.empty()
                 ? caller_.unauthorized()
                 : problem_of(http::error::body_limit);
    }
    parser_->body_limit(caller_.longest_body());
    if (input_.size() == 0 && parser_->get().version() >= 11 &&
        boost::beast::iequals(headers_.expect, "100-continue")) {
      error_code ignored;
      asio::write(socket_, asio::buffer(std::string_view("HTTP/1.1 100 Continue\r\n\r\n")), ignored);
    }
    return std::nullopt;
  }

  /// A connection's requests nearly all bring one credential, whose signature is then checked once.
  void identify(std::string_view authorization) {
    const bool has_expired = caller_.rank == Rank::player && caller_.expires <= system_time();
    if (has_expired || !is_same_secret(authorization, authorization_)) {
      caller_ = service_.credentials.identify_bearer(authorization);
      authorization_ = authorization;
    }
  }

  void dispatch() {
    const HttpMessage& message = parser_->get();
    const std::string_view target = message.target();
    const std::string_view path = target.substr(0, target.find('?'));
    const std::string_view method = is_head() ? "GET" : message.method_string();
    is_last_ = !parser_->keep_alive() || message.version() < 11;
    deadline_ = Clock::time_point::max();  // The store has time limits of its own.
    route(service_,
          {method, path, target.substr(std::min(path.size() + 1, target.size())), message.body(),
           headers_.if_none_match, caller_, address_},
          shared_from_this());
  }

  void refuse_and_close(const Problem& problem) {
    is_last_ = true;
    refuse(problem);
  }

  void compose(const HttpResponse& response) {
    const auto status = static_cast<http::status>(response.status);
    output_.assign("HTTP/1.1 ").append(std::to_string(static_cast<int>(status))).append(" ");
    output_.append(std::string_view(http::obsolete_reason(status)));
    output_.append("\r\nDate: ").append(http_date()).append("\r\n");
    if (response.status != Status::no_content && response.status != Status::not_modified) {
      const std::uint64_t size = response.download ? response.download->bytes_left() : response.body.size();
      output_.append("Content-Type: ").append(response.type);
      output_.append("\r\nContent-Length: ").append(std::to_string(size)).append("\r\n");
    }
    output_.append(cors_headers_)
        .append(response.headers)
        .append(is_last_ ? "Connection: close\r\n\r\n" : "\r\n");
    if (!is_head()) {
      output_.append(response.body);
    }
  }

  /// The event loop has a turn between any two pieces.
  void send_piece() {
    if (!download_->read_piece(output_)) {
      return drop();  // The length that was promised tells the client that it is cut short.
    }
    if (download_->bytes_left() == 0) {
      download_.reset();
    }
    send_from(0);
  }

  void send_from(std::size_t offset) {
    deadline_ = Clock::now() + service_.options.timeout;
    asio::async_write(socket_, asio::buffer(output_) + offset,
                      [self = shared_from_this()](error_code error, std::size_t /*size*/) {
                        if (!error) {
                          self->output_.clear();
                          self->download_ ? self->send_piece() : self->finish_response();
                        }
                      });
  }

  void finish_response() {
    if (output_.capacity() > most_kept_output) {
      std::string().swap(output_);
    }
    if (is_last_) {
      error_code ignored;
      socket_.shutdown(Socket::shutdown_send, ignored);
      is_idle_ = false;
      deadline_ = Clock::now() + linger_time;
      return linger();
    }
    await_request(longest_idle);
    // By the time that the rest of the batch is answered, the next request is often there to be read.
    asio::post(socket_.get_executor(),
               [self = shared_from_this()] { self->input_.size() == 0 ? self->read() : self->parse(); });
  }

  /// Closing with unread input would reset the connection, and the client might never see the response.
  void linger() {
    input_.clear();
    socket_.async_read_some(input_.prepare(read_bytes),
                            [self = shared_from_this()](error_code error, std::size_t /*size*/) {
                              if (!error) {
                                self->linger();
                              }
                            });
  }

  Socket socket_;
  std::string address_;
  boost::beast::flat_buffer input_;
  std::string output_;
  Clock::time_point deadline_;
  bool is_idle_ = true;

  // Of the request under way.
  std::optional<http::request_parser<http::string_body>> parser_;
  Headers headers_;
  Identity caller_;
  std::string authorization_;  ///< The header that `caller_` comes from.
  std::string cors_headers_;
  std::shared_ptr<Download> download_;
  bool is_last_ = false;
};

}  // namespace

void serve_http(Service& service, Connections& all, Socket socket, bool is_surplus) {
  std::make_shared<HttpConnection>(service, all, std::move(socket))->start(is_surplus);
}

}  // namespace coffer::server
