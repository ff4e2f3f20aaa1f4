#include "tests/support/playing.h"

namespace psy::test {

Player::Player(Playable level, const Playtest::Setup& setup)
    : m_playtest(std::move(level), setup), m_log(m_playtest.takeLog()) {}

const Playtest::Thing* Player::thing(const QString& name) const {
    const auto found = std::ranges::find(m_playtest.things(), name, &Playtest::Thing::name);
    return found == m_playtest.things().end() ? nullptr : &*found;
}

Vec3 Player::positionOf(const QString& name) const {
    const Playtest::Thing* found = thing(name);
    return found ? Vec3(found->pose.translation()) : Vec3::Constant(std::numeric_limits<float>::quiet_NaN());
}

void Player::runFrame(const Playtest::Input& input) {
    m_playtest.advance(input, 1.0F / Playtest::framesPerSecond);
    std::ranges::move(m_playtest.takeLog(), std::back_inserter(m_log));
}

void Player::wait(double seconds, const Playtest::Input& input) {
    waitUntil([] { return false; }, seconds, input);
}

bool Player::waitUntil(const std::function<bool()>& isDone, double seconds, const Playtest::Input& input) {
    for (int frames = qRound(seconds * Playtest::framesPerSecond); frames > 0 && !isDone(); --frames) {
        runFrame(input);
    }
    return isDone();
}

bool Player::walkTo(const Vec3& point, double seconds) {
    constexpr float slowingDistance = 100, nearEnough = 2;
    const int placings = m_playtest.placings();
    for (int frames = qRound(seconds * Playtest::framesPerSecond); frames > 0; --frames) {
        if (m_playtest.status() != Playtest::Status::Playing || m_playtest.placings() != placings) {
            break;
        }
        const Vec3 way = (point - feet()).cwiseProduct(Vec3(1, 0, 1));
        if (way.norm() < nearEnough) {
            runFrame({});
            return true;
        }
        runFrame({{way / std::max(way.norm(), slowingDistance)}});
    }
    return false;
}

void Player::jump() {
    runFrame({{.jump = true}});
}

void Player::attack() {
    runFrame({.attack = true});
}

QStringList Player::texts(Kind kind) const {
    QStringList found;
    for (const Playtest::LogEntry& entry : m_log) {
        if (entry.kind == kind) {
            found.append(entry.text);
        }
    }
    return found;
}

std::vector<RulePlace> Player::rulesFired() const {
    std::vector<RulePlace> rules;
    for (const Playtest::LogEntry& entry : m_log) {
        if (entry.kind == Kind::Rule) {
            rules.push_back(entry.rule);
        }
    }
    return rules;
}

QString Player::faults() const {
    QStringList found;
    for (const Playtest::LogEntry& entry : m_log) {
        if (entry.isWarning || entry.kind == Kind::Error) {
            found.append(entry.text);
        }
    }
    return found.join('\n');
}

} // namespace psy::test
