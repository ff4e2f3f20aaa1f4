#include "core/author/cutter.h"
#include "core/author/shape_edits.h"
#include "core/base/tr.h"
#include "editor/features/author/author_features.h"
#include "editor/features/author/sweep_profiles.h"
#include "editor/shell/inspector.h"

namespace psy {
namespace {

/// It is asked before the shape is checked against its triangles, which costs more.
using ShapeTest = std::function<bool(const Node&)>;

ShapeTest isOneOf(const std::vector<ShapeKind>& kinds, const std::vector<ShapePath::Profile>& sweeps = {}) {
    return [=](const Node& node) {
        const auto* shape = node.components.find<Shape>();
        const auto* path = node.components.find<ShapePath>();
        return shape && (std::ranges::count(kinds, shape->kind) > 0 ||
                         (shape->kind == ShapeKind::Sweep && path && std::ranges::count(sweeps, path->profile) > 0));
    };
}

/// Reads and writes one parameter, as a value of type T, of some shapes or their paths.
template <class T, class Member, class Owner>
struct ShapeParameter {
    std::optional<T> operator()(const Level&, const Node& node) const {
        auto shape = applies(node) ? shapeOf(node) : std::nullopt;
        return shape ? std::optional(static_cast<T>(in(*shape))) : std::nullopt;
    }
    void operator()(Level& level, NodeId id, const T& value) const {
        Shape shape = *shapeOf(level[id]);
        if constexpr (std::is_same_v<T, float> && std::is_same_v<Member, int>) {
            in(shape) = static_cast<int>(std::clamp(std::round(value), 0.0F, 1e6F));
        } else {
            in(shape) = static_cast<Member>(value);
        }
        // A plane has no height to give the shape that it becomes.
        if (shape.kind != ShapeKind::Plane && shape.max.y() == shape.min.y()) {
            shape.max.y() += unitsPerMetre;
        }
        setShape(level, id, shape);
    }

    Member& in(Shape& shape) const {
        if constexpr (std::is_same_v<Owner, Shape>) {
            return shape.*member;
        } else {
            return shape.path.*member;
        }
    }

    Member Owner::*member;
    ShapeTest applies;
};

template <class T, class Member, class Owner>
ShapeParameter<T, Member, Owner> shapeParameter(Member Owner::*member, ShapeTest applies) {
    return {member, std::move(applies)};
}

} // namespace

void installShapeProperties(Workspace& workspace) {
    using enum ShapeKind;
    using enum ShapePath::Profile;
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
    addChoice(Tr::tr("Kind"), kinds, shapeParameter<int>(&Shape::kind, std::not_fn(isOneOf({Outline, Sweep}))));
    addChoice(Tr::tr("Profile"), sweepProfileLabels(), shapeParameter<int>(&ShapePath::profile, isOneOf({Sweep})));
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
              shapeParameter<int>(&Shape::quarterTurns, isOneOf({Ramp, Stairs, Arch, Room})));
    addNumber(Tr::tr("Width"), shapeParameter<float>(&ShapePath::width, isOneOf({Sweep})), 2);
    const ShapeTest hasHeadroom = [isHollow = isOneOf({}, {Tunnel, Pipe}),
                                   isSweep = isOneOf({Sweep})](const Node& node) {
        return isHollow(node) || (isSweep(node) && node.components.get<Shape>().isOpenSpace);
    };
    addNumber(Tr::tr("Height"), shapeParameter<float>(&ShapePath::height, hasHeadroom), 2);
    const auto unlessOpen = [](const ShapeTest& test) -> ShapeTest {
        return [test](const Node& node) { return test(node) && !node.components.get<Shape>().isOpenSpace; };
    };
    addNumber(Tr::tr("Steps"), shapeParameter<float>(&Shape::steps, isOneOf({Stairs})), 0.1);
    addNumber(Tr::tr("Sides"),
              shapeParameter<float>(&Shape::sides, isOneOf({Cylinder, Cone, Arch, Sphere}, {Tunnel, Pipe})), 0.1);
    addNumber(Tr::tr("Thickness"), shapeParameter<float>(&Shape::thickness, unlessOpen(isOneOf({Arch, Room, Sweep}))),
              1);
    addCheck(Tr::tr("Ceiling"), shapeParameter<bool>(&Shape::ceiling, unlessOpen(isOneOf({Room}))));
    addCheck(Tr::tr("Doorway"), shapeParameter<bool>(&Shape::doorway, unlessOpen(isOneOf({Room}))));
    addCheck(Tr::tr("Smooth corners"), shapeParameter<bool>(&ShapePath::isSmooth, isOneOf({Sweep})));
    addCheck(Tr::tr("Closed loop"), shapeParameter<bool>(&ShapePath::isLoop, isOneOf({Sweep})));
    const ShapeTest mayBeOpen = [hasSpace = isOneOf({Ramp, Stairs, Arch, Room, Sweep})](const Node& node) {
        return hasSpace(node) && (node.components.has<Cutter>() || node.components.get<Shape>().isOpenSpace);
    };
    addCheck(Tr::tr("The space in or above it"), shapeParameter<bool>(&Shape::isOpenSpace, mayBeOpen));
}

} // namespace psy
