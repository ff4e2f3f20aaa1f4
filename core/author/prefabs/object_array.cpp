#include "core/author/prefabs/object_array.h"

#include "core/level/component_type.h"
#include "core/mesh/sweep_rings.h"

namespace psy {

PSY_COMPONENT(ObjectArray);

namespace {

float boundedNumber(float value, float low, float high) {
    return std::isnan(value) ? std::max(low, 0.0F) : std::clamp(value, low, high);
}

Vec3 boundedPoint(const Vec3& point) {
    return point.unaryExpr(
        [](float value) { return boundedNumber(value, -ObjectArray::farthest, ObjectArray::farthest); });
}

/// An array's path as straight pieces, on the very curve that a sweep would take.
class ArrayWay {
public:
    explicit ArrayWay(const ObjectArray& array) : m_isLoop(array.isLoop) {
        const ShapePath path{.points = array.path, .isSmooth = array.isSmooth, .isLoop = array.isLoop};
        for (const SweepRing& ring : sweepRings(path, std::array{Vec2(0, 0)})) {
            m_points.push_back(ring.origin);
        }
        // No sweep goes straight up or doubles back, but an array may.
        if (m_points.empty()) {
            m_points = array.path;
        }
        if (m_isLoop) {
            m_points.push_back(Vec3(m_points.front()));
        }
        for (std::size_t at = 1; at < m_points.size(); ++at) {
            m_distances.push_back(m_distances.back() + (m_points[at] - m_points[at - 1]).norm());
        }
    }

    float length() const { return m_distances.back(); }

    Vec3 at(float distance) const {
        distance = m_isLoop && length() > 0 ? distance - length() * std::floor(distance / length()) : distance;
        const auto to = static_cast<std::size_t>(
            std::upper_bound(m_distances.begin() + 1, m_distances.end() - 1, distance) - m_distances.begin());
        const float share = (distance - m_distances[to - 1]) / std::max(m_distances[to] - m_distances[to - 1], 1e-6F);
        return m_points[to - 1] + (m_points[to] - m_points[to - 1]) * std::clamp(share, 0.0F, 1.0F);
    }

private:
    bool m_isLoop;
    std::vector<Vec3> m_points;
    std::vector<float> m_distances{0};
};

Mat3 turnAlong(const Vec3& direction, ObjectArray::Heading heading) {
    const Vec3 level(direction.x(), 0, direction.z());
    if (heading == ObjectArray::Heading::Fixed || !(level.norm() > 1e-3F * direction.norm())) {
        return Mat3::Identity();
    }
    const Vec3 ahead = (heading == ObjectArray::Heading::Level ? level : direction).normalized();
    const Vec3 side = level.normalized().cross(Vec3::UnitY());
    Mat3 turn;
    turn << ahead, side.cross(ahead), side;
    return turn;
}

} // namespace

const ObjectArray* arrayOf(const Node* node) {
    const bool canBe = node && node->id != rootNode && (node->mesh() || node->kind() == NodeKind::Domain);
    return canBe ? node->components.find<ObjectArray>() : nullptr;
}

ObjectArray withinLimits(ObjectArray array) {
    array.count = std::clamp(array.count, 1, ObjectArray::maxCount + 1);
    array.step = boundedPoint(array.step);
    array.pivot = boundedPoint(array.pivot);
    array.turnDegrees = boundedNumber(array.turnDegrees, -360, 360);
    array.spacing = boundedNumber(array.spacing, ObjectArray::leastSpacing, ObjectArray::farthest);
    array.path.resize(std::min(array.path.size(), ShapePath::maxPoints));
    std::ranges::transform(array.path, array.path.begin(), boundedPoint);
    array.isLoop = array.isLoop && array.path.size() > 2;
    array.heading = std::clamp(array.heading, ObjectArray::Heading::Fixed, ObjectArray::Heading::Sloping);
    return array;
}

ObjectArray measured(ObjectArray array) {
    array = withinLimits(std::move(array));
    if (array.hasPath()) {
        const float length = ArrayWay(array).length();
        const int ends = array.isLoop ? 0 : 1;
        if (array.isSpaced) {
            const float gaps = std::min<float>(length / array.spacing + 1e-3F, ObjectArray::maxCount + 1);
            array.count = std::max(static_cast<int>(gaps) + ends, 1);
        } else {
            array.spacing = length / static_cast<float>(std::max(array.count - ends, 1));
        }
    }
    return array;
}

std::vector<Affine> slotsOf(const ObjectArray& array) {
    std::vector<Affine> slots;
    const std::optional<ArrayWay> way = array.hasPath() ? std::optional<ArrayWay>(array) : std::nullopt;
    for (int number = 0; number < array.count; ++number) {
        const auto times = static_cast<float>(number);
        Affine& slot = slots.emplace_back(Eigen::Translation3f(array.step * times));
        if (way) {
            // A loop has no end at which to leave what is over.
            const float gap = array.isLoop ? way->length() / static_cast<float>(array.count) : array.spacing;
            const float reach = std::min(gap / 2, unitsPerMetre);
            slot.linear() = turnAlong(way->at(gap * times + reach) - way->at(gap * times - reach), array.heading);
            slot.translation() = way->at(gap * times);
        } else if (array.turnDegrees != 0) {
            slot = slot * Eigen::Translation3f(array.pivot) *
                   Eigen::AngleAxisf(toRadians(array.turnDegrees * times), Vec3::UnitY()) *
                   Eigen::Translation3f(-array.pivot);
        }
    }
    return slots;
}

} // namespace psy
