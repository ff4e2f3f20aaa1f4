#include "editor/features/playtest/playtest_log.h"

#include "core/base/tr.h"
#include "core/logic/rule_kinds.h"
#include "editor/shell/theme.h"

#include <QColor>
#include <QFontDatabase>
#include <QLocale>

namespace psy {
namespace {

using LogKind = Playtest::LogEntry::Kind;

constexpr int longestLogText = 1000;

/// The word and the colour for its kind.
std::pair<QString, QColor> styleOf(const Playtest::LogEntry& entry) {
    if (entry.isWarning) {
        return {Tr::tr("Warning"), {250, 170, 80}};
    }
    switch (entry.kind) {
    case LogKind::Rule:
        return {Tr::tr("Rule"), {223, 226, 232}};
    case LogKind::Message:
        return {Tr::tr("Message"), {170, 220, 130}};
    case LogKind::Sound:
        return {Tr::tr("Sound"), {140, 200, 250}};
    case LogKind::Error:
        return {Tr::tr("Error"), {255, 120, 128}};
    default:
        return {Tr::tr("Game"), {160, 168, 182}};
    }
}

} // namespace

void PlaytestLog::startOver(Level level) {
    beginResetModel();
    m_level = std::move(level);
    m_entries.clear();
    endResetModel();
}

void PlaytestLog::append(std::span<const Playtest::LogEntry> entries) {
    const int count = static_cast<int>(std::min<std::size_t>(entries.size(), mostEntries));
    if (const int excess = rowCount() + count - mostEntries; excess > 0) {
        beginRemoveRows({}, 0, excess - 1);
        m_entries.erase(m_entries.begin(), m_entries.begin() + excess);
        endRemoveRows();
    }
    if (count > 0) {
        beginInsertRows({}, rowCount(), rowCount() + count - 1);
        for (const Playtest::LogEntry& entry : entries.last(count)) {
            m_entries.push_back({entry});
            m_entries.back().text = entry.text.left(longestLogText);
        }
        endInsertRows();
    }
}

void PlaytestLog::append(const ScriptFault& fault, double seconds) {
    for (const bool isCode : {false, true}) {
        if (const QString& text = isCode ? fault.lineText : fault.message; !text.isEmpty()) {
            append(std::array{Playtest::LogEntry{LogKind::Error, seconds, text}});
            m_entries.back().ownLine = fault.ownLine;
            m_entries.back().isCode = isCode;
        }
    }
}

bool PlaytestLog::hasNews() const {
    return std::ranges::any_of(m_entries,
                               [](const Entry& entry) { return entry.kind != LogKind::Game || entry.isWarning; });
}

int PlaytestLog::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_entries.size());
}

QString PlaytestLog::textOf(const Entry& entry, int column) const {
    const Rule* rule = entry.kind == LogKind::Rule ? findRule(m_level, entry.rule) : nullptr;
    switch (column) {
    case TimeColumn:
        return entry.isCode ? QString() : QLocale().toString(entry.seconds, 'f', 2);
    case KindColumn:
        return entry.isCode ? QString() : styleOf(entry).first;
    case TextColumn:
        return rule ? describeRule(m_level, *rule).left(longestLogText) : entry.text;
    default:
        return rule ? m_level[entry.rule.owner].name() : QString();
    }
}

QVariant PlaytestLog::data(const QModelIndex& index, int role) const {
    const Entry& shown = entry(index.row());
    switch (role) {
    case Qt::DisplayRole:
        return textOf(shown, index.column()).simplified();
    case Qt::ToolTipRole:
        return plainToolTip(shown.ownLine > 0 ? Tr::tr("%1\nDouble-click to open your script there.").arg(shown.text)
                                              : textOf(shown, TextColumn));
    case Qt::ForegroundRole:
        return styleOf(shown).second;
    case Qt::FontRole:
        return shown.isCode ? QFontDatabase::systemFont(QFontDatabase::FixedFont) : QVariant();
    case Qt::TextAlignmentRole:
        return QVariant::fromValue(Qt::AlignVCenter | (index.column() == TimeColumn ? Qt::AlignRight : Qt::AlignLeft));
    default:
        return {};
    }
}

QVariant PlaytestLog::headerData(int section, Qt::Orientation orientation, int role) const {
    if (role != Qt::DisplayRole || orientation != Qt::Horizontal) {
        return {};
    }
    return std::array{Tr::tr("Seconds"), Tr::tr("Kind"), Tr::tr("What happened"), Tr::tr("Object")}[section];
}

} // namespace psy
