#pragma once

#include <atomic>
#include <condition_variable>
#include <mutex>
#include <thread>

#include "store/store.hpp"

namespace coffer::storage::sqlite {

/// One thread, started by the first task, so that a program that only blocks has none.
class ThreadWorker final : public Worker {
 public:
  ThreadWorker() = default;
  ThreadWorker(const ThreadWorker&) = delete;
  ThreadWorker& operator=(const ThreadWorker&) = delete;

  /// Finishes the task under way.
  ~ThreadWorker() override;

  void start(std::function<void()> task) override;
  [[nodiscard]] bool is_done() const override { return !is_busy_.load(std::memory_order_acquire); }
  void wait() override;

 private:
  void serve();

  std::mutex mutex_;
  std::condition_variable changed_;
  std::function<void()> task_;
  std::atomic<bool> is_busy_ = false;
  bool is_asleep_ = false;
  bool is_stopping_ = false;
  std::thread thread_;
};

}  // namespace coffer::storage::sqlite
