#pragma once

#include "core/exchange/assimp/fbx_objects.h"
#include "core/exchange/model/model.h"

namespace psy {

/// What a node of the model is in its FBX.
struct FbxNodeSource {
    /// May be null.
    const FbxObject* object = nullptr;
    /// The node's transform is `before` × the object's × `after`.
    Affine before, after;
    /// Each of its mesh's shapes, with the object that holds its weight, if any does.
    std::vector<std::pair<QString, const FbxObject*>> shapes;
};

/// `sources` has one for each of the model's nodes. A clip that is damaged is left out, and the report told why.
std::vector<ModelClip> readFbxClips(const FbxObjects& objects, const Model& model,
                                    std::span<const FbxNodeSource> sources, Report& report);

} // namespace psy
