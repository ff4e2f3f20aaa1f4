#pragma once

#include "editor/features/playtest/playtest_tool.h"
#include "tests/editor/driver.h"

namespace psy::test {

/// Plays the window's current level with key events. It holds the document's clock, so time passes only here.
class WindowPlayer {
public:
    static constexpr float frameSeconds = 1.0F / 60;

    explicit WindowPlayer(Driver& driver);

    /// Presses P in the view. Throws unless a playtest then runs.
    void start(Qt::KeyboardModifiers modifiers = {});
    bool isPlaying() { return tool().isRunning(); }
    PlaytestTool& tool();
    /// Throws if none runs.
    const Playtest& playtest();
    Vec3 feet() { return playtest().raz().feet(); }
    /// What stands for a node in the game now, or null.
    const Playtest::Thing* thing(NodeId source);
    /// The texts in the Playtest Log, the oldest first.
    QStringList log();

    void wait(float seconds);
    /// Each returns whether it happened in time.
    bool waitUntil(const std::function<bool()>& isDone, float mostSeconds = 10);
    /// Runs straight at a point, whatever its height. It gives up when Raz dies, leaves or is put elsewhere.
    bool runTo(const Vec3& point, float mostSeconds = 10);
    /// Presses a key, such as Space or F, for one frame.
    void tap(Qt::Key key, Qt::KeyboardModifiers modifiers = {});

private:
    void holdOnly(const QSet<Qt::Key>& keys);

    Driver& m_driver;
    QSet<Qt::Key> m_held;
};

} // namespace psy::test
