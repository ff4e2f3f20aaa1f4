#pragma once

#include "core/exchange/model/model.h"
#include "core/level/report.h"

/// Making a level's records from a model's nodes. Each starts from the record that we exported, if there is one, and
/// takes what has changed since. `transform` leads from the node's space to that of the record's parent.
namespace psy {

plb::DomainBody importedDomain(const ModelNode& node);
plb::Entity importedEntity(const Model& model, const ModelNode& node, const Affine& transform, Report& report);
plb::Light importedLight(const ModelNode& node, const Affine& transform);
/// Nothing if the node's mesh is not a box.
std::optional<plb::Trigger> importedTrigger(const Model& model, const ModelNode& node, const Affine& transform);

enum class ScaleUse { Keep, BakeUnits, Bake };
struct PlacedMesh {
    plb::MeshBody mesh;
    /// What its transform cannot hold, to be baked into its geometry and children.
    Affine remainder;
};
PlacedMesh importedMesh(const ModelNode& node, const Affine& transform, ScaleUse scaleUse, Report& report);

} // namespace psy
