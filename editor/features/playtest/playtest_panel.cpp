#include "editor/features/playtest/playtest_panel.h"

#include "editor/features/logic/rule_commands.h"
#include "editor/features/mod/own_script_window.h"
#include "editor/features/playtest/playtest_log.h"
#include "editor/shell/workspace.h"

#include <QHeaderView>
#include <QScrollBar>

namespace psy {

PlaytestPanel::PlaytestPanel(Document& document, Workspace& workspace) {
    auto& log = document.state<PlaytestLog>();
    setObjectName("playtestEntries");
    setModel(&log);
    setFocusPolicy(Qt::NoFocus);
    setFrameShape(QFrame::NoFrame);
    setShowGrid(false);
    setWordWrap(false);
    setAutoScroll(false);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    // Nothing is sized by its contents, so only the rows in sight cost anything.
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(0);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 4);
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setSectionResizeMode(PlaytestLog::TextColumn, QHeaderView::Stretch);
    for (const auto& [column, letters] :
         {std::pair(PlaytestLog::TimeColumn, 11), std::pair(PlaytestLog::KindColumn, 11),
          std::pair(PlaytestLog::OwnerColumn, 22)}) {
        setColumnWidth(column, letters * fontMetrics().horizontalAdvance('0'));
    }

    QScrollBar* bar = verticalScrollBar();
    connect(bar, &QScrollBar::valueChanged, this, [this, bar](int value) { m_followsEnd = value == bar->maximum(); });
    connect(&log, &PlaytestLog::modelReset, this, [this] { m_followsEnd = true; });
    connect(bar, &QScrollBar::rangeChanged, this, [this, bar] {
        if (m_followsEnd) {
            bar->setValue(bar->maximum());
        }
    });
    connect(this, &QTableView::doubleClicked, this, [&](const QModelIndex& index) {
        const PlaytestLog::Entry& entry = log.entry(index.row());
        if (entry.ownLine > 0) {
            showOwnScript(workspace, entry.ownLine);
        } else if (entry.kind == Playtest::LogEntry::Kind::Rule && findRule(document.committed(), entry.rule)) {
            openRule(workspace, entry.rule);
        }
    });
}

} // namespace psy
