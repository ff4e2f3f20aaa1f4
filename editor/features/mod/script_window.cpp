#include "editor/features/mod/script_window.h"

#include "core/base/files.h"
#include "core/base/tr.h"
#include "core/logic/lua/lua4.h"
#include "core/logic/own_script.h"
#include "editor/features/mod/lua_edit.h"
#include "editor/shell/dialogs.h"
#include "editor/shell/theme.h"
#include "editor/shell/workspace.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPointer>
#include <QPushButton>
#include <QShortcut>
#include <QSpinBox>

namespace psy {
namespace {

using namespace std::chrono_literals;

struct ScriptVerdict {
    QString text;
    /// 0 if all is well.
    int line = 0;
};

ScriptVerdict verdictOn(const QString& text) {
    const auto mistake = [](int line, const QString& cause) {
        return ScriptVerdict{Tr::tr("Line %1: %2").arg(QString::number(line), cause), line};
    };
    try {
        const Lua4Script script = compileLua4({}, scriptForGame({}, text));
        for (const char* word : {"true", "false"}) {
            if (script.globalsRead.contains(word) && !script.globalsSet.contains(word)) {
                return mistake(script.globalsRead[word],
                               Tr::tr("The game's Lua has no true or false, so both are nil. Use 1 and nil."));
            }
        }
        return {script.functions.isEmpty()
                    ? Tr::tr("No mistakes found. The script has no functions yet.")
                    : Tr::tr("No mistakes found. Functions: %1").arg(script.functions.keys().mid(0, 20).join(", "))};
    } catch (const LuaError& error) {
        return mistake(error.line, error.cause);
    }
}

/// Enter belongs to the fields, so none of the window's buttons is its default.
QPushButton* scriptButton(const QString& text, QObject* context, const std::function<void()>& run) {
    auto* button = new QPushButton(text);
    button->setAutoDefault(false);
    QObject::connect(button, &QPushButton::clicked, context, run);
    return button;
}

} // namespace

ScriptWindow::ScriptWindow(Workspace& workspace, const QString& path) : QDialog(&workspace), m_workspace(workspace) {
    const QString text = readScriptText(path);
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowFlag(Qt::WindowMaximizeButtonHint);
    resize(860, 640);
    moveTo(path);
    m_edit = new LuaEdit;
    m_edit->setPlainText(text);

    m_conflict = new QWidget;
    m_conflict->setObjectName("notice");
    auto* conflictRow = new QHBoxLayout(m_conflict);
    conflictRow->addWidget(plainLabel(Tr::tr("Another program has changed the file, and you have unsaved text here.")),
                           1);
    conflictRow->addWidget(scriptButton(Tr::tr("Load Its Version"), this, [this] { reload(); }));
    m_conflict->hide();

    m_verdict = plainLabel();
    m_verdict->setObjectName("verdict");
    m_showMistake = scriptButton(Tr::tr("Go There"), this, [this] { showLine(m_mistakeLine); });
    m_showMistake->hide();
    m_verdict->setMinimumHeight(2 * fontMetrics().lineSpacing());
    auto* verdictRow = new QHBoxLayout;
    verdictRow->addWidget(m_verdict, 1);
    verdictRow->addWidget(m_showMistake);

    auto* column = new QVBoxLayout(this);
    column->addLayout(makeToolRow());
    column->addWidget(m_conflict);
    column->addWidget(m_edit, 1);
    column->addLayout(verdictRow);
    m_edit->setFocus();

    connect(m_edit, &LuaEdit::modificationChanged, this, &QWidget::setWindowModified);
    connect(m_edit, &LuaEdit::textChanged, &m_typingPause, qOverload<>(&QTimer::start));
    m_typingPause.setSingleShot(true);
    m_typingPause.setInterval(400ms);
    m_typingPause.callOnTimeout(this, &ScriptWindow::check);
    m_fileWatch.callOnTimeout(this, &ScriptWindow::followFile);
    m_fileWatch.start(500ms);
    workspace.installEventFilter(this);
    check();
}

QLayout* ScriptWindow::makeToolRow() {
    const auto addShortcut = [this](const QKeySequence& keys, const std::function<void()>& run) {
        connect(new QShortcut(keys, this), &QShortcut::activated, this, run);
    };
    QPushButton* saveButton = scriptButton(Tr::tr("Save"), this, [this] { save(); });
    saveButton->setIcon(icon("save"));
    saveButton->setEnabled(false);
    connect(m_edit, &LuaEdit::modificationChanged, saveButton, &QWidget::setEnabled);
    addShortcut(QKeySequence::Save, [this] { save(); });

    m_sought = new QLineEdit;
    m_sought->setObjectName("sought");
    m_sought->setPlaceholderText(Tr::tr("Find (Ctrl+F)"));
    connect(m_sought, &QLineEdit::returnPressed, this, &ScriptWindow::findNext);
    addShortcut(QKeySequence::Find, [this] { m_sought->setFocus(Qt::ShortcutFocusReason); });
    addShortcut(Qt::Key_F3, [this] { findNext(); });

    auto* line = new QSpinBox;
    line->setRange(1, 999999);
    line->setButtonSymbols(QSpinBox::NoButtons);
    line->setKeyboardTracking(false);
    connect(m_edit, &LuaEdit::cursorPositionChanged, line, [this, line] {
        const QSignalBlocker quiet(line);
        line->setValue(m_edit->line());
    });
    connect(line, &QSpinBox::valueChanged, this, &ScriptWindow::showLine);
    connect(line, &QSpinBox::editingFinished, this, [this, line] {
        if (line->hasFocus()) {
            m_edit->setFocus();
        }
    });
    addShortcut(Qt::CTRL | Qt::Key_G, [line] {
        line->setFocus();
        line->selectAll();
    });

    auto* row = new QHBoxLayout;
    row->addWidget(saveButton);
    row->addStretch(1);
    row->addWidget(m_sought, 1);
    row->addWidget(new QLabel(Tr::tr("Line (Ctrl+G)")));
    row->addWidget(line);
    row->addWidget(scriptButton(Tr::tr("Help"), this, [this] { m_workspace.showHelp("logic.md#your-own-lua"); }));
    return row;
}

void ScriptWindow::moveTo(const QString& path) {
    m_path = path;
    m_stamp = fileStamp(path);
    setWindowTitle(QFileInfo(path).fileName() + "[*]");
}

void ScriptWindow::showLine(int line) {
    followFile();
    m_edit->goToLine(line);
    m_edit->setFocus();
}

void ScriptWindow::showFunction(const QString& name) {
    followFile();
    const QString text = m_edit->text();
    if (const int line = lineOfFunction(text, name); line > 0) {
        showLine(line);
        return;
    }
    const bool hadUnsavedText = isWindowModified();
    m_edit->moveCursor(QTextCursor::End);
    m_edit->insertPlainText((text.endsWith('\n') ? "\n" : "\n\n") + emptyFunction(name));
    showLine(m_edit->line() - 2);
    if (!hadUnsavedText) {
        save();
    }
}

void ScriptWindow::save(const std::function<void()>& then) {
    if (!isWindowModified() || !isChangedElsewhere()) {
        write(then);
        return;
    }
    ask(m_workspace,
        Tr::tr("%1 has been changed by another program since it was opened here.")
            .arg(QDir::toNativeSeparators(m_path)),
        {Tr::tr("&Overwrite")}, [self = QPointer(this), then](int answer) {
            if (self && answer == 0) {
                self->write(then);
            }
        });
}

void ScriptWindow::write(const std::function<void()>& then) {
    try {
        if (isWindowModified()) {
            writeScriptText(m_path, m_edit->text());
            m_stamp = fileStamp(m_path);
            m_edit->document()->setModified(false);
            m_conflict->hide();
        }
    } catch (const Error& error) {
        m_verdict->setText(error.message());
        m_workspace.reportFailure(error.message());
        return;
    }
    if (then) {
        then();
    }
}

void ScriptWindow::offerToSave(const std::function<void()>& then) {
    ask(m_workspace, Tr::tr("Save the changes to '%1'?").arg(QFileInfo(m_path).fileName()),
        {Tr::tr("&Save"), Tr::tr("&Don't Save")}, [self = QPointer(this), then](int answer) {
            if (self && answer >= 0) {
                answer == 0 ? self->save(then) : then();
            }
        });
}

void ScriptWindow::reject() {
    isWindowModified() ? offerToSave([this] { QDialog::reject(); }) : QDialog::reject();
}

bool ScriptWindow::eventFilter(QObject* watched, QEvent* event) {
    if (watched != &m_workspace || event->type() != QEvent::Close || !isVisible() || !isWindowModified()) {
        return QDialog::eventFilter(watched, event);
    }
    event->ignore();
    offerToSave([this] {
        QDialog::reject();
        m_workspace.close();
    });
    return true;
}

bool ScriptWindow::isChangedElsewhere() const {
    const QString stamp = fileStamp(m_path);
    return !stamp.isEmpty() && stamp != m_stamp;
}

void ScriptWindow::followFile() {
    if (isChangedElsewhere()) {
        isWindowModified() ? m_conflict->show() : reload();
    }
}

void ScriptWindow::reload() {
    try {
        const QString stamp = fileStamp(m_path);
        m_edit->replaceText(readScriptText(m_path));
        m_stamp = stamp;
        m_edit->document()->setModified(false);
        m_conflict->hide();
    } catch (const Error& error) {
        m_verdict->setText(error.message());
    }
}

void ScriptWindow::findNext() {
    if (!m_edit->find(m_sought->text())) {
        if (const QTextCursor first = m_edit->document()->find(m_sought->text()); !first.isNull()) {
            m_edit->setTextCursor(first);
        }
    }
}

void ScriptWindow::check() {
    m_checking.start([text = m_edit->text()](const Progress&) { return verdictOn(text); },
                     [this](const ScriptVerdict& verdict) {
                         m_mistakeLine = verdict.line;
                         m_edit->markMistake(verdict.line);
                         m_verdict->setText(verdict.text);
                         m_verdict->setStyleSheet(verdict.line > 0 ? "color: #ff9aa2" : "");
                         m_showMistake->setVisible(verdict.line > 0);
                     });
}

} // namespace psy
