#include "editor/document/tasks.h"

#include <spdlog/spdlog.h>

#include <QPointer>

namespace psy {
namespace {

template <class T>
T takeFirst(std::deque<T>& queue) {
    T first = std::move(queue.front());
    queue.pop_front();
    return first;
}

} // namespace

void Tasks::enqueue(const QString& label, std::function<Task()> prepare) {
    m_waiting.emplace_back(label, std::move(prepare));
    advance();
}

void Tasks::enqueueSoon(const QString& label, std::function<Task()> prepare) {
    m_waiting.emplace_back(label, std::move(prepare));
    QMetaObject::invokeMethod(this, &Tasks::advance, Qt::QueuedConnection);
}

void Tasks::whenIdle(std::function<void()> then) {
    m_whenIdle.push_back(std::move(then));
    advance();
}

void Tasks::advance() {
    for (const QPointer alive(this); alive && !m_run;) {
        if (!m_waiting.empty()) {
            const auto [label, prepare] = takeFirst(m_waiting);
            m_task = prepare();
            m_label = label;
            m_run = std::make_unique<PoolRun>(std::move(m_task.work), [this] {
                const QPointer stillAlive(this);
                finish();
                if (stillAlive) {
                    advance();
                }
            });
            if (m_run->endsWithin(moment)) {
                finish();
            } else {
                m_saidBusy = true;
                Q_EMIT busyChanged();
            }
        } else if (std::exchange(m_saidBusy, false)) {
            Q_EMIT busyChanged();
        } else if (!m_whenIdle.empty()) {
            takeFirst(m_whenIdle)();
        } else {
            return;
        }
    }
}

void Tasks::finish() {
    const auto [succeeded, failure] = std::exchange(m_run, nullptr)->outcome();
    const Task task = std::exchange(m_task, {});
    if (!failure.isEmpty()) {
        Q_EMIT failed(QString(m_label), failure);
    }
    if (const auto& next = succeeded ? task.done : task.abandoned) {
        next();
    }
}

void Tasks::cancel() {
    if (m_run) {
        m_run->progress().cancel();
    }
}

void Tasks::stop() {
    cancel();
    if (m_run) {
        std::exchange(m_run, nullptr)->outcome();
    }
}

void BackgroundJob::cancel() {
    m_task.reset();
    if (m_run) {
        m_run->progress().cancel();
    }
}

void BackgroundJob::stop() {
    cancel();
    if (m_run) {
        std::exchange(m_run, nullptr)->outcome();
    }
}

void BackgroundJob::launch(Task task) {
    cancel();
    m_task = std::move(task);
    if (!m_run) {
        m_run = std::make_unique<PoolRun>(
            std::move(m_task->work), [this] { finish(); }, m_start);
    }
}

void BackgroundJob::finish() {
    const bool wasCancelled = m_run->progress().isCancelled();
    const auto [succeeded, failure] = std::exchange(m_run, nullptr)->outcome();
    std::optional<Task> task = std::exchange(m_task, std::nullopt);
    if (!task) {
        return;
    }
    if (wasCancelled) {
        launch(std::move(*task));
    } else if (succeeded) {
        task->done();
    } else {
        spdlog::error("{}", failure.toStdString());
        Q_EMIT failed(failure);
    }
}

} // namespace psy
