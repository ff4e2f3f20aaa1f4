#include "core/logic/play/played_triggers.h"

#include "core/base/error.h"
#include "core/base/slots.h"
#include "core/base/tr.h"
#include "core/level/queries.h"
#include "core/octree/coverage.h"

namespace psy {
namespace {

constexpr std::size_t mostSpheres = 50'000;
constexpr std::size_t mostBoxesAround = 64;
/// So that a flat box has an inside, and feet on a box's top are in it.
constexpr float triggerSlack = 0.25F;

} // namespace

/// Assumed: the game tests Raz against a trigger as the line from his feet to his head. This is that line on its way.
struct PlayedTriggers::Sweep {
    Sweep(const Vec3& start, const Vec3& end, float height)
        : from(start), to(end), up(height * Vec3::UnitY()), around(start.cwiseMin(end), start.cwiseMax(end) + up) {}

    Vec3 from, to, up;
    Box3 around;
};

void PlayedTriggers::addScene(const Level& scene) {
    forEachPlaced(scene, [&](const Node& node, const Affine& world) {
        const auto* trigger = node.as<plb::Trigger>();
        if (!trigger) {
            return;
        }
        const Vec3 halfSize = trigger->extent.sizes().cwiseAbs() / 2;
        Box box{node.name(), world * trigger->extent.center(),
                world.linear() * (halfSize + Vec3::Constant(triggerSlack)).asDiagonal()};
        if (const Vec3 reach = box.halfEdges.cwiseAbs().rowwise().sum(); (box.centre + reach).allFinite()) {
            box.around = Box3(box.centre - reach, box.centre + reach);
        }
        box.origin = world.translation();
        if (trigger->plane) {
            box.planeNormal =
                worldTransform(scene, node.parent).linear().inverse().transpose() * trigger->plane->normal;
            box.isEndless = halfSize.isZero();
        }
        m_boxes.push_back(box);
    });
}

float PlayedTriggers::lowestY() const {
    float lowest = std::numeric_limits<float>::infinity();
    for (const Box& box : m_boxes) {
        lowest = box.around.isEmpty() ? lowest : std::min(lowest, box.around.max().y());
    }
    return lowest;
}

PlayedTriggers::Id PlayedTriggers::addSphere(const Vec3& centre, float radius,
                                             std::optional<PlayedEntities::Id> owner) {
    if (m_spheres.size() - m_freeSpheres.size() >= mostSpheres) {
        throw Error(Tr::tr("The scripts have made more than %L1 trigger spheres.").arg(mostSpheres));
    }
    const u32 index = takeSlot(m_spheres, m_freeSpheres);
    m_spheres[index] = {centre, radius, owner, true};
    return placedCount() + index;
}

void PlayedTriggers::removeSphere(Id id) {
    if (const u32 index = id - placedCount(); index < m_spheres.size() && m_spheres[index].exists) {
        m_spheres[index].exists = false;
        m_freeSpheres.push_back(index);
    }
}

/// Both shapes are sums of line segments, so they meet unless a direction across two of those separates them.
bool PlayedTriggers::meets(const Box& box, const Sweep& sweep) {
    if (!box.around.intersects(sweep.around)) {
        return false;
    }
    Eigen::Matrix<float, 3, 5> halves;
    halves << box.halfEdges, sweep.up / 2, (sweep.to - sweep.from) / 2;
    const Eigen::Matrix<double, 3, 5> segments = halves.cast<double>();
    const Eigen::Vector3d apart = (sweep.around.center() - box.centre).cast<double>();
    for (int first = 0; first < 5; ++first) {
        for (int second = first + 1; second < 5; ++second) {
            const Eigen::Vector3d across = segments.col(first).cross(segments.col(second));
            if (std::abs(apart.dot(across)) > (segments.transpose() * across).cwiseAbs().sum()) {
                return false;
            }
        }
    }
    return true;
}

std::optional<PlayedTriggers::Event::Kind> PlayedTriggers::crossing(const Box& plane, const Sweep& sweep) {
    const auto isBehind = [&](const Vec3& feet) {
        return (feet + sweep.up / 2 - plane.origin).dot(*plane.planeNormal) < 0;
    };
    if (isBehind(sweep.from) == isBehind(sweep.to) || !(plane.isEndless || meets(plane, sweep))) {
        return {};
    }
    return isBehind(sweep.from) ? Event::Kind::CrossesFromBack : Event::Kind::CrossesFromFront;
}

Vec3 PlayedTriggers::centreOf(const Sphere& sphere) const {
    const bool isOwned = sphere.owner && m_entities.has(*sphere.owner);
    return isOwned ? Vec3(m_entities[*sphere.owner].thing.pose * sphere.centre) : sphere.centre;
}

bool PlayedTriggers::meets(const Sphere& sphere, const Sweep& sweep) const {
    const Vec3 centre = centreOf(sphere);
    const auto reaches = [&](const Triangle& half) {
        return (nearestPointOnTriangle(centre, half) - centre).norm() <= sphere.radius;
    };
    return grownBox(sweep.around, sphere.radius).contains(centre) &&
           (reaches({sweep.from, sweep.to, sweep.to + sweep.up}) ||
            reaches({sweep.from, sweep.to + sweep.up, sweep.from + sweep.up}));
}

bool PlayedTriggers::holds(Id id, const Vec3& feet, float height) const {
    const Sweep still(feet, feet, height);
    if (id < placedCount()) {
        return meets(m_boxes[id], still);
    }
    const u32 index = id - placedCount();
    return index < m_spheres.size() && m_spheres[index].exists && meets(m_spheres[index], still);
}

std::vector<PlayedTriggers::Id> PlayedTriggers::boxesAround(const Vec3& point) const {
    const Sweep still(point, point, 0);
    std::vector<Id> ids;
    for (Id id = 0; id < placedCount() && ids.size() < mostBoxesAround; ++id) {
        if (!isPlane(id) && meets(m_boxes[id], still)) {
            ids.push_back(id);
        }
    }
    return ids;
}

std::vector<PlayedTriggers::Event> PlayedTriggers::sweep(const Vec3& from, const Vec3& to) {
    const Sweep way(from, to, raz::height);
    const Sweep end(to, to, raz::height);
    std::vector<std::pair<float, Event>> met;
    const auto along = [&](const Vec3& centre) {
        const float distance = (centre - from).dot(to - from);
        return std::isfinite(distance) ? distance : 0;
    };
    const auto follow = [&](Id id, auto& volume, const Vec3& centre) {
        const bool wasInside = volume.holdsRaz;
        if (!wasInside && !meets(volume, way)) {
            return;
        }
        volume.holdsRaz = meets(volume, end);
        if (!wasInside) {
            met.emplace_back(along(centre), Event{id, Event::Kind::Enters});
        }
        if (!volume.holdsRaz) {
            met.emplace_back(wasInside ? std::numeric_limits<float>::lowest() : along(centre),
                             Event{id, Event::Kind::Leaves});
        }
    };
    for (Id id = 0; id < placedCount(); ++id) {
        if (Box& box = m_boxes[id]; !box.planeNormal) {
            follow(id, box, box.centre);
        } else if (const auto kind = crossing(box, way)) {
            met.emplace_back(along(box.origin), Event{id, *kind});
        }
    }
    for (u32 index = 0; index < m_spheres.size(); ++index) {
        if (Sphere& sphere = m_spheres[index]; sphere.exists) {
            follow(placedCount() + index, sphere, centreOf(sphere));
        }
    }
    std::stable_sort(met.begin(), met.end(), [](const auto& a, const auto& b) { return a.first < b.first; });
    std::vector<Event> events;
    std::ranges::transform(met, std::back_inserter(events), [](const auto& entry) { return entry.second; });
    return events;
}

} // namespace psy
