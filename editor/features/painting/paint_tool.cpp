#include "editor/features/painting/paint_tool.h"

#include "core/author/painting/vertex_paint.h"
#include "core/base/tr.h"
#include "core/level/queries.h"
#include "core/lighting/bake_inputs.h"

namespace psy {
namespace {

/// A stroke over several meshes, each of which is prepared only when the brush first comes near it.
class MeshesStroke {
public:
    MeshesStroke(const Level& level, const NodeIds& meshes, const Paint& paint) : m_start(level), m_paint(paint) {
        for (const NodeId id : meshes) {
            m_meshes.push_back({id, transformedBox(worldTransform(level, id), level[id].extent)});
        }
    }

    void apply(Level& level, std::span<const Dab> dabs) {
        for (Mesh& mesh : m_meshes) {
            const auto reaches = [&](const Dab& dab) { return mesh.bounds.exteriorDistance(dab.centre) < dab.radius; };
            if (std::ranges::none_of(dabs, reaches)) {
                continue;
            }
            if (!mesh.stroke) {
                mesh.stroke.emplace(m_start, mesh.id, m_paint);
            }
            if (mesh.stroke->apply(level, dabs) && !std::exchange(mesh.isPainted, true) && m_paint.colour) {
                keepPaintInBake(m_start, level, mesh.id);
            }
        }
    }

    bool hasPainted() const { return std::ranges::any_of(m_meshes, &Mesh::isPainted); }

private:
    struct Mesh {
        NodeId id;
        Box3 bounds;
        std::optional<PaintStroke> stroke;
        bool isPainted = false;
    };

    Level m_start;
    Paint m_paint;
    std::vector<Mesh> m_meshes;
};

} // namespace

NodeIds paintableMeshes(const Level& level, const NodeIds& ids) {
    NodeIds meshes = nodesOfKind(level, NodeKind::Mesh, ids);
    std::erase_if(meshes,
                  [&](NodeId id) { return level[id].extent.isEmpty() || isHidden(level, id) || isLocked(level, id); });
    return meshes;
}

std::optional<Stroke> PaintTool::beginStroke(const BrushSpot& spot, const Pointer& pointer) {
    const Document& document = context().document;
    if (isLocked(document.committed(), spot.node)) {
        return {};
    }
    NodeIds meshes = paintableMeshes(document.committed(), document.selection());
    const bool isSelected = std::ranges::count(meshes, spot.node) > 0;
    if (!isSelected) {
        meshes = {spot.node};
    }
    const bool erases = pointer.control();
    const Paint paint = m_choice->paintsOpacity ? Paint{.opacity = erases ? 1 : m_choice->opacity}
                                                : Paint{.colour = erases ? Vec3::Ones() : m_choice->colour};
    const auto stroke = std::make_shared<MeshesStroke>(document.committed(), meshes, paint);
    const auto finish = [=, id = spot.node](Edit& edit) {
        if (!isSelected) {
            edit.selection = {id};
        }
        if (!stroke->hasPainted() && !erases) {
            edit.notes.append(Tr::tr("Nothing changed. Paint sticks only to vertices: press Add Vertices, or make "
                                     "the brush larger."));
        }
    };
    return Stroke{m_choice->paintsOpacity ? Tr::tr("Paint Opacity") : Tr::tr("Paint Colour"),
                  [stroke](Level& level, std::span<const Dab> dabs) { stroke->apply(level, dabs); },
                  Stroke::Pace::SpacedAndHeld, finish};
}

QString PaintTool::strokeHint() const {
    return Tr::tr("Drag on a mesh: paint its vertices · Ctrl: take the paint off");
}

} // namespace psy
