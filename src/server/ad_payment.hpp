// The routes that ad networks call when an ad has been watched.
#pragma once

#include "server/http.hpp"

namespace coffer::server {

struct Service;

/// Pays for the ad if AdMob's signature is right.
void hear_admob(Service& service, const HttpRequest& request, const Client& client);

/// The same for Unity Ads.
void hear_unity(Service& service, const HttpRequest& request, const Client& client);

}  // namespace coffer::server
