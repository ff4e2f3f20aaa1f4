#pragma once

#include "core/base/math.h"
#include "core/exchange/assimp/fbx_objects.h"

/// What an FBX says of one of its models that Assimp drops or gets wrong. Lengths are in the file's units.
namespace psy {

struct FbxPlace {
    Affine local;
    /// Of its mesh alone. Children do not inherit it.
    Affine geometric;
};
/// By Autodesk's formula. Nothing where Assimp is right: with no post-rotation and no geometric transform.
std::optional<FbxPlace> fbxPlaceOf(const FbxObject& model);

bool isHiddenInFbx(const FbxObject& model);

/// From 0 to 1, for the shape that Assimp gives this name.
float fbxShapeWeight(const FbxObject& model, QByteArrayView shape);

/// Where its light ends, or 0.
float fbxLightRange(const FbxObject& model);

} // namespace psy
