#include "core/exchange/model/records.h"

#include "core/base/names.h"
#include "core/base/tr.h"
#include "core/exchange/model/properties.h"
#include "core/exchange/model/rigs.h"
#include "core/geometry/fragments.h"
#include "core/level/scene_conversion.h"

namespace psy {
namespace {

template <class Record>
Record exportedRecord(const ModelNode& node, NodeKind kind) {
    const auto scene = property::decode(node.properties);
    const auto record = scene ? recordOf(*scene, kind) : std::nullopt;
    return record ? std::get<Record>(*record) : Record();
}

/// Leaves `stored` alone where the value differs only by the rounding of a round trip.
void update(Vec3& stored, const Vec3& value, float tolerance) {
    if (!((stored - value).norm() <= tolerance * std::max(1.0F, value.norm()))) {
        stored = value;
    }
}

/// The power of 100 that is nearest to a transform's scale.
float unitScaleOf(const Affine& transform) {
    const Mat3 linear = transform.linear();
    return isInvertible(linear) ? std::pow(100.0F, std::round(linear.colwise().norm().array().log10().mean() / 2)) : 1;
}

/// For a node that has no vertices to make up for that scale.
Affine withoutUnitScale(const Model& model, const Affine& transform) {
    return model.hasUnitScales ? transform * Eigen::Scaling(1 / unitScaleOf(transform)) : transform;
}

/// Sets the position and rotation, and returns all of the parts. A flattening transform is all remainder.
template <class Record>
Decomposition updatePlace(Record& record, const Affine& transform) {
    const Mat3 old = rotationFromEuler(record.rotation);
    Decomposition parts = isInvertible(transform.linear())
                              ? decompose(transform.linear(), old)
                              : Decomposition{Mat3::Identity(), Vec3::Ones(), transform.linear()};
    update(record.position, transform.translation(), 1e-6F);
    if (!old.isApprox(parts.rotation, 2e-6F)) {
        record.rotation = eulerFromRotation(parts.rotation, record.rotation);
    }
    return parts;
}

std::optional<QString> textProperty(const ModelNode& node, property::Key key, Report& report) {
    if (!node.properties.contains(key)) {
        return {};
    }
    const QString text = node.properties[key].toVariant().toString();
    QString stored = storableName(text);
    if (stored != text.normalized(QString::NormalizationForm_C)) {
        report.add(Tr::tr("A PLB holds only Latin-1, so other characters in the script of %1 became codes."),
                   node.name);
    }
    return stored;
}

bool allAtCorners(std::span<const Vec3> points, const Mat3& axes, Box3& box) {
    box.setEmpty();
    for (const Vec3& point : points) {
        box.extend(axes.transpose() * point);
    }
    const float slack = 1e-3F * box.diagonal().norm();
    return std::ranges::all_of(points, [&](const Vec3& point) {
        const Vec3 local = axes.transpose() * point;
        return (local - box.min()).cwiseMin(box.max() - local).maxCoeff() <= slack;
    });
}

/// The axes and extent of geometry that is a box, whose rotation may have been applied to its vertices.
std::optional<std::pair<Mat3, Box3>> boxShape(const ModelMesh& mesh) {
    Geometry all;
    for (const ModelPart& part : mesh.load()) {
        append(all, part.geometry);
    }
    Box3 box;
    if (all.indices.size() < 3 || *std::ranges::max_element(all.indices) >= all.positions.size()) {
        return {};
    }
    if (allAtCorners(all.positions, Mat3::Identity(), box)) {
        return std::pair(Mat3::Identity(), box);
    }
    const Triangle corners = all.triangle(0);
    for (int corner = 0; corner < 3; ++corner) {
        Mat3 axes;
        axes.col(0) = (corners[(corner + 1) % 3] - corners[corner]).normalized();
        axes.col(1) = frontNormal(corners).normalized();
        axes.col(2) = axes.col(0).cross(axes.col(1));
        if (isInvertible(axes) && allAtCorners(all.positions, axes, box)) {
            return std::pair(axes, box);
        }
    }
    return {};
}

} // namespace

plb::DomainBody importedDomain(const ModelNode& node) {
    return exportedRecord<plb::DomainBody>(node, NodeKind::Domain);
}

plb::Entity importedEntity(const Model& model, const ModelNode& node, const Affine& transform, Report& report) {
    auto entity = exportedRecord<plb::Entity>(node, NodeKind::Entity);
    entity.mesh = plb::noIndex;
    if (!composeTransform(entity.position, entity.rotation, entity.scale).isApprox(transform, 1e-7F)) {
        const Decomposition parts = updatePlace(entity, withoutUnitScale(model, transform));
        update(entity.scale, parts.scale, 1e-5F);
        if (parts.remainder) {
            report.add(Tr::tr("An entity cannot be mirrored, sheared or flat, so that was left out of %1."), node.name);
        }
    }
    entity.scriptClass.text = textProperty(node, property::scriptClass, report).value_or(entity.scriptClass.text);
    if (const auto vars = textProperty(node, property::vars, report)) {
        entity.editVars = *vars;
    }
    return entity;
}

plb::Light importedLight(const ModelNode& node, const Affine& transform) {
    auto light = exportedRecord<plb::Light>(node, NodeKind::Light);
    update(light.position, transform.translation(), 1e-6F);
    const plb::Light was = property::lookOf(light);
    // A node with no light is the marker that we export under one.
    const Vec3 direction = transform.linear() * (node.light ? node.light->direction : -Vec3::UnitZ());
    if (node.light) {
        light.type = light.type == plb::Light::projected && !node.light->hasDirection() ? light.type : node.light->type;
        if (light.type != was.type) {
            light.flags &= ~plb::Light::hasPlanesFlag;
        }
        if (!node.light->colour.isApprox(was.colour, 1e-4F)) {
            light.colour = node.light->colour;
        }
        const Vec2 cone(node.light->coneAngles.data());
        if (light.type == plb::Light::spot && !cone.isApprox(Vec2(was.coneAngles.data()), 1e-3F)) {
            light.coneAngles = node.light->coneAngles;
        }
    }
    if (light.hasDirection() && !direction.normalized().isApprox(light.direction.normalized(), 1e-4F)) {
        light.direction = direction.isZero() ? light.direction : direction.normalized();
    }
    return light;
}

std::optional<plb::Trigger> importedTrigger(const Model& model, const ModelNode& node, const Affine& transform) {
    auto trigger = exportedRecord<plb::Trigger>(node, NodeKind::Trigger);
    const bool isOurs = property::kindOf(node.properties) == property::Kind::Trigger;
    // An empty that Blender shows as a cube reaches a metre each way.
    const Vec3 metre = Vec3::Constant(model.unitsPerFileMetre);
    std::optional shape = std::pair<Mat3, Box3>(Mat3::Identity(), isOurs ? trigger.extent : Box3(-metre, metre));
    if (node.mesh >= 0) {
        shape = boxShape(model.meshes[node.mesh]);
    }
    if (!shape || !shape->second.sizes().allFinite()) {
        return {};
    }
    const Mat3 oldTurn = rotationFromEuler(trigger.rotation);
    const Affine placed = node.mesh >= 0 ? transform * Affine(shape->first) : withoutUnitScale(model, transform);
    const Decomposition parts = updatePlace(trigger, placed);
    if (!shape->second.isEmpty()) {
        const Box3 extent = transformedBox(Affine(parts.rotation.transpose() * placed.linear()), shape->second);
        update(trigger.extent.min(), extent.min(), 1e-5F);
        update(trigger.extent.max(), extent.max(), 1e-5F);
    }
    if (trigger.plane) {
        update(trigger.plane->normal, parts.rotation * oldTurn.transpose() * trigger.plane->normal, 1e-5F);
    }
    return trigger;
}

PlacedMesh importedMesh(const ModelNode& node, const Affine& transform, ScaleUse scaleUse, Report& report) {
    auto mesh = exportedRecord<plb::MeshBody>(node, NodeKind::Mesh);
    mesh.fragments.clear();
    const Decomposition parts = updatePlace(mesh, transform);
    Vec3 baked = scaleUse == ScaleUse::Bake ? parts.scale : Vec3::Ones();
    if (scaleUse == ScaleUse::BakeUnits) {
        baked *= unitScaleOf(transform);
    }
    update(mesh.scale, parts.scale.cwiseQuotient(baked), 2e-6F);
    if (const auto scriptClass = textProperty(node, property::scriptClass, report)) {
        mesh.flags |= plb::MeshBody::hasScriptFlag;
        mesh.scriptClass = *scriptClass;
        mesh.editVars = textProperty(node, property::vars, report).value_or(mesh.editVars.text);
    }
    return {std::move(mesh), Affine(baked.asDiagonal() * parts.remainder.value_or(Mat3::Identity()))};
}

} // namespace psy
