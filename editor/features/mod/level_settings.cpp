#include "core/base/error.h"
#include "core/base/files.h"
#include "core/mod/level_script.h"
#include "core/mod/mod_names.h"
#include "core/mod/mod_place.h"
#include "core/mod/sound_banks.h"
#include "editor/features/mod/mod_export_flow.h"
#include "editor/features/mod/mod_features.h"
#include "editor/shell/choice_box.h"
#include "editor/shell/dialogs.h"
#include "editor/shell/theme.h"
#include "editor/shell/workspace.h"

#include <QCheckBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace psy {
namespace {

/// It reads the installed mods, and so runs in the background.
QString outcomeFor(const std::optional<Game>& game, const ModMaker& maker) {
    const QString text = Tr::tr("The mod's folder is %1, and the game loads the level with %2.");
    if (!game) {
        const QString stem = identifierFrom(maker.name);
        return text.arg(safeRelativePath(stem), loadCommand(plainLevelName(stem, nullptr)));
    }
    try {
        const ModPlace place = placeMod(*game, maker);
        const QString outcome = text.arg(QFileInfo(place.folder).fileName(), loadCommand(place.record.levelName));
        return place.rivalFolder.isEmpty() ? outcome : place.notes.front() + ' ' + outcome;
    } catch (const Error& error) {
        return error.message();
    }
}

class LevelSettingsDialog : public QDialog {
public:
    LevelSettingsDialog(Workspace& workspace, ModSettings settings)
        : QDialog(&workspace), m_settings(std::move(settings)), m_game(workspace.game()),
          m_maker({}, workspace.document().committed(), workspace.document().source(),
                  spareIdentityOf(workspace.document())),
          m_form(new QFormLayout(this)), m_outcome(plainLabel()),
          m_buttons(new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel | QDialogButtonBox::Help)) {
        setWindowTitle(Tr::tr("Level Settings"));
        setMinimumWidth(480);
        addText("name", Tr::tr("&Name"), m_settings.name)->setPlaceholderText(modName({}, m_maker.levelPath));
        addText("author", Tr::tr("&Author"), m_settings.author);
        addText("description", Tr::tr("&Description"), m_settings.description);
        addChoice("sky", Tr::tr("&Sky"), m_settings.sky,
                  {"Levels/SkyBox/CU_SkyBox.plb", "Levels/SkyBox/SA_SkyBox.plb", "Levels/SkyBox/NI_SkyBox.plb",
                   "Levels/SkyBox/MC_SkyBox.plb", "Levels/SkyBox/CA_Skybox_Night.plb"});
        addChoice("music", Tr::tr("&Music"), m_settings.music, knownMusic());
        addChoice("ambience", Tr::tr("Am&bience"), m_settings.ambience, knownAmbience());
        auto* powers = new QCheckBox(Tr::tr("Give Raz every &power, for testing"));
        powers->setChecked(m_settings.allPowers);
        connect(powers, &QCheckBox::toggled, this, [this](bool on) { m_settings.allPowers = on; });
        m_form->addRow(QString(), powers);
        m_outcome->setObjectName("outcome");
        // Its text comes once the dialog has its size.
        m_outcome->setMinimumHeight(4 * fontMetrics().lineSpacing());
        m_form->addRow(m_outcome);
        m_form->addRow(m_buttons);
        connect(m_buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        connect(m_buttons, &QDialogButtonBox::helpRequested, this, [&workspace] { workspace.showHelp("mods.md"); });
        showOutcome();
    }

    const ModSettings& settings() const { return m_settings; }

private:
    void bind(const char* name, QLineEdit* field, QString& value) {
        field->setObjectName(name);
        field->setText(value);
        connect(field, &QLineEdit::textChanged, this, [this, &value](const QString& text) {
            value = text.trimmed();
            showOutcome();
        });
    }

    QLineEdit* addText(const char* name, const QString& label, QString& value) {
        auto* field = new QLineEdit;
        bind(name, field, value);
        m_form->addRow(label, field);
        return field;
    }

    /// The list has the values that are known, and any other can be typed.
    void addChoice(const char* name, const QString& label, QString& value, const QStringList& known) {
        auto* box = new ChoiceBox([known] { return known; });
        box->setValue(value);
        bind(name, box->lineEdit(), value);
        m_form->addRow(label, box);
    }

    void showOutcome() {
        m_maker.name = modName(m_settings.name, m_maker.levelPath);
        bool isStorable = true;
        try {
            LevelScript{.settings = m_settings}.text();
            m_placing.start([game = m_game, maker = m_maker](const Progress&) { return outcomeFor(game, maker); },
                            [this](const QString& outcome) { m_outcome->setText(outcome); });
        } catch (const Error& error) {
            m_placing.cancel();
            m_outcome->setText(error.message());
            isStorable = false;
        }
        m_buttons->button(QDialogButtonBox::Ok)->setEnabled(isStorable);
    }

    ModSettings m_settings;
    std::optional<Game> m_game;
    ModMaker m_maker;
    BackgroundJob m_placing;
    QFormLayout* m_form;
    QLabel* m_outcome;
    QDialogButtonBox* m_buttons;
};

} // namespace

void installLevelSettings(Workspace& workspace) {
    workspace.actions().add({"game.levelSettings", Tr::tr("Level &Settings…"), Menu::Game, 1}, [&workspace] {
        const auto before = workspace.document().committed().components.get<ModSettings>();
        auto* dialog = new LevelSettingsDialog(workspace, before);
        showDialog(workspace, dialog, [&workspace, dialog, before] {
            if (dialog->settings() != before) {
                workspace.document().edit(Tr::tr("Level Settings"), [chosen = dialog->settings()](Edit& edit) {
                    edit.level.components.set(chosen);
                });
            }
        });
    });
}

} // namespace psy
