#include "core/logic/script/world_data.h"

#include "core/author/place_edits.h"
#include "core/author/props.h"
#include "core/level/queries.h"
#include "core/logic/mover_track.h"

#include <cmath>

namespace psy {
namespace {

/// Assumed: Raz rides what is on a path, and maybe not what is moved with setPosition. So what he stands on goes along
/// a path from each sample to the next. A path cannot follow another mover.
bool ridesOnPath(const Mover& mover, bool isCarried) {
    return !isCarried && (mover.kind == Mover::Kind::Lift || mover.kind == Mover::Kind::Platform);
}

QString luaPose(const Vec3& position, const Vec3& degrees) {
    QStringList numbers;
    for (const Vec3& part : {position, degrees}) {
        std::ranges::transform(part, std::back_inserter(numbers), luaNumber);
    }
    return "logic:pose(" + numbers.join(", ") + ')';
}

class WorldWriter {
public:
    WorldWriter(LogicCalls& calls, const Level& level, const LogicPlan& plan)
        : m_calls(calls), m_level(level), m_plan(plan) {}

    void addThing(const LogicPlan::Thing& thing, const Stage& stage) {
        const Script script = stage.scripts.value(thing.node);
        const Node& node = m_level[thing.node];
        const bool isModel = script.scriptClass.compare(propClass, Qt::CaseInsensitive) == 0;
        const bool isMarker = script.scriptClass.compare("dummy", Qt::CaseInsensitive) == 0;
        // Nothing in the game takes these, so they are taken by touch.
        const bool isInert = thing.isActor || isModel || isMarker;
        const bool isSolid = !isInert || stage.solidActors.contains(thing.node) || (isModel && propCollides(node));
        LuaRecord record;
        record.text("name", nameOf(thing.node))
            .code("home", luaPose(thing.frame.translation(), eulerFromRotation(thing.frame.linear()) * toDegrees(1)))
            .text("on", nameOf(thing.carrier))
            .flag("isSolid", isSolid)
            .flag("isCast", thing.isCast)
            .flag("isWatched", thing.isEnemy || (thing.isPickup && !isInert));
        if (thing.startsAbsent) {
            record.text("class", script.scriptClass)
                .text("variables", script.editVars)
                .flag("isGone", thing.isSpawned)
                .flag("isEnemy",
                      script.scriptClass.contains(".Enemies.", Qt::CaseInsensitive) || (thing.isEnemy && !isInert));
        }
        m_calls.add("thing", record);
        m_things.insert(thing.node, &thing);
        if (const auto* mover = node.components.find<Mover>(); mover && thing.isActor) {
            addMover(*mover, thing);
        }
        if (thing.isPickup && isInert) {
            addTouch(thing);
        }
    }

    void addZone(const LogicPlan::Zone& zone) {
        m_calls.add("zone", LuaRecord()
                                .text("name", nameOf(zone.trigger))
                                .text("on", nameOf(zone.carrier))
                                .flag("isInFile", !zone.moves));
        if (zone.moves) {
            addSpheres(localBounds(m_level[zone.trigger]),
                       m_things[zone.carrier]->frame.inverse() * worldTransform(m_level, zone.trigger));
        }
    }

    void addPlace(const LogicPlan::Place& place) {
        m_calls.add("place", LuaRecord()
                                 .text("name", nameOf(place.node))
                                 .code("home", luaPose(place.position, {0, toDegrees(place.headingRadians), 0}))
                                 .text("on", nameOf(place.carrier))
                                 .text("marker", place.carrier == noNode ? QString() : place.marker));
    }

    void addTimer(NodeId id) {
        const auto timer = m_level[id].components.get<Timer>();
        const float seconds =
            timer.seconds > Timer::shortestSeconds ? std::min(timer.seconds, 1e9F) : Timer::shortestSeconds;
        LuaRecord record;
        record.text("name", nameOf(id)).number("seconds", seconds).flag("repeats", timer.repeats);
        m_calls.add("timer", timer.startsRunning ? record.number("left", seconds) : record);
    }

