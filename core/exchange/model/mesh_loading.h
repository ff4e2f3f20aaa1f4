#pragma once

#include "core/base/progress.h"
#include "core/exchange/model/import_options.h"
#include "core/exchange/model/materials.h"
#include "core/octree/octree_builder.h"

namespace psy {

/// What to make of one of a model's meshes.
struct MeshOrder {
    int mesh = -1;
    QString name;
    /// From the model's mesh to the level's.
    Affine transform = Affine::Identity();
    /// From the model's mesh to the world.
    Affine world = Affine::Identity();
    std::vector<float> shapeWeights;
    bool drawn = true;
    bool solid = false;
    u8 lod = 0;
    /// Unless a material has its own.
    u32 surface = 0;
    /// For each joint of the skin. Empty if there is none.
    std::vector<u16> jointIds;
    OctreeSettings octree;
    /// Of the node, which may carry full shape names and what a skin has besides its weights.
    QJsonObject properties;
};

struct LoadedMesh {
    Fragments fragments;
    /// For each fragment.
    QStringList materialNames;
    std::vector<Shared<plb::Collision>> collision;
};

/// Works on all cores. Orders that ask for the same share their result.
std::vector<std::shared_ptr<const LoadedMesh>> loadMeshes(const Model& model, std::span<const MeshOrder> orders,
                                                          std::span<const ImportedMaterial> materials,
                                                          const ImportOptions& options, Report& report,
                                                          const Progress& progress);

} // namespace psy
