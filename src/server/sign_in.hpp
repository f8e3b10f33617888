// The routes that give out tokens.
#pragma once

#include "server/http.hpp"

namespace coffer::server {

struct Service;

/// Gives the game's own server a token for the player that it names.
void start_session(Service& service, const HttpRequest& request, const Client& client);

/// Gives anyone a token for the guest whose secret they show, or for a new guest.
void sign_guest_in(Service& service, const HttpRequest& request, const Client& client);

}  // namespace coffer::server
