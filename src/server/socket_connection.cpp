// One WebSocket: carries a session's messages, and keeps a slow or silent peer from holding memory.
#include <list>

#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/websocket/stream.hpp>

#include "server/connection.hpp"

namespace coffer::server {
namespace {

namespace websocket = boost::beast::websocket;
using boost::system::error_code;

constexpr std::size_t most_unanswered = 64;
constexpr std::size_t most_waiting_bytes = std::size_t{1} << 20U;
constexpr std::size_t most_kept_input = 4096;
constexpr std::chrono::seconds longest_backlog{1};
constexpr Clock::time_point no_deadline = Clock::time_point::max();

class SocketConnection final : public Connection,
                               public Line,
                               public std::enable_shared_from_this<SocketConnection> {
 public:
  SocketConnection(Service& service, Connections& all, Socket socket, std::string followed)
      : Connection(service, all),
        timeout_(service.options.timeout),
        stream_(std::move(socket)),
        session_(std::make_shared<Session>(service.lobby, *this, std::move(followed))) {
    service_.metrics.count_sockets(1);
    stream_.set_option(websocket::stream_base::timeout{timeout_, longest_idle, true});
    stream_.set_option(websocket::stream_base::decorator([](websocket::response_type& response) {
      response.set(boost::beast::http::field::date, http_date());
    }));
    stream_.auto_fragment(false);
  }

  SocketConnection(const SocketConnection&) = delete;
  SocketConnection& operator=(const SocketConnection&) = delete;

  ~SocketConnection() override {  // NOLINT(bugprone-exception-escape): only for lack of memory.
    service_.metrics.count_sockets(-1);
    session_->end();
  }

  void accept(const HttpMessage& request, Identity identity) {
    stream_.async_accept(request,
                         [this, self = shared_from_this(), identity = std::move(identity)](error_code error) {
                           if (error) {
                             return;
                           }
                           is_open_ = true;
                           if (identity.may_command()) {
                             session_->sign_in(identity);
                           }
                           go_on();
                         });
  }

  void send(std::string message) override {
    if (!is_closing_ && is_open_) {
      waiting_bytes_ += message.size();
      waiting_.push_back(std::move(message));
      go_on();
    }
  }

  void close(CloseCode code, std::string_view reason) override {
    if (!is_closing_) {
      reason_.emplace(static_cast<websocket::close_code>(code), reason);
      go_on();
    }
  }

  void check(Clock::time_point now) override {
    backlog_deadline_ = waiting_bytes_ > most_waiting_bytes
                            ? std::min(backlog_deadline_, now + longest_backlog)
                            : no_deadline;
    if (now > write_deadline_ || now > backlog_deadline_) {
      return drop();
    }
    if (!session_->identity().may_command() && now > opened_ + timeout_) {
      return close(CloseCode::unauthorized, "no token came in time");
    }
    session_->check_token();
  }

  void stop() override { close(CloseCode::stopping, "the server is stopping"); }

  void drop() override {
    is_open_ = false;
    error_code ignored;
    stream_.next_layer().close(ignored);
    if (paused_) {
      boost::asio::post(stream_.get_executor(), [self = std::move(paused_)] {});
    }
  }

 private:
  /// Starts whichever of writing, closing and reading is due.
  void go_on() {
    if (!is_open_ || is_closing_) {
      return;
    }
    const std::shared_ptr<SocketConnection> self = shared_from_this();
    paused_.reset();
    if (!is_writing_ && !waiting_.empty()) {
      write();
    } else if (!is_writing_ && reason_ && session_->unanswered() == 0) {
      is_closing_ = true;
      stream_.async_close(*reason_, [self](error_code /*error*/) { self->drop(); });
      return;
    }
    if (is_reading_) {
      return;
    }
    if (!reason_ && session_->unanswered() < most_unanswered && waiting_bytes_ <= most_waiting_bytes) {
      read();
    } else {
      paused_ = self;
    }
  }

  void read() {
    is_reading_ = true;
    stream_.read_message_max(session_->identity().longest_body());
    stream_.async_read(input_, [this, self = shared_from_this()](error_code error, std::size_t size) {
      if (error) {
        return drop();
      }
      if (!reason_) {
        session_->receive({static_cast<const char*>(input_.data().data()), size});
      }
      input_.clear();
      if (input_.capacity() > most_kept_input) {
        input_.shrink_to_fit();
      }
      is_reading_ = false;
      go_on();
    });
  }

  void write() {
    is_writing_ = true;
    waiting_bytes_ -= waiting_.front().size();
    write_deadline_ = Clock::now() + timeout_;
    stream_.async_write(boost::asio::buffer(waiting_.front()),
                        [this, self = shared_from_this()](error_code error, std::size_t /*size*/) {
                          is_writing_ = false;
                          write_deadline_ = no_deadline;
                          waiting_.pop_front();
                          error ? drop() : go_on();
                        });
  }

  Clock::duration timeout_;
  Clock::time_point opened_ = Clock::now();
  Clock::time_point write_deadline_ = no_deadline;
  Clock::time_point backlog_deadline_ = no_deadline;

  websocket::stream<Socket, false> stream_;
  boost::beast::flat_buffer input_;
  std::list<std::string> waiting_;
  std::size_t waiting_bytes_ = 0;                  ///< Not counting the message that is being written.
  std::optional<websocket::close_reason> reason_;  ///< Once it is to close.
  bool is_open_ = false;
  bool is_reading_ = false;
  bool is_writing_ = false;
  bool is_closing_ = false;

  std::shared_ptr<Session> session_;
  std::shared_ptr<SocketConnection> paused_;  ///< Itself, while no read keeps it alive.
};

}  // namespace

void serve_socket(Service& service, Connections& all, Socket socket, const HttpMessage& request,
                  Identity identity, std::string followed) {
  std::make_shared<SocketConnection>(service, all, std::move(socket), std::move(followed))
      ->accept(request, std::move(identity));
}

}  // namespace coffer::server
