#include "core/base/tr.h"
#include "editor/features/features.h"
#include "editor/shell/log.h"
#include "editor/shell/workspace.h"

#include <QDir>
#include <QFontDatabase>
#include <QPlainTextEdit>

namespace psy {

void installLogPanel(Workspace& workspace) {
    constexpr int mostLines = 5000;
    auto* text = new QPlainTextEdit;
    text->setReadOnly(true);
    text->setMaximumBlockCount(mostLines);
    text->setFrameShape(QFrame::NoFrame);
    text->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    QObject::connect(new LogFeed(text), &LogFeed::logged, text, &QPlainTextEdit::appendPlainText, Qt::QueuedConnection);
    text->setPlainText(Tr::tr("The log is also written to %1").arg(QDir::toNativeSeparators(logFilePath())));
    workspace.addPanel({"log", Tr::tr("Log"), "controls.md#log", Qt::BottomDockWidgetArea}, text);
}

} // namespace psy
