#include "store/sqlite/thread_worker.hpp"

#include <utility>

namespace coffer::storage::sqlite {
namespace {

// Waking a thread costs the game's thread a system call. So for a while after a task the worker wakes by
// itself to look for the next, and a game that submits in every frame never pays that.
constexpr auto nap = std::chrono::milliseconds(1);
constexpr int most_naps = 100;

}  // namespace

ThreadWorker::~ThreadWorker() {
  if (!thread_.joinable()) {
    return;
  }
  {
    const std::lock_guard lock(mutex_);
    is_stopping_ = true;
  }
  changed_.notify_all();
  thread_.join();
}

void ThreadWorker::start(std::function<void()> task) {
  if (!thread_.joinable()) {
    thread_ = std::thread([this] { serve(); });
  }
  bool needs_waking = false;
  {
    const std::lock_guard lock(mutex_);
    task_ = std::move(task);
    is_busy_ = true;
    needs_waking = is_asleep_;
  }
  if (needs_waking) {
    changed_.notify_all();
  }
}

void ThreadWorker::wait() {
  if (!is_done()) {
    changed_.notify_all();
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [this] { return is_done(); });
  }
}

void ThreadWorker::serve() {
  std::unique_lock lock(mutex_);
  const auto is_wanted = [this] { return is_busy_ || is_stopping_; };
  while (true) {
    for (int naps = 0; naps < most_naps && !is_wanted(); ++naps) {
      changed_.wait_for(lock, nap);
    }
    is_asleep_ = true;
    changed_.wait(lock, is_wanted);
    is_asleep_ = false;
    if (!is_busy_) {
      return;
    }
    lock.unlock();
    std::exchange(task_, nullptr)();
    lock.lock();
    is_busy_ = false;
    changed_.notify_all();
  }
}

}  // namespace coffer::storage::sqlite
