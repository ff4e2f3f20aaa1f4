#pragma once

#include "core/base/progress.h"

#include <QObject>
#include <future>
#include <list>

namespace psy {

/// Runs the work that the user waits for, one piece at a time.
class Tasks : public QObject {
    Q_OBJECT

public:
    using Work = std::function<void(const Progress&)>;

    /// Runs `work` on another thread, so it must not touch widgets, and returns when it is done. If that takes more
    /// than a moment the window stays alive meanwhile, with progress and Cancel, and commands are off.
    /// Returns false if it was cancelled, threw an Error, which is then reported, or other work is running.
    bool run(const QString& label, const Work& work);

    bool isBusy() const { return m_running != nullptr; }
    float fraction() const { return m_running ? m_running->fraction() : 0; }
    void cancel();

Q_SIGNALS:
    /// Only for work that takes more than a moment. The label is empty once it is over.
    void busyChanged(const QString& label);
    void failed(const QString& label, const QString& message);

private:
    const Progress* m_running = nullptr;
};

/// Work that nobody waits for, such as a live check. Starting it again cancels the run before.
class BackgroundJob : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;
    /// Cancels the work and waits for it.
    ~BackgroundJob() override;

    /// `work(progress)` runs on another thread, on copies that it owns. `done(result)` is then called on this one,
    /// unless the job was cancelled or started again. An Error is logged and emitted as `failed`.
    template <class Work, class Done>
    void start(Work work, Done done) {
        launch([work = std::move(work), done = std::move(done)](const Progress& progress) -> std::function<void()> {
            return [done, result = std::make_shared<decltype(work(progress))>(work(progress))] {
                done(std::move(*result));
            };
        });
    }
    void cancel();
    static bool isAnyRunning();
    bool isRunning() const { return m_running; }
    float fraction() const { return m_progress.fraction(); }

Q_SIGNALS:
    void failed(const QString& message);

private:
    void launch(std::function<std::function<void()>(const Progress&)> work);

    Progress m_progress;
    bool m_running = false;
    std::list<std::future<void>> m_threads;
};

} // namespace psy
