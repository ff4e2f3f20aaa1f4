#include "editor/features/shapes/point_elements.h"

#include "core/author/shape_edits.h"
#include "core/author/shape_points.h"
#include "core/base/tr.h"
#include "core/level/queries.h"

#include <numeric>
#include <ranges>

namespace psy {
namespace {

std::vector<Vec3> pathPointsOf(const Node& node) {
    return node.components.has<ShapePath>() ? shapeOf(node).value_or(Shape()).path.points : std::vector<Vec3>();
}

ElementIds pointsAmong(ElementIds ids, std::size_t count) {
    std::erase_if(ids, [&](u32 id) { return id >= count; });
    return ids;
}

void changePath(Level& level, NodeId id, const std::function<void(Shape&)>& change) {
    if (auto shape = shapeOf(level[id]); shape && hasPath(shape->kind)) {
        const Shape before = *shape;
        change(*shape);
        if (validShape(*shape) != before) {
            setShape(level, id, *shape);
        }
    }
}

class PointElements : public ElementKind {
public:
    QString deleteLabel() const override { return Tr::tr("Delete Points"); }
    QStringList commands() const override { return {"shape.insertPoint"}; }

    ElementIds all(const Node& node) const override {
        ElementIds ids(pathPointsOf(node).size());
        std::iota(ids.begin(), ids.end(), 0);
        return ids;
    }

    ElementIds follow(const Node& before, const Node& after, const ElementIds& ids) const override {
        const std::size_t count = pathPointsOf(after).size();
        return count == pathPointsOf(before).size() ? pointsAmong(ids, count) : ElementIds();
    }

    std::vector<Vec3> points(const Level& /*level*/, const Node& node, const ElementIds& ids) const override {
        const std::vector<Vec3> path = pathPointsOf(node);
        std::vector<Vec3> chosen;
        for (const u32 id : pointsAmong(ids, path.size())) {
            chosen.push_back(path[id]);
        }
        return chosen;
    }

    ElementIds transform(Edit& edit, NodeId node, const ElementIds& ids, const Affine& change) const override {
        changePath(edit.level, node, [&](Shape& shape) {
            for (const u32 id : pointsAmong(ids, shape.path.points.size())) {
                shape.path.points[id] = change * shape.path.points[id];
            }
        });
        return ids;
    }

    void remove(Edit& edit, NodeId node, const ElementIds& ids) const override {
        changePath(edit.level, node, [&](Shape& shape) {
            const ElementIds present = pointsAmong(ids, shape.path.points.size());
            for (const u32 id : present | std::views::reverse) {
                shape.path.points.erase(shape.path.points.begin() + id);
            }
        });
    }
};

} // namespace

const ElementKind& pointElements() {
    static const PointElements kind;
    return kind;
}

EditFunction pointInsertion(NodeId mesh, u32 number, const Vec3& movement) {
    return [=](Edit& edit) {
        if (!edit.level.find(mesh) || isLocked(edit.level, mesh)) {
            return;
        }
        changePath(edit.level, mesh, [&](Shape& shape) {
            std::vector<Vec3>& points = shape.path.points;
            const u32 at = std::min(number, static_cast<u32>(points.size()));
            const Vec3 point = insertedPoint(shape, at) + movement;
            points.insert(points.begin() + at, point);
            edit.selection = {mesh};
            edit.elements = {pointElements(), {{mesh, {at}}}};
        });
    };
}

} // namespace psy
