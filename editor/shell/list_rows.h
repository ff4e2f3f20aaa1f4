#pragma once

#include <QStringList>

class QListWidget;

namespace psy {

/// Brings a short list in a panel up to date with no signals, and fits its height to its rows.
void showListRows(QListWidget& list, const QStringList& texts, int currentRow);

} // namespace psy
