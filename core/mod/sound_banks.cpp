#include "core/mod/sound_banks.h"

#include "core/author/edit_vars.h"
#include "core/author/place_edits.h"

#include <QMap>
#include <QSet>

namespace psy {
namespace {

using BankByName = QMap<QString, QString>;

const BankByName& musicBanks() {
    static const BankByName banks{{"Asylum", "AS"},
                                  {"AsylumExt", "AS"},
                                  {"LobotosLab", "AS"},
                                  {"BBLTMusic", "BB"},
                                  {"BlackVelvetAction", "BV"},
                                  {"BlackVelvetopia", "BV"},
                                  {"CampNight", "CA"},
                                  {"CampNightHarm", "CA"},
                                  {"JanitorsSacredHall", "CA"},
                                  {"LungfishLair", "LL"},
                                  {"Lungfishopolis", "LO"},
                                  {"MCButcherBoss", "MC"},
                                  {"MilkmanConspiracy", "MM"},
                                  {"MMDenMother", "MM"},
                                  {"BrainTank", "NI"},
                                  {"Nightmare", "NI"},
                                  {"SashasCube", "SA"},
                                  {"Catwalks", "TH"},
                                  {"THCriticBoss", "TH"},
                                  {"WaterlooWorld", "WW"}};
    return banks;
}

const BankByName& ambienceBanks() {
    static const BankByName banks{{"BVAmb", "BV"},   {"CollectiveUnconscious", "CA"},
                                  {"MCTCAmb", "MC"}, {"MIAmb", "MI"},
                                  {"NIAmb", "NI"},   {"THAmb", "TH"},
                                  {"THCWAmb", "TH"}};
    return banks;
}

/// The area of a class such as MC.Characters.DemonBunny. Empty for one that all areas share.
QString areaOfClass(const QString& scriptClass) {
    return scriptClass.indexOf('.') == 2 && !areaName(scriptClass).isEmpty() ? scriptClass.left(2).toUpper()
                                                                             : QString();
}

QString bankOfClass(const QString& scriptClass) {
    static const BankByName shared{{"global.enemies.bear", "CA"},
                                   {"global.enemies.cougar", "CA"},
                                   {"global.collectibles.emotionalbaggage", "BVEB"}};
    return shared.value(scriptClass.toLower(), areaOfClass(scriptClass));
}

/// Compiled Lua holds each of its strings after a 32-bit length, and with a NUL.
QString areaWhoseScriptsName(const QString& cue, const Game& game) {
    const QByteArray constant = '\0' + cue.toLatin1() + '\0';
    for (const auto& pack : game.packs()) {
        for (const PackClass& script : pack->index().classes) {
            if (QString area = areaOfClass(script.name);
                !area.isEmpty() && pack->bytes(script.span).contains(constant)) {
                return area;
            }
        }
    }
    return {};
}

} // namespace

QStringList knownMusic() {
    return musicBanks().keys();
}

QStringList knownAmbience() {
    return ambienceBanks().keys();
}

QString bankOfCue(const QString& cue, const Game* game) {
    for (const BankByName* banks : {&musicBanks(), &ambienceBanks()}) {
        for (const auto& [known, bank] : banks->asKeyValueRange()) {
            if (known.compare(cue, Qt::CaseInsensitive) == 0) {
                return bank;
            }
        }
    }
    // Many cues start with their area in capitals, as CANightAmb does.
    if (cue.isEmpty() || (cue.left(2).isUpper() && !areaName(cue).isEmpty())) {
        return cue.left(2);
    }
    return game ? areaWhoseScriptsName(cue, *game) : QString();
}

QStringList banksOfEntities(const Level& level, const Game* game) {
    QStringList banks;
    QSet<QString> cues;
    level.forEach([&](const Node& node) {
        if (const std::optional<Script> script = scriptOf(node)) {
            banks.append(bankOfClass(script->scriptClass));
            cues.insert(EditVars(script->editVars).text("sCueName").value_or(QString()));
        }
    });
    for (const QString& cue : cues) {
        banks.append(bankOfCue(cue, game));
    }
    banks.removeDuplicates();
    banks.removeAll(QString());
    return banks;
}

} // namespace psy
