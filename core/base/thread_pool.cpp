#include "core/base/thread_pool.h"

#include "core/base/crash_log.h"

#include <QThreadPool>
#include <atomic>
#include <mutex>
#include <utility>

namespace psy {

std::future<void> startOnPool(std::function<void()> work) {
    // The callers keep the number of threads down: parallelFor to the cores, and each job to one.
    constexpr int mostThreads = 4096;
    static std::once_flag widened;
    QThreadPool& pool = *QThreadPool::globalInstance();
    std::call_once(widened, [&] { pool.setMaxThreadCount(mostThreads); });
    const auto task = std::make_shared<std::packaged_task<void()>>(
        [work = std::move(work)]() mutable { std::exchange(work, nullptr)(); }); // Lets go of what it captured.
    std::future<void> finished = task->get_future();
    // Qt orders the hand-over too, but where ThreadSanitizer cannot see it.
    static std::atomic<unsigned> handedOver = 0;
    std::function<void()> run = [task] {
        handedOver.load(std::memory_order_acquire);
        prepareThreadForCrashes();
        (*task)();
    };
    handedOver.fetch_add(1, std::memory_order_release);
    pool.start(std::move(run));
    return finished;
}

} // namespace psy
