#include "core/exchange/assimp/fbx_nodes.h"

namespace psy {
namespace {

Vec3 fbxVector(const FbxObject& model, const char* property, const Vec3& absent = Vec3::Zero()) {
    const QVariantList values = model.properties.value(property);
    return values.size() < 3 ? absent : Vec3(values[0].toFloat(), values[1].toFloat(), values[2].toFloat());
}

Affine fbxTurn(const Vec3& degrees, double order = 0) {
    constexpr std::array<std::array<int, 3>, 6> axesInTurn{
        {{0, 1, 2}, {0, 2, 1}, {1, 2, 0}, {1, 0, 2}, {2, 0, 1}, {2, 1, 0}}};
    Affine turn = Affine::Identity();
    for (const int axis : axesInTurn[order > 0 && order < 6 ? static_cast<int>(order) : 0]) {
        turn.prerotate(Eigen::AngleAxisf(toRadians(degrees[axis]), Vec3::Unit(axis)));
    }
    return turn;
}

} // namespace

std::optional<FbxPlace> fbxPlaceOf(const FbxObject& model) {
    const auto move = [&](const char* property) { return Affine(Eigen::Translation3f(fbxVector(model, property))); };
    const auto scale = [&](const char* property) {
        return Affine(fbxVector(model, property, Vec3::Ones()).asDiagonal());
    };
    const Affine geometric =
        move("GeometricTranslation") * fbxTurn(fbxVector(model, "GeometricRotation")) * scale("GeometricScaling");
    const Vec3 postRotation = fbxVector(model, "PostRotation");
    if (postRotation.isZero() && geometric.matrix().isIdentity()) {
        return {};
    }
    const Affine turn = fbxTurn(fbxVector(model, "PreRotation")) *
                        fbxTurn(fbxVector(model, "Lcl Rotation"), model.number("RotationOrder")) *
                        fbxTurn(postRotation).inverse();
    const auto about = [&](const char* pivot, const Affine& change) -> Affine {
        return move(pivot) * change * move(pivot).inverse();
    };
    return FbxPlace{move("Lcl Translation") * move("RotationOffset") * about("RotationPivot", turn) *
                        move("ScalingOffset") * about("ScalingPivot", scale("Lcl Scaling")),
                    geometric};
}

bool isHiddenInFbx(const FbxObject& model) {
    return model.number("Visibility", 1) == 0 || model.number("Show", 1) == 0;
}

float fbxShapeWeight(const FbxObject& model, QByteArrayView shape) {
    for (const FbxObject* geometry : model.sourcesOf("Geometry")) {
        for (const FbxObject* deformer : geometry->sourcesOf("Deformer")) {
            for (const FbxObject* channel : deformer->sourcesOf("Deformer")) {
                // A channel of several shapes passes through them in turn, which one weight cannot say.
                const auto shapes = channel->sourcesOf("Geometry");
                if (shapes.size() == 1 && (channel->name == shape || shapes[0]->name == shape)) {
                    return static_cast<float>(channel->number("DeformPercent") / 100);
                }
            }
        }
    }
    return 0;
}

float fbxLightRange(const FbxObject& model) {
    for (const FbxObject* light : model.sourcesOf("NodeAttribute")) {
        if (light->number("EnableFarAttenuation") != 0) {
            return static_cast<float>(light->number("FarAttenuationEnd"));
        }
    }
    return 0;
}

} // namespace psy
