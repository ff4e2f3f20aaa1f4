#include "editor/features/shapes/point_elements.h"

#include "core/author/prefabs/array_edits.h"
#include "core/author/shape_edits.h"
#include "core/author/shape_points.h"
#include "core/base/error.h"
#include "core/base/tr.h"
#include "core/level/queries.h"

#include <numeric>
#include <ranges>

namespace psy {
namespace {

std::size_t pointCountOf(const Node& node) {
    if (const ObjectArray* array = arrayOf(&node)) {
        return std::min(array->path.size(), ShapePath::maxPoints);
    }
    return mayHavePath(node) ? shapeOf(node).value_or(Shape()).path.points.size() : 0;
}

ElementIds pointsAmong(ElementIds ids, std::size_t count) {
    std::erase_if(ids, [&](u32 id) { return id >= count; });
    return ids;
}

void changePath(Level& level, NodeId id, const std::function<void(Shape&)>& change) {
    if (auto shape = shapeWithPath(level, id); shape && arrayOf(&level[id])) {
        change(*shape);
        if (shape->path.points.size() < 2 || shape->path.points.size() > ShapePath::maxPoints) {
            throw Error(Tr::tr("A path has from 2 to %1 points.").arg(ShapePath::maxPoints));
        }
        ObjectArray array = *arrayOf(&level[id]);
        array.path = shape->path.points;
        for (Vec3& point : array.path) {
            point = arrayFrame(level, id).inverse() * point;
        }
        setArray(level, id, array);
    } else if (shape) {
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
        ElementIds ids(pointCountOf(node));
        std::iota(ids.begin(), ids.end(), 0);
        return ids;
    }

    ElementIds follow(const Node& before, const Node& after, const ElementIds& ids) const override {
        const std::size_t count = pointCountOf(after);
        return count == pointCountOf(before) ? pointsAmong(ids, count) : ElementIds();
    }

    std::vector<Vec3> points(const Level& level, const Node& node, const ElementIds& ids) const override {
        const std::vector<Vec3> path = shapeWithPath(level, node.id).value_or(Shape()).path.points;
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

bool mayHavePath(const Node& node) {
    return arrayOf(&node) ? arrayOf(&node)->hasPath() : node.components.has<ShapePath>();
}

std::optional<Shape> shapeWithPath(const Level& level, NodeId id) {
    if (!mayHavePath(level[id])) {
        return {};
    }
    if (!arrayOf(&level[id])) {
        const std::optional<Shape> shape = shapeOf(level[id]);
        return shape && hasPath(shape->kind) ? shape : std::nullopt;
    }
    const ObjectArray array = withinLimits(*arrayOf(&level[id]));
    Shape shape{.kind = ShapeKind::Sweep,
                .path = {.points = array.path, .width = array.spacing, .isLoop = array.isLoop}};
    for (Vec3& point : shape.path.points) {
        point = arrayFrame(level, id) * point;
    }
    return shape;
}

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
