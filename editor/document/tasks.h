#pragma once

#include "editor/document/pool_run.h"

#include <deque>

namespace psy {

/// Runs the work that the user waits for, one piece at a time and in the order of asking. Work that is over within a
/// moment is done before the call returns. Longer work makes this busy, with progress and Cancel, and reports back.
class Tasks : public QObject {
    Q_OBJECT

public:
    /// Tests lengthen it so that all work is quick, or shorten it so that none is.
    static inline std::chrono::milliseconds moment{80};

    ~Tasks() override { stop(); }

    /// `work(progress)` runs on the pool, on copies that it owns, and then `done(result)` on this thread. If it throws
    /// an Error, that is reported instead.
    template <class Work, class Done>
    void run(const QString& label, Work work, Done done) {
        enqueue(label, [task = makeTask(std::move(work), std::move(done))] { return task; });
    }
    /// The same for a task that is made when its turn comes.
    void enqueue(const QString& label, std::function<Task()> prepare);
    /// Takes its place in the queue now, but does not start before the caller has returned, unless other work is asked
    /// for.
    void enqueueSoon(const QString& label, std::function<Task()> prepare);
    /// Starts what `enqueueSoon` has left waiting.
    void startWaiting() { advance(); }
    /// Calls `then` once nothing runs or waits, which may be now. `then` may destroy this.
    void whenIdle(std::function<void()> then);

    bool isBusy() const { return m_run != nullptr; }
    /// Of the work that makes it busy.
    const QString& label() const { return m_label; }
    float fraction() const { return m_run ? m_run->progress().fraction() : 0; }
    /// Only the work that runs. What waits then takes its turn.
    void cancel();
    /// Cancels the work that runs and waits for it, as before what it uses is destroyed. Nothing is reported.
    void stop();

Q_SIGNALS:
    /// Also when one piece of long work follows another.
    void busyChanged();
    void failed(const QString& label, const QString& message);

private:
    void advance();
    void finish();

    std::deque<std::pair<QString, std::function<Task()>>> m_waiting;
    std::deque<std::function<void()>> m_whenIdle;
    QString m_label;
    Task m_task;
    std::unique_ptr<PoolRun> m_run;
    bool m_saidBusy = false;
};

/// Work that nobody waits for, such as a live check. Starting it again cancels the run before, and the new run begins
/// when that one has stopped, so a job never holds more than one thread.
class BackgroundJob : public QObject {
    Q_OBJECT

public:
    /// Work that the user has just asked to see starts `Now`.
    explicit BackgroundJob(QObject* parent = nullptr, PoolRun::Start start = PoolRun::Start::AfterDrawing)
        : QObject(parent), m_start(start) {}

    /// `work(progress)` runs on the pool, on copies that it owns. `done(result)` is then called on this thread, unless
    /// the job was cancelled, started again or destroyed. An Error is logged and emitted as `failed`.
    template <class Work, class Done>
    void start(Work work, Done done) {
        launch(makeTask(std::move(work), std::move(done)));
    }
    void cancel();
    /// Cancels the work, and waits until it has stopped.
    void stop();
    bool isRunning() const { return m_task.has_value(); }
    float fraction() const { return m_run && !m_run->progress().isCancelled() ? m_run->progress().fraction() : 0; }

Q_SIGNALS:
    void failed(const QString& message);

private:
    void launch(Task task);
    void finish();

    PoolRun::Start m_start;
    /// What is wanted. It has yet to begin if `m_run` is a cancelled one.
    std::optional<Task> m_task;
    std::unique_ptr<PoolRun> m_run;
};

} // namespace psy
