#pragma once

#include "editor/features/playtest/script_fault.h"

#include <QAbstractTableModel>
#include <deque>

namespace psy {

/// What happened in a document's last playtest, with the latest at the end. This is a state of the document.
class PlaytestLog : public QAbstractTableModel {
public:
    enum Column { TimeColumn, KindColumn, TextColumn, OwnerColumn, ColumnCount };
    static constexpr int mostEntries = 5000;

    struct Entry : Playtest::LogEntry {
        int ownLine = 0;
        /// It quotes the line of the error before it.
        bool isCode = false;
    };

    /// Forgets all. Rules are described as this level has them.
    void startOver(Level level);
    void append(std::span<const Playtest::LogEntry> entries);
    void append(const ScriptFault& fault, double seconds);
    /// Whether it has more than the remarks that any level gets.
    bool hasNews() const;
    const Entry& entry(int row) const { return m_entries[row]; }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& /*parent*/ = {}) const override { return ColumnCount; }
    QVariant data(const QModelIndex& index, int role = Qt::DisplayRole) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QString textOf(const Entry& entry, int column) const;

    Level m_level;
    std::deque<Entry> m_entries;
};

} // namespace psy
