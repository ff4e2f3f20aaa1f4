#include "editor/tools/snapping.h"

#include "core/base/tr.h"
#include "core/geometry/fragments.h"
#include "core/level/box_pairs.h"
#include "core/level/queries.h"
#include "core/level/transform_edits.h"
#include "editor/tools/element_picker.h"

namespace psy {
namespace {

std::vector<Vec3> pointsOf(const Level& level, const NodeIds& tops) {
    std::vector<Vec3> points;
    const auto addNode = [&](const Node& node, const Affine& world) {
        const std::size_t before = points.size();
        for (std::size_t index = 0; node.mesh() && index < node.mesh()->fragments.size(); ++index) {
            for (const plb::Vertex& vertex : node.mesh()->fragments[index]->vertices) {
                points.push_back(world * vertex.position);
            }
        }
        if (const Box3 box = localBounds(node); points.size() == before && !box.isEmpty()) {
            for (int corner = 0; corner < 8; ++corner) {
                points.push_back(world * box.corner(static_cast<Box3::CornerType>(corner)));
            }
        } else if (points.size() == before && node.kind() != NodeKind::Domain && node.children->empty()) {
            points.emplace_back(world.translation());
        }
    };
    for (const NodeId top : tops) {
        forEachPlaced(level, addNode, top);
    }
    std::erase_if(points, [](const Vec3& point) { return !point.allFinite(); });
    return points;
}

template <class Points, class Cost>
Vec3 cheapest(const Points& points, Cost&& cost) {
    return *std::min_element(points.begin(), points.end(),
                             [&](const Vec3& a, const Vec3& b) { return cost(a) < cost(b); });
}

Picker::Skip within(const Level& level, const NodeIds& tops) {
    return [&level, topSet = QSet<NodeId>(tops.begin(), tops.end())](NodeId id) {
        while (id != noNode && !topSet.contains(id)) {
            id = level[id].parent;
        }
        return id != noNode;
    };
}

/// How far the nodes can sink, found by rays from the height of their middle down through their lowest points.
std::optional<float> gapBelow(const Picker& picker, const Level& level, const NodeIds& tops, const Picker::Skip& skip) {
    constexpr std::size_t mostRays = 16;
    std::vector<Vec3> points = pointsOf(level, tops);
    if (points.empty()) {
        return {};
    }
    const Box3 bounds = boundsOf(points);
    const auto lower = [](const Vec3& a, const Vec3& b) {
        return std::tuple(a.y(), a.x(), a.z()) < std::tuple(b.y(), b.x(), b.z());
    };
    std::sort(points.begin(), points.end(), lower);
    points.erase(std::unique(points.begin(), points.end()), points.end());
    points.resize(std::min(points.size(), mostRays));
    points.emplace_back(bounds.center().x(), bounds.min().y(), bounds.center().z());
    std::optional<float> gap;
    for (const Vec3& point : points) {
        // A little inside, so that a neighbour which only touches the side does not hold it up.
        Vec3 from = point + (bounds.center() - point) * 1e-3F;
        from.y() = std::max(bounds.center().y(), point.y()) + 0.5F;
        if (const auto hit = picker.surface({from, -Vec3::UnitY()}, {skip})) {
            gap = std::min(gap.value_or(std::numeric_limits<float>::max()), point.y() - hit->point.y());
        }
    }
    return gap;
}

} // namespace

Snapper::Snapper(const ToolContext& context)
    : m_context(context), m_level(context.document.level()),
      m_moving(withLinked(m_level, movableNodes(m_level, context.document.selection()))),
      m_points(movableElements(m_level, context.document.elements()).points(m_level)) {
    m_bounds = m_points.empty() ? worldBounds(m_level, m_moving) : boundsOf(m_points);
}

const std::vector<Vec3>& Snapper::points() const {
    if (m_points.empty()) {
        m_points = pointsOf(m_level, m_moving);
    }
    return m_points;
}

std::optional<SurfaceHit> Snapper::surfaceAt(const Pointer& pointer) const {
    // What moves now, which in a drag that duplicates is the copies.
    const Level& shown = m_context.document.level();
    const Selection& selection = m_context.document.shownSelection();
    NodeIds moving = selection.nodes;
    std::erase_if(moving,
                  [&](NodeId id) { return !selection.elements.empty() && !selection.elements.byNode().contains(id); });
    moving = withLinked(shown, movableNodes(shown, moving));
    return points().empty() ? std::nullopt : m_context.picker.surface(pointer.ray(), {within(shown, moving)});
}

std::optional<Snapper::Snap> Snapper::toSurface(const Pointer& pointer, const Vec3& pivot) const {
    const auto hit = surfaceAt(pointer);
    if (!hit) {
        return {};
    }
    const float clearance =
        hit->normal.dot(pivot - cheapest(points(), [&](const Vec3& point) { return hit->normal.dot(point); }));
    return Snap{hit->point + hit->normal * clearance - pivot, hit->point};
}

std::optional<Snapper::Snap> Snapper::toVertex(const Pointer& pointer) const {
    const auto hit = surfaceAt(pointer);
    std::vector<Vec3> targets = hit ? std::vector(hit->corners.begin(), hit->corners.end()) : std::vector<Vec3>();
    if (Document& document = m_context.document; !document.elements().empty()) {
        if (const auto still = elementPicker(document).stillVertexAt(pointer)) {
            targets.push_back(*still);
        }
    }
    if (targets.empty() || points().empty()) {
        return {};
    }
    const Vec3 target = cheapest(targets, [&](const Vec3& corner) {
        return (pointer.camera.project(corner).value_or(Vec2::Constant(1e9F)) - pointer.pixel).squaredNorm();
    });
    return Snap{target - cheapest(points(), [&](const Vec3& point) { return (point - target).squaredNorm(); }), target};
}

QString snapKeyHint(const ToolOptions& options) {
    return options.snap ? Tr::tr("Ctrl: do not snap") : Tr::tr("Ctrl: snap");
}

EditFunction dropToFloor(const ToolContext& context) {
    return [shown = context.picker.scene(), section = context.picker.section()](Edit& edit) {
        // What is shown may be a preview.
        PlacedScene scene = shown;
        scene.update(edit.level);
        // A picker of its own, since this runs on another thread.
        const Picker below(scene, section);
        const NodeIds tops = withLinked(edit.level, movableNodes(edit.level, edit.selection));
        const Picker::Skip skip = within(scene.level(), tops);
        const NodeIds carried = boxesOf(edit.level, tops);
        QSet<NodeId> done(carried.begin(), carried.end());
        for (const NodeId top : tops) {
            edit.progress.report(static_cast<float>(done.size()) / static_cast<float>(tops.size() + carried.size()));
            const NodeId linked = edit.level[top].linkedMesh;
            const NodeId leader = linked == noNode ? top : linked;
            if (done.contains(leader)) {
                continue;
            }
            done.insert(leader);
            if (const auto gap = gapBelow(below, scene.level(), {leader}, skip); !gap) {
                edit.notes = {Tr::tr("What had nothing below it stayed where it was.")};
            } else if (std::abs(*gap) > 1e-3F) {
                transformNodes(edit.level, std::array{leader}, Affine(Eigen::Translation3f(0, -*gap, 0)));
            }
        }
    };
}

} // namespace psy
