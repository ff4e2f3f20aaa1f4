#include "core/base/error.h"
#include "core/mod/mod_text.h"
#include "editor/features/mod/mod_features.h"
#include "editor/shell/dialogs.h"
#include "editor/shell/theme.h"
#include "editor/shell/workspace.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace psy {
namespace {

class LevelSettingsDialog : public QDialog {
public:
    LevelSettingsDialog(Workspace& workspace, ModSettings settings)
        : QDialog(&workspace), m_settings(std::move(settings)), m_source(workspace.document().source()),
          m_form(new QFormLayout(this)), m_outcome(plainLabel()),
          m_buttons(new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel | QDialogButtonBox::Help)) {
        setWindowTitle(Tr::tr("Level Settings"));
        setMinimumWidth(480);
        addText("name", Tr::tr("&Name"), m_settings.name)->setPlaceholderText(modName({}, m_source));
        addText("author", Tr::tr("&Author"), m_settings.author);
        addText("description", Tr::tr("&Description"), m_settings.description);
        addChoice("sky", Tr::tr("&Sky"), m_settings.sky,
                  {"Levels/SkyBox/CU_SkyBox.plb", "Levels/SkyBox/SA_SkyBox.plb", "Levels/SkyBox/NI_SkyBox.plb",
                   "Levels/SkyBox/MC_SkyBox.plb", "Levels/SkyBox/CA_Skybox_Night.plb"});
        addChoice("music", Tr::tr("&Music"), m_settings.music,
                  {"SashasCube", "WaterlooWorld", "MilkmanConspiracy", "BlackVelvetopia", "CampNight"});
        addChoice("ambience", Tr::tr("Am&bience"), m_settings.ambience, {"MIAmb", "BVAmb", "THAmb"});
        auto* powers = new QCheckBox(Tr::tr("Give Raz every &power, for testing"));
        powers->setChecked(m_settings.allPowers);
        connect(powers, &QCheckBox::toggled, this, [this](bool on) { m_settings.allPowers = on; });
        m_form->addRow(QString(), powers);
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
        auto* box = new QComboBox;
        box->setEditable(true);
        box->addItems(QStringList{""} + known);
        box->setCurrentIndex(box->findText(value));
        box->lineEdit()->setPlaceholderText(Tr::tr("None"));
        bind(name, box->lineEdit(), value);
        m_form->addRow(label, box);
    }

    void showOutcome() {
        const ModLayout layout(modName(m_settings.name, m_source));
        bool isStorable = true;
        try {
            levelScript(layout.levelName, m_settings, {});
            m_outcome->setText(Tr::tr("The mod's folder is %1, and the game loads the level with %2.")
                                   .arg(layout.folder, loadCommand(layout.levelName)));
        } catch (const Error& error) {
            m_outcome->setText(error.message());
            isStorable = false;
        }
        m_buttons->button(QDialogButtonBox::Ok)->setEnabled(isStorable);
    }

    ModSettings m_settings;
    QString m_source;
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
