#pragma once

#include "core/logic/play/playtest.h"

namespace psy::test {

/// Plays a playtest a frame at a time, and keeps its whole log.
class Player {
public:
    using Kind = Playtest::LogEntry::Kind;

    explicit Player(Playable level, const Playtest::Setup& setup = {});

    Playtest* operator->() { return &m_playtest; }
    Vec3 feet() const { return m_playtest.raz().feet(); }
    /// Null if no such entity exists now. Good until time passes.
    const Playtest::Thing* thing(const QString& name) const;
    /// Not a number if there is no such entity.
    Vec3 positionOf(const QString& name) const;

    /// To the nearest whole frame.
    void wait(double seconds, const Playtest::Input& input = {});
    /// Returns whether it came true in time.
    bool waitUntil(const std::function<bool()>& isDone, double seconds = 20, const Playtest::Input& input = {});
    /// Goes straight there, at whatever height, and stops. Returns whether he arrived: he gives up when time is up,
    /// when he dies or is teleported, and when the playtest ends.
    bool walkTo(const Vec3& point, double seconds = 20);
    /// These take one frame.
    void jump();
    void attack();

    const std::vector<Playtest::LogEntry>& log() const { return m_log; }
    QStringList texts(Kind kind) const;
    QStringList messages() const { return texts(Kind::Message); }
    std::vector<RulePlace> rulesFired() const;
    /// The warnings and the error, a line each. Empty if all went well.
    QString faults() const;
    void clearLog() { m_log.clear(); }

private:
    void runFrame(const Playtest::Input& input);

    Playtest m_playtest;
    std::vector<Playtest::LogEntry> m_log;
};

} // namespace psy::test
