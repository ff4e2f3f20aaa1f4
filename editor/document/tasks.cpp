#include "editor/document/tasks.h"

#include "core/base/error.h"

#include <spdlog/spdlog.h>

#include <QEventLoop>
#include <QThread>

namespace psy {
namespace {

std::atomic<int> jobsAtWork = 0;

/// Returns whether the work finished. Gives the reason if it failed.
bool attempt(const std::function<void()>& work, QString& failure) {
    try {
        work();
        return true;
    } catch (const Cancelled&) {
    } catch (const std::bad_alloc&) {
        failure = Tr::tr("There is not enough memory for this.");
    } catch (const std::exception& error) {
        failure = QString::fromUtf8(error.what());
    }
    return false;
}

} // namespace

bool Tasks::run(const QString& label, const Work& work) {
    constexpr std::chrono::milliseconds moment(80);
    if (isBusy()) {
        return false;
    }
    const Progress progress;
    m_running = &progress;
    QString failure;
    QEventLoop loop;
    std::future<bool> finished = std::async(std::launch::async, [&] {
        const bool succeeded = attempt([&] { work(progress); }, failure);
        QMetaObject::invokeMethod(&loop, &QEventLoop::quit, Qt::QueuedConnection);
        return succeeded;
    });
    const bool isLong = finished.wait_for(moment) != std::future_status::ready;
    if (isLong) {
        Q_EMIT busyChanged(label);
        loop.exec();
    }
    const bool succeeded = finished.get();
    m_running = nullptr;
    if (isLong) {

        Q_EMIT busyChanged({});
    }
    if (!failure.isEmpty()) {
        Q_EMIT failed(label, failure);
    }
    return succeeded;
}

void Tasks::cancel() {
    if (m_running) {
        m_running->cancel();
    }
}

BackgroundJob::~BackgroundJob() {
    cancel();
    m_threads.clear();
}

bool BackgroundJob::isAnyRunning() {
    return jobsAtWork > 0;
}

void BackgroundJob::cancel() {
    m_progress.cancel();
    m_running = false;
}

void BackgroundJob::launch(std::function<std::function<void()>(const Progress&)> work) {
    cancel();
    m_threads.remove_if([](const std::future<void>& thread) {
        return thread.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
    });
    m_progress = {};
    m_running = true;
    ++jobsAtWork;
    m_threads.push_back(std::async(std::launch::async, [this, work = std::move(work), progress = m_progress]() mutable {
        QThread::currentThread()->setPriority(QThread::IdlePriority); // The window comes first.
        std::function<void()> deliver;
        QString failure;
        attempt([&] { deliver = work(progress); }, failure);
        work = {}; // Lets go of the snapshot now, not when the thread is next reaped.
        QMetaObject::invokeMethod(
            this,
            [this, deliver, failure, progress] {
                if (progress.isCancelled()) {
                    return;
                }
                m_running = false;
                if (deliver) {
                    deliver();
                } else {
                    spdlog::error("{}", failure.toStdString());
                    Q_EMIT failed(failure);
                }
            },
            Qt::QueuedConnection);
        --jobsAtWork;
    }));
}

} // namespace psy
