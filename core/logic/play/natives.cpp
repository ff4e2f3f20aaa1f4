#include "core/author/entity_classes.h"
#include "core/level/box_pairs.h"
#include "core/level/queries.h"
#include "core/logic/cutscene.h"
#include "core/logic/play/stage.h"
#include "core/logic/rule_kinds.h"

namespace psy {
namespace {

using EntryKind = Playtest::LogEntry::Kind;

/// Whatever a script passed, what is read from here is finite and of a bounded size.
struct Given {
    const LuaValues& values;

    LuaValue operator[](std::size_t at) const { return at < values.size() ? values[at] : LuaValue(); }
    bool has(std::size_t at) const { return (*this)[at].index() != 0; }
    float number(std::size_t at) const {
        constexpr double largest = 1e7;
        const LuaValue value = (*this)[at];
        const double* held = std::get_if<double>(&value);
        return held && !std::isnan(*held) ? static_cast<float>(std::clamp(*held, -largest, largest)) : 0;
    }
    bool flag(std::size_t at) const { return number(at) != 0; }
    u32 index(std::size_t at) const { return has(at) && number(at) >= 0 ? static_cast<u32>(number(at)) : ~u32{0}; }
    Vec3 vector(std::size_t at) const { return {number(at), number(at + 1), number(at + 2)}; }
    QByteArray bytes(std::size_t at) const {
        const LuaValue value = (*this)[at];
        const QByteArray* held = std::get_if<QByteArray>(&value);
        return held ? *held : has(at) ? QByteArray::number(std::get<double>(value)) : QByteArray();
    }
    QString text(std::size_t at) const {
        constexpr qsizetype longest = 1000;
        return QString::fromLatin1(bytes(at).left(longest));
    }
    QStringList textsFrom(std::size_t at) const {
        QStringList texts;
        for (; at < values.size(); ++at) {
            texts.append(text(at));
        }
        return texts;
    }
    /// A key, and then the blanks.
    QString sentence(std::size_t at = 0) const { return standInSentence(text(at), textsFrom(at + 1)); }
};

/// Defines natives that take a Given, and that may return nothing.
struct NativeDefiner {
    template <class Work>
    void operator()(const char* name, Work work) const {
        machine.define(name, [work](const LuaValues& values) -> LuaValues {
            if constexpr (std::is_void_v<decltype(work(Given{values}))>) {
                work(Given{values});
                return {};
            } else {
                return work(Given{values});
            }
        });
    }
    LuaMachine& machine;
};

LuaValue oneOrNil(bool holds) {
    return holds ? LuaValue(1.0) : LuaValue();
}

LuaValues withVectors(LuaValues values, std::initializer_list<Vec3> vectors) {
    for (const Vec3& vector : vectors) {
        values.insert(values.end(), {double{vector.x()}, double{vector.y()}, double{vector.z()}});
    }
    return values;
}

/// Its name, class and edit variables, and then its position, angles and scale.
LuaValues describePlaced(const PlayStage::Placed& placed) {
    const Node& node = (*placed.scene)[placed.id];
    const LuaValue name = node.name().toLatin1();
    if (const auto* entity = node.as<plb::Entity>()) {
        return withVectors({name, entity->scriptClass.text.toLatin1(),
                            entity->editVars ? entity->editVars->text.toLatin1() : QByteArray()},
                           {entity->position, entity->rotation * toDegrees(1), entity->scale});
    }
    const Affine frame = moverFrame(*placed.scene, placed.id);
    return withVectors({name, node.mesh()->scriptClass.text.toLatin1(), node.mesh()->editVars.text.toLatin1()},
                       {frame.translation(), eulerFromRotation(frame.linear()) * toDegrees(1), Vec3::Ones()});
}

void defineLevelNatives(const NativeDefiner& define, PlayStage& stage) {
    define("findScript", [&](Given given) -> LuaValues {
        const QString path = "Scripts/" + given.text(0).replace('.', '/') + ".lua";
        for (const auto& [file, script] : stage.level.scripts.asKeyValueRange()) {
            if (file.compare(path, Qt::CaseInsensitive) == 0) {
                return {file.toUtf8(), script.text};
            }
        }
        return {};
    });
    define("kindOfClass", [](Given given) -> LuaValues {
        using Category = EntityClass::Category;
        const EntityClass* known = builtInClass(given.text(0));
        if (!known) {
            return {};
        }
        return {QByteArray(known->category == Category::Enemies   ? "enemy"
                           : known->category == Category::Pickups ? "pickup"
                           : known->category == Category::Places  ? "place"
                                                                  : "other")};
    });
    define("placedEntity", [&](Given given) {
        return given.index(0) < stage.placed.size() ? describePlaced(stage.placed[given.index(0)]) : LuaValues();
    });
    define("isInDomain", [&](Given given) -> LuaValues {
        const auto& [scene, placed] = stage.placed.at(given.index(0));
        const QString name = given.text(1);
        NodeId id = placed;
        while (id != noNode && !((*scene)[id].kind() == NodeKind::Domain && (*scene)[id].name() == name)) {
            id = (*scene)[id].parent;
        }
        return {oneOrNil(id != noNode)};
    });
    define("chosenStart", [&](Given) {
        return stage.start ? withVectors({}, {stage.start->translation(),
                                              eulerFromRotation(stage.start->rotation()) * toDegrees(1)})
                           : LuaValues();
    });
    define("saveValue", [&](Given given) { stage.save(given.bytes(0), given[1]); });
    define("loadValue", [&](Given given) { return LuaValues{stage.load(given.bytes(0))}; });
    define("leaveFor", [&](Given given) {
        stage.status = Playtest::Status::Left;
        stage.nextLevel = given.text(0);
    });
}

void defineEntityNatives(const NativeDefiner& define, PlayStage& stage) {
    PlayedEntities& entities = stage.entities;
    define("addEntity", [&](Given given) {
        const bool isPlaced = given.has(2);
        return LuaValues{static_cast<double>(
            entities.add(given.text(0), given.text(1), isPlaced ? given.vector(2) : Vec3::Ones(), isPlaced))};
    });
    define("removeEntity", [&](Given given) {
        if (given.index(0) != stage.razId) {
            entities.remove(given.index(0));
        }
    });
    define("poseOf", [&](Given given) {
        const PlayedEntities::Entity& entity = entities[given.index(0)];
        return withVectors({}, {entity.position, entity.degrees});
    });
    define("placeEntity", [&](Given given) { stage.place(given.index(0), given.vector(1)); });
    define("turnEntity", [&](Given given) { stage.turn(given.index(0), given.vector(1)); });
    define("groundUnder", [&](Given given) {
        const auto ground = entities.groundUnder(given.index(0));
        return ground ? withVectors({}, {*ground}) : LuaValues();
    });
    define("setModel",
           [&](Given given) { return LuaValues{oneOrNil(entities.setModel(given.index(0), given.text(1)))}; });
    define("setEntityState",
           [&](Given given) { entities.setState(given.index(0), given.flag(1), given.flag(2), given.flag(3)); });
    define("makeEnemy", [&](Given given) { entities.makeEnemy(given.index(0)); });
}

void defineRazNatives(const NativeDefiner& define, PlayStage& stage) {
    define("razEntity", [&](Given) { return LuaValues{static_cast<double>(stage.razId)}; });
    define("hasRazStood", [&](Given) { return LuaValues{oneOrNil(stage.hasStood)}; });
    define("throwRaz", [&](Given given) { stage.raz.throwTo(given.vector(0), given.number(3)); });
    define("setRazVelocity", [&](Given given) { stage.raz.setVelocity(given.vector(0)); });
    define("setRazControl", [&](Given given) { stage.control = std::clamp(given.number(0), 0.0F, 10.0F); });
    define("setRazHealth", [&](Given given) {
        stage.screen.health = given.number(0);
        stage.screen.fullHealth = given.number(1);
    });
    define("setRazDying", [&](Given given) {
        stage.status = given.flag(0) ? Playtest::Status::Dying : Playtest::Status::Playing;
        stage.screen.deaths += given.flag(0) ? 1 : 0;
    });
}

void defineTriggerNatives(const NativeDefiner& define, PlayStage& stage) {
    PlayedTriggers& triggers = stage.triggers;
    define("placedTrigger", [&](Given given) {
        const u32 id = given.index(0);
        return id < triggers.placedCount() ? LuaValues{triggers.nameOf(id).toLatin1(), oneOrNil(triggers.isPlane(id))}
                                           : LuaValues();
    });
    define("nameOfBox", [](Given given) { return LuaValues{boxNameFor(given.text(0)).toLatin1()}; });
    define("addSphere", [&](Given given) {
        const auto owner = given.has(4) ? std::optional(given.index(4)) : std::nullopt;
        return LuaValues{static_cast<double>(triggers.addSphere(given.vector(0), given.number(3), owner))};
    });
    define("removeSphere", [&](Given given) { triggers.removeSphere(given.index(0)); });
    define("triggerHolds", [&](Given given) {
        const float height = given.index(1) == stage.razId ? raz::height : 0;
        return LuaValues{oneOrNil(triggers.holds(given.index(0), stage.entities[given.index(1)].position, height))};
    });
    define("boxesAround", [&](Given given) {
        LuaValues ids;
        for (const u32 id : triggers.boxesAround(stage.entities[given.index(0)].position)) {
            ids.emplace_back(static_cast<double>(id));
        }
        return ids;
    });
    define("nextTriggerEvent", [&](Given) -> LuaValues {
        if (stage.triggerEvents.empty()) {
            return {};
        }
        const auto [trigger, kind] = stage.triggerEvents.front();
        stage.triggerEvents.pop_front();
        return {static_cast<double>(trigger), static_cast<double>(static_cast<int>(kind))};
    });
}

void defineLogNatives(const NativeDefiner& define, PlayStage& stage) {
    PlayLog& log = stage.log;
    define("tell", [&](Given given) { log.add(EntryKind::Game, given.sentence()); });
    define("tellOnce", [&](Given given) { log.addOnce(given.sentence(), false); });
    define("tellSound", [&](Given given) { log.add(EntryKind::Sound, given.sentence()); });
    define("tellMessage", [&](Given given) { log.add(EntryKind::Message, given.text(0)); });
    define("tellPrinted", [&](Given given) { log.add(EntryKind::Game, given.text(0)); });
    define("tellPower", [&](Given given) {
        log.add(EntryKind::Game, standInSentence(given.text(0), {powerLabels().value(given.index(1))}));
    });
    define("tellRule", [&](Given given) {
        if (const u32 index = given.index(0) - 1; index < stage.level.rules.size()) {
            log.addRule(stage.level.rules[index]);
        }
    });
    define("warn", [&](Given given) { log.addOnce(given.sentence(), true); });
    define("fail", [](Given given) { throw Error(given.sentence()); });
}

void defineScreenNatives(const NativeDefiner& define, Playtest::Screen& screen) {
    // In pairs: the key of a sentence or nil, and a text.
    define("setMessages", [&](Given given) {
        screen.messages.clear();
        for (std::size_t at = 0; at < given.values.size(); at += 2) {
            screen.messages.append(given.has(at) ? standInSentence(given.text(at), {}) : given.text(at + 1));
        }
    });
    define("setFade", [&](Given given) {
        screen.fade =
            Vec4(given.number(0), given.number(1), given.number(2), given.number(3)).cwiseMax(0.0F).cwiseMin(1.0F);
    });
    define("setFog", [&](Given given) {
        const Playtest::Fog fog{given.vector(0).cwiseMax(0.0F).cwiseMin(1.0F), given.number(3), given.number(4)};
        screen.fog = given.has(0) ? std::optional(fog) : std::nullopt;
    });
    define("setMusic", [&](Given given) { screen.music = given.text(0); });
}

void defineCutsceneNatives(const NativeDefiner& define, PlayStage& stage) {
    // A position, angles and a script's field of view, or nothing for the chase camera.
    define("setCamera", [&](Given given) {
        const Playtest::ScriptedCamera camera{
            composeTransform(given.vector(0), given.vector(3) * toRadians(1), Vec3::Ones()),
            std::clamp(given.number(6) / 2, 1.0F, 170.0F)};
        stage.screen.camera = given.has(0) ? std::optional(camera) : std::nullopt;
    });
    define("chaseCamera", [&](Given) {
        const Stance camera = Stance::of(stage.chaseCameraNow());
        return withVectors({}, {camera.position, {camera.pitch, camera.yaw, 0}});
    });
    define("setCutscene", [&](Given given) {
        using enum Playtest::Showing;
        stage.screen.showing = given.flag(1) ? SkippableCutscene : given.flag(0) ? Cutscene : Game;
    });
    define("playClip", [&](Given given) {
        stage.entities.playClip(given.index(0), {stage.seconds, given.text(1), given.flag(3), given.number(2)});
        if (given.has(1)) {
            stage.clipSeconds(given.text(1));
        }
    });
    define("clipCompletion", [&](Given given) {
        const ClipCue& cue = stage.entities[given.index(0)].clip;
        const double length = cue.clip.isEmpty() ? 0 : stage.clipSeconds(cue.clip);
        const double share = length > 0 ? (stage.seconds - cue.time) / length : 1;
        return LuaValues{cue.loops && length > 0 ? std::fmod(share, 1) : std::min(share, 1.0)};
    });
}

} // namespace

void defineNatives(LuaMachine& machine, PlayStage& stage) {
    const NativeDefiner define{machine};
    defineLevelNatives(define, stage);
    defineEntityNatives(define, stage);
    defineRazNatives(define, stage);
    defineTriggerNatives(define, stage);
    defineLogNatives(define, stage);
    defineScreenNatives(define, stage.screen);
    defineCutsceneNatives(define, stage);
}

} // namespace psy
