#pragma once

#include "core/base/math.h"
#include "core/exchange/assimp/fbx_objects.h"

/// What an FBX says of one of its models that Assimp drops or gets wrong. Lengths are in the file's units.
namespace psy {

/// Autodesk's formula for a model's transform, with the three parts that animations change.
class FbxPlacing {
public:
    explicit FbxPlacing(const FbxObject& model);

    Mat3 turnOf(const Vec3& angleDegrees) const;
    Affine local(const Vec3& move, const Mat3& turn, const Vec3& sizes) const;

    /// At rest.
    Vec3 translation, degrees, scale;

private:
    double m_order;
    Affine m_beforeTurn, m_afterTurn;
    Vec3 m_scalingPivot;
};

struct FbxPlace {
    Affine local;
    /// Of its mesh alone. Children do not inherit it.
    Affine geometric;
};
/// Nothing where Assimp is right: with no post-rotation and no geometric transform.
std::optional<FbxPlace> fbxPlaceOf(const FbxObject& model);

bool isHiddenInFbx(const FbxObject& model);

/// What holds the weight of the shape that Assimp gives this name, as its "DeformPercent". May be null.
const FbxObject* fbxShapeChannel(const FbxObject& model, QByteArrayView shape);

/// Where its light ends, or 0.
float fbxLightRange(const FbxObject& model);

} // namespace psy
