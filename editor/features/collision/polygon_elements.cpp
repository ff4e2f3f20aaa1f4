#include "editor/features/collision/polygon_elements.h"

#include "core/base/tr.h"
#include "core/collision/polygon_edits.h"
#include "core/level/collision_edits.h"
#include "editor/document/document.h"

#include <numeric>

namespace psy {
namespace {

/// Each once.
std::vector<u16> cornersOfPolygons(const plb::Collision& collision, const ElementIds& polygons) {
    std::vector<u16> corners;
    for (const u32 polygon : polygons) {
        if (polygon < collision.polygons.size() && collision.hasValidIndices(collision.polygons[polygon])) {
            corners.insert(corners.end(), collision.polygons[polygon].vertices.begin(),
                           collision.polygons[polygon].vertices.end());
        }
    }
    std::ranges::sort(corners);
    corners.erase(std::unique(corners.begin(), corners.end()), corners.end());
    return corners;
}

class PolygonElements : public ElementKind {
public:
    QString deleteLabel() const override { return Tr::tr("Delete Collision Polygons"); }
    QStringList commands() const override { return {"collision.flip"}; }

    ElementIds all(const Node& node) const override {
        ElementIds ids(node.collision() ? node.collision()->polygons.size() : 0);
        std::iota(ids.begin(), ids.end(), 0);
        return ids;
    }

    ElementIds follow(const Node& before, const Node& after, const ElementIds& ids) const override {
        const plb::Collision* was = before.collision();
        const plb::Collision* now = after.collision();
        const bool sameNumbers =
            was && now && was->polygons.size() == now->polygons.size() && was->vertices.size() == now->vertices.size();
        return sameNumbers ? ids : ElementIds();
    }

    std::vector<Vec3> points(const Level& /*level*/, const Node& node, const ElementIds& ids) const override {
        std::vector<Vec3> points;
        for (const u16 corner : node.collision() ? cornersOfPolygons(*node.collision(), ids) : std::vector<u16>()) {
            points.push_back(node.collision()->vertices[corner]);
        }
        return points;
    }

    /// Their neighbours stretch to stay joined.
    ElementIds transform(Edit& edit, NodeId mesh, const ElementIds& ids, const Affine& change) const override {
        const Node before = edit.level[mesh];
        plb::Collision& collision = edit.level.edit(mesh).mesh()->collision->edit();
        for (const u16 corner : cornersOfPolygons(collision, ids)) {
            collision.vertices[corner] = change * collision.vertices[corner];
        }
        if (change.linear().determinant() < 0) {
            flipPolygons(edit.level, mesh, ids);
        }
        if (!edit.isPreview) {
            rebuildCollision(edit.level, std::array{mesh}, edit.progress);
        }
        return follow(before, edit.level[mesh], ids);
    }

    void remove(Edit& edit, NodeId mesh, const ElementIds& ids) const override {
        removePolygons(edit.level, mesh, ids);
    }
};

} // namespace

const ElementKind& polygonElements() {
    static const PolygonElements kind;
    return kind;
}

} // namespace psy
