#include "core/logic/play/stage.h"

#include "core/base/tr.h"
#include "core/level/queries.h"
#include "core/logic/cutscenes/staging.h"

#include <QLocale>

namespace psy {
namespace {

constexpr qsizetype mostSavedBytes = qsizetype{8} << 20;
/// A saved value begins with one of these.
constexpr char savedNumberMark = '#', savedTextMark = '"';

qsizetype savedBytesOf(const QByteArray& key, const QByteArray& value) {
    constexpr qsizetype perEntry = 64;
    return value.isEmpty() ? 0 : key.size() + value.size() + perEntry;
}

} // namespace

PlayStage::PlayStage(Playable playable, const Playtest::Setup& setup)
    : level(std::move(playable)), start(setup.start), world(level.scene), raz(world, Vec3::Zero(), setup.walk),
      entities(level, world), razId(entities.add({}, {}, Vec3::Ones(), false)), triggers(entities), saved(setup.saved) {
    const auto addScene = [&](const Level& scene) {
        triggers.addScene(scene);
        scene.forEach([&](const Node& node) {
            if (const QString* scriptClass = scriptClassOf(node); scriptClass && !scriptClass->isEmpty()) {
                placed.push_back({&scene, node.id});
            }
        });
    };
    addScene(level.scene);
    std::ranges::for_each(*level.scene.referenced, addScene);
    raz.extendDownTo(triggers.lowestY());
    for (const auto& [key, value] : std::as_const(saved).asKeyValueRange()) {
        m_savedBytes += savedBytesOf(key, value);
    }
}

void PlayStage::place(PlayedEntities::Id id, const Vec3& position) {
    if (id != razId) {
        entities.place(id, position, entities[id].degrees);
        return;
    }
    raz.placeAt(position);
    m_sweptTo = raz.feet();
    hasStood = false;
    ++placings;
    followRaz();
}

void PlayStage::turn(PlayedEntities::Id id, const Vec3& degrees) {
    entities.place(id, entities[id].position, degrees);
    if (id == razId) {
        raz.turnTo(entities[id].thing.pose.linear().col(2));
        followRaz();
    }
}

void PlayStage::followRaz() {
    entities.place(razId, raz.feet(), {0, toDegrees(std::atan2(raz.heading().x(), raz.heading().z())), 0});
    hasStood = hasStood || raz.ground();
}

void PlayStage::moveWorld() {
    for (const auto model : raz.moveModels(entities.takeMoves(), 1.0F / Playtest::framesPerSecond)) {
        log.addOnce(standInSentence("squeezed", {entities.nameOfModel(model)}), false);
    }
    followRaz();
}

void PlayStage::sweepTriggers() {
    const auto events = triggers.sweep(std::exchange(m_sweptTo, raz.feet()), raz.feet());
    triggerEvents.assign(events.begin(), events.end());
}

Affine PlayStage::chaseCameraNow() const {
    return chaseCamera.value_or(chaseCameraBehind({raz.feet(), entities[razId].degrees.y()}).pose());
}

float PlayStage::clipSeconds(const QString& path) {
    constexpr qsizetype mostClips = 5000;
    if (!m_clipSeconds.contains(path) && m_clipSeconds.size() < mostClips) {
        const std::optional<float> found = level.clipSeconds ? level.clipSeconds(path) : std::nullopt;
        if (!found) {
            log.addOnce(standInSentence("noClip", {path}), false);
        }
        m_clipSeconds.insert(path, found.value_or(0));
    }
    return m_clipSeconds.value(path);
}

void PlayStage::save(const QByteArray& key, const LuaValue& value) {
    QByteArray stored;
    if (const auto* number = std::get_if<double>(&value)) {
        stored = savedNumberMark + QByteArray::number(*number, 'g', QLocale::FloatingPointShortest);
    } else if (const auto* text = std::get_if<QByteArray>(&value)) {
        stored = savedTextMark + *text;
    }
    const qsizetype bytes = m_savedBytes - savedBytesOf(key, saved.value(key)) + savedBytesOf(key, stored);
    if (bytes > mostSavedBytes) {
        throw Error(Tr::tr("The scripts have put more than %1 MB in the saved game.").arg(mostSavedBytes >> 20));
    }
    m_savedBytes = bytes;
    if (stored.isEmpty()) {
        saved.remove(key);
    } else {
        saved.insert(key, stored);
    }
}

LuaValue PlayStage::load(const QByteArray& key) const {
    const QByteArray stored = saved.value(key);
    if (stored.isEmpty()) {
        return {};
    }
    return stored[0] == savedNumberMark ? LuaValue(stored.mid(1).toDouble()) : LuaValue(stored.mid(1));
}

} // namespace psy