    void addCounter(NodeId id) {
        const auto start = static_cast<float>(m_level[id].components.get<Counter>().start);
        m_calls.add("counter", LuaRecord().text("name", nameOf(id)).number("start", start));
    }

private:
    QString nameOf(NodeId id) const { return m_plan.names.value(id); }

    void addMover(const Mover& mover, const LogicPlan::Thing& thing) {
        const MoverTrack track = moverTrack(mover, thing.frame);
        const auto pauseAt = [&](std::size_t stop) {
            return stop < track.pauseSeconds.size() ? track.pauseSeconds[stop] : 0;
        };
        const bool isCarried = thing.carrier != noNode && m_things[thing.carrier]->moves;
        m_calls.add("mover",
                    LuaRecord()
                        .text("repeats", QStringList{"", "loop", "backAndForth"}.value(static_cast<int>(track.repeat)))
                        .flag("startsRunning", mover.startsRunning)
                        .flag("usesPath", ridesOnPath(mover, isCarried))
                        .number("pause", pauseAt(0)));
        for (const MoverTrack::Leg& leg : track.legs) {
            m_calls.add("leg", LuaRecord().number("endStop", leg.endStop).number("pause", pauseAt(leg.endStop)));
            for (const MoverTrack::Sample& sample : leg.samples) {
                m_calls.add("sample", {luaNumber(sample.seconds), luaPose(sample.position, sample.rotationDegrees)});
            }
        }
    }

    void addTouch(const LogicPlan::Thing& pickup) {
        constexpr float leastReach = 40;
        const Affine toOwn = pickup.frame.inverse();
        Box3 box;
        const auto extend = [&](const Node& node, const Affine& world) {
            box.extend(transformedBox(toOwn * world, node.extent));
        };
        forEachPlaced(m_level, extend, pickup.node);
        box = plb::storedBox(box);
        m_calls.add("zone", LuaRecord().text("on", nameOf(pickup.node)).flag("takes", true));
        addSphere(box.center(), std::max(box.sizes().maxCoeff() / 2, leastReach));
    }

    /// One sphere as wide as the box, or a row of them along a long one. Each reaches the middle of the next.
    void addSpheres(const Box3& box, const Affine& toCarrier) {
        constexpr float mostSpheres = 8;
        const Vec3 sizes = box.sizes().cwiseAbs().cwiseProduct(toCarrier.linear().colwise().norm().transpose());
        Eigen::Index longest = 0;
        const float length = sizes.maxCoeff(&longest);
        const float width = std::max({sizes[(longest + 1) % 3], sizes[(longest + 2) % 3], 1.0F});
        const float count = length > width ? std::min(std::round(2 * length / width) - 1, mostSpheres) : 1;
        for (int index = 1; index <= static_cast<int>(count); ++index) {
            Vec3 centre = box.center();
            centre[longest] = box.min()[longest] + box.sizes()[longest] * static_cast<float>(index) / (count + 1);
            addSphere(toCarrier * centre, std::max(width / 2, length / (count + 1)));
        }
    }

    void addSphere(const Vec3& centre, float radius) {
        LuaRecord sphere;
        sphere.number("x", centre.x()).number("y", centre.y()).number("z", centre.z()).number("radius", radius);
        m_calls.add("sphere", sphere);
    }

    LogicCalls& m_calls;
    const Level& m_level;
    const LogicPlan& m_plan;
    QHash<NodeId, const LogicPlan::Thing*> m_things;
};

} // namespace

void describeWorld(LogicCalls& calls, const Level& level, const LogicPlan& plan, const Stage& stage) {
    WorldWriter writer(calls, level, plan);
    for (const LogicPlan::Thing& thing : plan.things) {
        writer.addThing(thing, stage);
    }
    for (const LogicPlan::Zone& zone : plan.zones) {
        writer.addZone(zone);
    }
    for (const LogicPlan::Place& place : plan.places) {
        writer.addPlace(place);
    }
    for (const NodeId id : plan.timers) {
        writer.addTimer(id);
    }
    for (const NodeId id : plan.counters) {
        writer.addCounter(id);
    }
}

} // namespace psy
