#include "core/author/shape_edits.h"
#include "core/base/tr.h"
#include "editor/features/author/author_features.h"
#include "editor/shell/inspector.h"

namespace psy {
namespace {

using ShapeKinds = std::vector<ShapeKind>;

/// Reads and writes one parameter, as a value of type T, of the shapes of some kinds.
template <class T, class Member>
struct ShapeParameter {
    std::optional<T> operator()(const Level&, const Node& node) const {
        const ShapeKind kind = node.components.get<Shape>().kind;
        const auto shape =
            kinds.empty() || std::count(kinds.begin(), kinds.end(), kind) > 0 ? shapeOf(node) : std::nullopt;
        return shape ? std::optional(static_cast<T>(*shape.*member)) : std::nullopt;
    }
    void operator()(Level& level, NodeId id, const T& value) const {
        Shape shape = *shapeOf(level[id]);
        if constexpr (std::is_same_v<T, float> && std::is_same_v<Member, int>) {
            shape.*member = static_cast<int>(std::clamp(std::round(value), 0.0F, 1e6F));
        } else {
            shape.*member = static_cast<Member>(value);
        }
        // A plane has no height to give the shape that it becomes.
        if (shape.kind != ShapeKind::Plane && shape.max.y() == shape.min.y()) {
            shape.max.y() += unitsPerMetre;
        }
        setShape(level, id, shape);
    }

    Member Shape::*member;
    ShapeKinds kinds;
};

template <class T, class Member>
ShapeParameter<T, Member> shapeParameter(Member Shape::*member, ShapeKinds kinds = {}) {
    return {member, std::move(kinds)};
}

} // namespace

void installShapeProperties(Workspace& workspace) {
    using enum ShapeKind;
    PropertyForm& form = workspace.inspector().addSection(Tr::tr("Shape"), 20);
    const auto addNumber = [&](const QString& label, const auto& parameter, double dragStep) {
        form.addNumber(label, parameter, parameter, dragStep);
    };
    const auto addCheck = [&](const QString& label, const auto& parameter) {
        form.addCheck(label, parameter, parameter);
    };
    const auto addChoice = [&](const QString& label, const QStringList& choices, const auto& parameter) {
        form.addChoice(label, choices, parameter, parameter);
    };

    QStringList kinds;
    for (int kind = 0; kind < shapeKindCount; ++kind) {
        kinds.append(shapeLabel(static_cast<ShapeKind>(kind)));
    }
    addChoice(Tr::tr("Kind"), kinds, shapeParameter<int>(&Shape::kind));
    form.addVector(
        Tr::tr("Size"),
        [](const Level&, const Node& node) {
            const auto shape = shapeOf(node);
            return shape ? std::optional<Vec3>(shape->box().sizes()) : std::nullopt;
        },
        [](Level& level, NodeId id, const Vec3& size) {
            const Box3 box = shapeOf(level[id])->box();
            const Vec3 min = box.min() - (size.cwiseMax(1) - box.sizes()).cwiseProduct(Vec3(0.5F, 0, 0.5F));
            resizeShape(level, id, Box3(min, min + size));
        },
        2);
    addChoice(Tr::tr("Front"), {"+Z", "+X", "−Z", "−X"},
              shapeParameter<int>(&Shape::quarterTurns, {Ramp, Stairs, Arch, Room}));
    addNumber(Tr::tr("Steps"), shapeParameter<float>(&Shape::steps, {Stairs}), 0.1);
    addNumber(Tr::tr("Sides"), shapeParameter<float>(&Shape::sides, {Cylinder, Cone, Arch}), 0.1);
    addNumber(Tr::tr("Thickness"), shapeParameter<float>(&Shape::thickness, {Arch, Room}), 1);
    addCheck(Tr::tr("Ceiling"), shapeParameter<bool>(&Shape::ceiling, {Room}));
    addCheck(Tr::tr("Doorway"), shapeParameter<bool>(&Shape::doorway, {Room}));
}

} // namespace psy
