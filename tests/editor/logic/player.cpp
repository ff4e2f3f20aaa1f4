#include "tests/editor/logic/player.h"

#include "editor/document/clock.h"

namespace psy::test {

WindowPlayer::WindowPlayer(Driver& driver) : m_driver(driver) {
    driver.workspace().state<Clock>().hold();
}

void WindowPlayer::start(Qt::KeyboardModifiers modifiers) {
    m_driver.workspace().state<Clock>().hold();
    m_driver.workspace().viewport().setFocus();
    m_driver.key(Qt::Key_P, modifiers);
    playtest();
}

PlaytestTool& WindowPlayer::tool() {
    return m_driver.document().state<PlaytestTool>(m_driver.workspace());
}

const Playtest& WindowPlayer::playtest() {
    return isPlaying()
               ? *tool().playtest()
               : throw std::runtime_error("no playtest runs: " + m_driver.workspace().noticeText().toStdString());
}

const Playtest::Thing* WindowPlayer::thing(NodeId source) {
    const auto& things = playtest().things();
    const auto found = std::ranges::find(things, source, &Playtest::Thing::source);
    return found == things.end() ? nullptr : &*found;
}

QStringList WindowPlayer::log() {
    const auto& entries = m_driver.workspace().state<PlaytestLog>();
    QStringList texts;
    for (int row = 0; row < entries.rowCount(); ++row) {
        texts.append(entries.index(row, PlaytestLog::TextColumn).data().toString());
    }
    return texts;
}

void WindowPlayer::wait(float seconds) {
    waitUntil([] { return false; }, seconds);
}

bool WindowPlayer::waitUntil(const std::function<bool()>& isDone, float mostSeconds) {
    for (int frames = qRound(mostSeconds / frameSeconds); !isDone(); --frames) {
        if (frames == 0) {
            return false;
        }
        m_driver.workspace().state<Clock>().step(frameSeconds);
    }
    return true;
}

bool WindowPlayer::runTo(const Vec3& point, float mostSeconds) {
    constexpr float nearEnough = 20;
    const int placings = playtest().placings();
    bool hasArrived = false;
    const auto steer = [&] {
        if (playtest().status() != Playtest::Status::Playing || playtest().placings() != placings) {
            return true;
        }
        Vec3 way = rotationFromEuler({0, -m_driver.views().camera().yawRadians, 0}) * (point - feet());
        way.y() = 0;
        hasArrived = way.norm() < nearEnough;
        QSet<Qt::Key> keys;
        for (const auto& [axis, less, more] :
             {std::tuple(0, Qt::Key_A, Qt::Key_D), std::tuple(2, Qt::Key_W, Qt::Key_S)}) {
            // The nearest of the eight directions that the keys give.
            if (std::abs(way[axis]) > way.norm() * std::sin(pi / 8)) {
                keys.insert(way[axis] < 0 ? less : more);
            }
        }
        holdOnly(keys);
        return hasArrived;
    };
    waitUntil(steer, mostSeconds);
    holdOnly({});
    return hasArrived;
}

void WindowPlayer::tap(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    QTest::keyClick(&m_driver.workspace().viewport(), key, modifiers);
    wait(frameSeconds);
}

void WindowPlayer::holdOnly(const QSet<Qt::Key>& keys) {
    for (const Qt::Key key : m_held - keys) {
        QTest::keyRelease(&m_driver.workspace().viewport(), key);
    }
    for (const Qt::Key key : keys - m_held) {
        QTest::keyPress(&m_driver.workspace().viewport(), key);
    }
    m_held = keys;
}

} // namespace psy::test
