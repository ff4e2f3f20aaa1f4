#pragma once

#include <QString>
#include <functional>

namespace psy {

class Workspace;

/// When a command can run, and what the command palette says while it cannot. An empty one always holds.
class Requirement {
public:
    using Test = std::function<bool()>;

    Requirement() = default;
    /// The reason is a sentence that tells a designer what to do first.
    Requirement(Test test, const QString& reason) : Requirement(std::move(test), [reason] { return reason; }) {}
    /// For one that can fail in several ways.
    Requirement(Test test, std::function<QString()> reason) : m_test(std::move(test)), m_reason(std::move(reason)) {}

    explicit operator bool() const { return m_test != nullptr; }
    bool operator()() const { return !m_test || m_test(); }
    QString reason() const { return m_reason ? m_reason() : QString(); }

private:
    Test m_test;
    std::function<QString()> m_reason;
};

Requirement somethingIsSelected(Workspace& workspace);
/// At least `least` of them, and no elements.
Requirement objectsAreSelected(Workspace& workspace, std::size_t least = 1);

} // namespace psy
