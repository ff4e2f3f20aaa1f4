#pragma once

#include <QByteArray>
#include <QList>
#include <functional>
#include <map>

namespace psy::test {

/// One of our parsers, or what uses its result. It may refuse input with an Error, and aborts if a promise is broken.
struct FuzzTarget {
    std::function<void(const QByteArray&)> run;
    /// Small valid inputs to start from.
    std::function<QList<QByteArray>()> seeds;
};

const std::map<QString, FuzzTarget>& fuzzTargets();
/// Returns whether the input was accepted.
bool runFuzzTarget(const FuzzTarget& target, const QByteArray& input);

/// Stops the program unless it is kept.
void promise(bool kept, const char* what);

} // namespace psy::test
