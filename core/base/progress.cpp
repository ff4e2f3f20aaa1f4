#include "core/base/progress.h"

#include "core/base/thread_pool.h"

#include <QScopedValueRollback>
#include <QThread>
#include <mutex>
#include <vector>

namespace psy {

void Progress::report(float fraction) const {
    if (m_state->cancelled) {
        throw Cancelled();
    }
    if (m_span > 0) {
        m_state->fraction = m_start + fraction * m_span;
    }
}

Progress Progress::part(float from, float to) const {
    Progress inner = *this;
    inner.m_start = m_start + from * m_span;
    inner.m_span = (to - from) * m_span;
    return inner;
}

void parallelFor(std::size_t count, const std::function<void(std::size_t)>& work, const Progress& progress) {
    // Nested loops borrow only the cores that the loops around them leave free.
    static const int cores = QThread::idealThreadCount();
    thread_local std::atomic<int>* outerSpareCores = nullptr;
    std::atomic<int> ownSpareCores = cores - 1;
    std::atomic<int>& spareCores = outerSpareCores ? *outerSpareCores : ownSpareCores;
    std::atomic<std::size_t> next = 0;
    std::mutex failureMutex;
    std::exception_ptr failure;
    std::size_t failedIndex = count;
    const auto drain = [&] {
        const QScopedValueRollback nested(outerSpareCores, &spareCores);
        for (std::size_t index = next++; index < count; index = next++) {
            try {
                progress.report(static_cast<float>(index) / static_cast<float>(count));
                work(index);
            } catch (...) {
                next = count;
                const std::scoped_lock lock(failureMutex);
                if (index < failedIndex) {
                    failedIndex = index;
                    failure = std::current_exception();
                }
            }
        }
    };
    struct Helper {
        /// Set by the helper as it starts, or by the caller if the work is done before that.
        std::shared_ptr<std::atomic<bool>> claimed;
        std::future<void> finished;
    };
    std::vector<Helper> helpers;
    while (helpers.size() + 1 < count) {
        if (--spareCores < 0) {
            ++spareCores;
            break;
        }
        const auto claimed = std::make_shared<std::atomic<bool>>();
        const auto help = [&, claimed] {
            if (!claimed->exchange(true)) {
                drain();
                ++spareCores;
            }
        };
        helpers.push_back({claimed, startOnPool(help)});
    }
    drain();
    for (const Helper& helper : helpers) {
        if (helper.claimed->exchange(true)) {
            helper.finished.wait();
        } else {
            ++spareCores;
        }
    }
    if (failure) {
        std::rethrow_exception(failure);
    }
}

} // namespace psy
