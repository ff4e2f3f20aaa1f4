#include "editor/document/pool_run.h"

#include "core/base/error.h"
#include "core/base/thread_pool.h"

#include <QCoreApplication>
#include <mutex>

namespace psy {
namespace {

int runsAlive = 0;

PoolRun::Outcome attempt(const std::function<void(const Progress&)>& work, const Progress& progress) {
    try {
        work(progress);
        return {true};
    } catch (const Cancelled&) {
        return {};
    } catch (const std::bad_alloc&) {
        return {false, Tr::tr("There is not enough memory for this.")};
    } catch (const std::exception& error) {
        return {false, QString::fromUtf8(error.what())};
    }
}

} // namespace

struct PoolRun::Exchange {
    std::mutex mutex;
    /// Null once the run has been destroyed.
    PoolRun* run = nullptr;
    Outcome outcome;
};

PoolRun::PoolRun(std::function<void(const Progress&)> work, std::function<void()> ended, Start start)
    : m_work(std::move(work)), m_ended(std::move(ended)), m_exchange(std::make_shared<Exchange>()) {
    ++runsAlive;
    m_exchange->run = this;
    if (start == Start::Now) {
        started();
    } else {
        // Widgets are painted by events of low priority.
        QCoreApplication::postEvent(this, new QEvent(QEvent::User), Qt::LowEventPriority - 1);
    }
}

std::future<void>& PoolRun::started() {
    if (m_finished.valid()) {
        return m_finished;
    }
    m_finished =
        startOnPool([work = std::exchange(m_work, nullptr), progress = m_progress, exchange = m_exchange]() mutable {
            exchange->outcome = attempt(std::exchange(work, nullptr), progress);
            const std::scoped_lock lock(exchange->mutex);
            if (exchange->run) {
                QMetaObject::invokeMethod(exchange->run, "end", Qt::QueuedConnection);
            }
        });
    return m_finished;
}

PoolRun::~PoolRun() {
    --runsAlive;
    m_progress.cancel();
    const std::scoped_lock lock(m_exchange->mutex);
    m_exchange->run = nullptr;
}

void PoolRun::end() {
    std::exchange(m_ended, nullptr)(); // It may destroy this.
}

bool PoolRun::endsWithin(std::chrono::milliseconds time) {
    return started().wait_for(time) == std::future_status::ready;
}

PoolRun::Outcome PoolRun::outcome() {
    started().wait();
    return m_exchange->outcome;
}

bool PoolRun::isAnyAlive() {
    return runsAlive > 0;
}

} // namespace psy
