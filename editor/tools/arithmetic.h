#pragma once

#include <QString>

namespace psy {

/// The value of what a user typed: numbers with a point or a decimal comma, + - * / ^, brackets and "pi".
/// Throws an Error that names the cause, also for "1,000" where that could be one or a thousand.
double evaluateArithmetic(const QString& text);

/// The shortest text that a field or read-out needs for a number, in the user's form of decimals.
QString formatNumber(double value, int decimals = 3);

} // namespace psy
