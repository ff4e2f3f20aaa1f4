#pragma once

#include <QString>

/// Numbers as people type them, for the number fields and for an entity's variables.
namespace psy {

/// Without the spaces that group thousands, and with "−" as "-".
QString withoutGrouping(QString typed);

/// Digits with a point or a decimal comma, as digits with a point. Throws for "1,000" unless the user's language
/// writes decimals so, and for "1,000,000" and "1.000,5".
QString withDecimalPoint(QString digits);

} // namespace psy
