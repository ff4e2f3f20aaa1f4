#pragma once

#include "core/base/progress.h"

#include <QObject>
#include <future>
#include <optional>

namespace psy {

/// Work for the thread pool, and what follows it on the window's thread.
struct Task {
    /// Owns all that it uses, and never touches a widget or a document. It throws an Error to fail.
    std::function<void(const Progress&)> work;
    std::function<void()> done;
    /// Comes instead of `done` if the work fails or is cancelled. It may be null.
    std::function<void()> abandoned;
};

/// The task that passes the result of `work(progress)`, if it has one, to `done`.
template <class Work, class Done>
Task makeTask(Work work, Done done) {
    using Result = std::invoke_result_t<Work&, const Progress&>;
    if constexpr (std::is_void_v<Result>) {
        return {std::move(work), std::move(done)};
    } else {
        const auto result = std::make_shared<std::optional<Result>>();
        return {[result, work = std::move(work)](const Progress& progress) mutable { result->emplace(work(progress)); },
                [result, done = std::move(done)]() mutable { done(std::move(**result)); }};
    }
}

/// One piece of work on its way through the pool. Destroying this cancels the work, and does not wait for it.
class PoolRun : public QObject {
    Q_OBJECT

public:
    struct Outcome {
        bool succeeded = false;
        /// Empty if it was only cancelled.
        QString failure;
    };

    /// Work that starts after drawing leaves every core to the frame that is due.
    enum class Start { Now, AfterDrawing };

    /// `ended` is called from the event loop once the work is over.
    PoolRun(std::function<void(const Progress&)> work, std::function<void()> ended, Start start = Start::Now);
    ~PoolRun() override;

    const Progress& progress() const { return m_progress; }
    /// These two start the work, if it has yet to start.
    bool endsWithin(std::chrono::milliseconds time);
    /// Waits for the work.
    Outcome outcome();

    static bool isAnyAlive();

protected:
    void customEvent(QEvent* /*event*/) override { started(); }

private:
    struct Exchange;

    std::future<void>& started();
    Q_INVOKABLE void end();

    std::function<void(const Progress&)> m_work;
    std::function<void()> m_ended;

    Progress m_progress;
    std::shared_ptr<Exchange> m_exchange;
    std::future<void> m_finished;
};

} // namespace psy
