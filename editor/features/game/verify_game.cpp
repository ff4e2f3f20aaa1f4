#include "core/base/tr.h"
#include "core/install/verify.h"
#include "editor/features/game/game_features.h"
#include "editor/shell/theme.h"

#include <QApplication>
#include <QClipboard>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFontDatabase>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QVBoxLayout>

namespace psy {
namespace {

void showGameReport(Workspace& workspace, const GameReport& report) {
    auto* dialog = new QDialog(&workspace);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setObjectName("gameReport");
    dialog->setWindowTitle(Tr::tr("Verify Game Files"));
    dialog->resize(900, 620);
    auto* text = new QPlainTextEdit(report.toText());
    text->setReadOnly(true);
    text->setLineWrapMode(QPlainTextEdit::NoWrap);
    text->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons->addButton(Tr::tr("&Copy Report"), QDialogButtonBox::ActionRole), &QPushButton::clicked,
                     text, [text] { QApplication::clipboard()->setText(text->toPlainText()); });
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    auto* column = new QVBoxLayout(dialog);
    column->addWidget(plainLabel(
        report.hasErrors() ? Tr::tr("Part of this install was not understood. The report holds no game "
                                    "content, so please paste it into a bug report.")
                           : Tr::tr("Every scene and animation of a known version was read, and came back as the same "
                                    "bytes. The report holds no game content.")));
    column->addWidget(text);
    column->addWidget(buttons);
    dialog->show();
}

} // namespace

void installVerifyGame(Workspace& workspace) {
    workspace.actions().add({"help.verifyGame", Tr::tr("&Verify Game Files…"), Menu::Help, 2}, [&workspace] {
        requireGame(workspace, [&workspace] {
            workspace.tasks().run(
                Tr::tr("Verify Game Files"),
                [game = *workspace.game()](const Progress& progress) { return verifyGame(game, progress); },
                [&workspace](const GameReport& report) { showGameReport(workspace, report); });
        });
    });
}

} // namespace psy
