#include "engine/recent_ids.hpp"

#include <gtest/gtest.h>

namespace coffer {
namespace {

TEST(RecentIds, AnIdThatWasForgottenIsAsOldAsItsRetry) {
  const auto leave = [](const char* id) { return Request{"ana", Leave{}, {.id = id}}; };
  RecentIds ids(3);
  ids.remember(leave("retried"), {});
  ids.remember(leave("oldest"), {});
  ids.forget(leave("retried"));
  EXPECT_EQ(ids.find(leave("retried")), nullptr);

  ids.remember(leave("retried"), {});
  ids.remember(leave("third"), {});
  EXPECT_NE(ids.find(leave("oldest")), nullptr);
  ids.remember(leave("fourth"), {});
  EXPECT_EQ(ids.find(leave("oldest")), nullptr);
  EXPECT_NE(ids.find(leave("retried")), nullptr);
}

}  // namespace
}  // namespace coffer
