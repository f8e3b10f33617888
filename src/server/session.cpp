#include "server/session.hpp"

#include "core/time.hpp"
#include "protocol/replies.hpp"

namespace coffer::server {
namespace {

constexpr std::ptrdiff_t most_sockets_per_player = 8;

}  // namespace

void Lobby::finish_batch(const Batch& batch) {
  for (const auto& session : std::exchange(with_events_, {})) {
    session->send_events();
  }
  for (const Seating& seating : batch.seatings) {
    for (Session* session : sessions_of(seating.player)) {
      session->needs_view_ |= std::exchange(session->world_, seating.world) != seating.world;
    }
  }
  for (const Seating& seating : batch.seatings) {
    std::ranges::for_each(sessions_of(seating.player), &Session::show_world);
  }
}

std::span<Session* const> Lobby::sessions_of(const std::string& player) const {
  const auto found = by_player_.find(player);
  return found == by_player_.end() ? std::span<Session* const>() : found->second;
}

void Session::sign_in(const Identity& identity) {
  const bool is_first = !identity_.may_command();
  if (!identity.may_command()) {
    line_->close(CloseCode::unauthorized, identity.unauthorized().message);
  } else if (!is_first && (identity.rank != identity_.rank || identity.player != identity_.player)) {
    line_->close(CloseCode::unauthorized, "a socket stays with its first player");
  } else {
    identity_ = identity;
    player_ = identity.rank == Rank::player ? identity.player : player_;
    if (is_first && !player_.empty()) {
      follow_player();
    }
  }
}

void Session::receive(std::string_view message) {
  const Result<const JsonValue*> json = lobby_.desk_.parse(message);
  if (const JsonValue* token = json && (*json)->find("op") == nullptr ? (*json)->find("token") : nullptr) {
    return take_token(*token);
  }
  if (!identity_.may_command()) {
    return line_->close(CloseCode::unauthorized, R"(send {"token":...} first)");
  }
  if (identity_.expires <= system_time()) {
    return check_token();
  }
  const auto reply = [self = shared_from_this()](std::string_view text) { self->answer(text); };
  if (const std::optional<Problem> problem = lobby_.desk_.take(json, identity_, reply)) {
    return answer_in_turn(problem->to_json());
  }
  ++unanswered_;
}

/// The first token is answered by the snapshot, and a later one like a command.
void Session::take_token(const JsonValue& token) {
  const bool is_renewal = identity_.may_command();
  const Identity identity = lobby_.credentials_.identify(token.text);
  if (const std::optional<Problem> problem = lobby_.desk_.admit(identity)) {
    return is_renewal ? answer_in_turn(problem->to_json())
                      : line_->close(CloseCode::too_fast, problem->message);
  }
  sign_in(identity);
  if (is_renewal && identity.rank == identity_.rank && identity.player == identity_.player) {
    answer_in_turn(R"({"ok":true})");
  }
}

void Session::check_token() {
  if (identity_.expires <= system_time()) {
    line_->close(CloseCode::unauthorized, identity_.unauthorized().message);
  }
}

void Session::end() {
  line_ = nullptr;
  unfollow_player();
}

void Session::follow_player() {
  const auto tell = [this](const Event& event) {
    lobby_.json_.clear();
    write_event(lobby_.json_, event);
    hear(lobby_.json_.value());
  };
  const auto greet = [this](const PlayerState& state) {
    has_snapshot_ = true;
    needs_view_ = true;
    const Result<Reply> reply{Reply(state)};
    push("snapshot", "state", &reply);
  };
  subscription_ = lobby_.host_.audience().add({{.player = player_}, tell, greet});
  is_following_ = true;
  std::vector<Session*>& all = lobby_.by_player_[player_];
  all.push_back(this);
  if (std::ranges::count_if(all, &Session::has_token) > most_sockets_per_player) {
    Session& oldest = **std::ranges::find_if(all, &Session::has_token);
    oldest.unfollow_player();
    oldest.line_->close(CloseCode::replaced, "the player has opened too many sockets");
  }
  lobby_.dispatcher_.wake();
}

void Session::unfollow_player() {
  if (!std::exchange(is_following_, false)) {
    return;
  }
  subscription_.end();
  leave_room();
  std::vector<Session*>& others = lobby_.by_player_.at(player_);
  std::erase(others, this);
  if (has_token() && std::ranges::none_of(others, &Session::has_token)) {
    lobby_.dispatcher_.submit({player_, Leave{}}, [](const Result<Reply>& /*reply*/) {});
  }
  if (others.empty()) {
    lobby_.by_player_.erase(player_);
  }
}

/// A world's events are held back until its view, which shows all that came before.
void Session::show_world() {
  if (!has_snapshot_ || !std::exchange(needs_view_, false)) {
    return;
  }
  leave_room();
  ++views_;
  if (world_.empty()) {
    return push("world", {}, nullptr);
  }
  const auto show = [this, self = shared_from_this(), asked = views_](const Result<Reply>& view) {
    if (view && is_following_ && asked == views_) {
      room_ = world_;
      lobby_.rooms_.enter(room_, *this);
      push("world", "view", &view);
    }
  };
  lobby_.dispatcher_.submit({{}, ViewWorld{world_}}, show);
}

void Session::leave_room() {
  if (!room_.empty()) {
    lobby_.rooms_.leave(std::exchange(room_, {}), *this);
  }
}

void Session::hear(std::string_view event) {
  if (events_.empty()) {
    lobby_.with_events_.push_back(shared_from_this());
  }
  events_.append(events_.empty() ? R"({"type":"events","events":[)" : ",").append(event);
}

/// A reply that needs no batch still waits for those of earlier messages.
void Session::answer_in_turn(std::string reply) {
  if (++unanswered_ == 1) {
    return answer(reply);
  }
  lobby_.dispatcher_.submit(
      0, [self = shared_from_this(), reply = std::move(reply)](auto /*replies*/) { self->answer(reply); });
}

void Session::answer(std::string_view reply) {
  --unanswered_;
  send(reply);
}

void Session::push(std::string_view type, std::string_view field, const Result<Reply>* reply) {
  JsonWriter& json = lobby_.json_;
  json.clear();
  json.begin_table();
  json.field("type").text(type);
  if (type == "world" && !room_.empty()) {
    json.field("world").text(room_);
  }
  if (reply != nullptr) {
    write_reply(json.field(field), *reply);
  }
  json.end_table();
  send(json.value());
}

void Session::send(std::string_view message) {
  send_events();
  if (line_ != nullptr) {
    line_->send(std::string(message));
  }
}

void Session::send_events() {
  if (!events_.empty() && line_ != nullptr) {
    line_->send(std::exchange(events_, {}).append("]}"));
  }
}

}  // namespace coffer::server
