#include "store/sqlite/thread_worker.hpp"

#include <utility>

namespace coffer::storage::sqlite {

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
  {
    const std::lock_guard lock(mutex_);
    task_ = std::move(task);
    is_busy_ = true;
  }
  changed_.notify_all();
}

void ThreadWorker::wait() {
  if (!is_done()) {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [this] { return is_done(); });
  }
}

void ThreadWorker::serve() {
  std::unique_lock lock(mutex_);
  while (true) {
    changed_.wait(lock, [this] { return is_busy_ || is_stopping_; });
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
