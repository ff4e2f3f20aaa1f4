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

Eigen::Translation3f fbxMove(const FbxObject& model, const char* property) {
    return Eigen::Translation3f(fbxVector(model, property));
}

} // namespace

FbxPlacing::FbxPlacing(const FbxObject& model)
    : translation(fbxVector(model, "Lcl Translation")), degrees(fbxVector(model, "Lcl Rotation")),
      scale(fbxVector(model, "Lcl Scaling", Vec3::Ones())), m_order(model.number("RotationOrder")),
      m_beforeTurn(fbxMove(model, "RotationOffset") * fbxMove(model, "RotationPivot") *
                   fbxTurn(fbxVector(model, "PreRotation"))),
      m_afterTurn(fbxTurn(fbxVector(model, "PostRotation")).inverse() * fbxMove(model, "RotationPivot").inverse() *
                  fbxMove(model, "ScalingOffset") * fbxMove(model, "ScalingPivot")),
      m_scalingPivot(fbxVector(model, "ScalingPivot")) {}

Mat3 FbxPlacing::turnOf(const Vec3& angleDegrees) const {
    return fbxTurn(angleDegrees, m_order).linear();
}

Affine FbxPlacing::local(const Vec3& move, const Mat3& turn, const Vec3& sizes) const {
    Affine place = m_beforeTurn * Affine(turn) * m_afterTurn;
    return place.scale(sizes).translate(-m_scalingPivot).pretranslate(move);
}

std::optional<FbxPlace> fbxPlaceOf(const FbxObject& model) {
    const Affine geometric = fbxMove(model, "GeometricTranslation") * fbxTurn(fbxVector(model, "GeometricRotation")) *
                             Affine(fbxVector(model, "GeometricScaling", Vec3::Ones()).asDiagonal());
    if (fbxVector(model, "PostRotation").isZero() && geometric.matrix().isIdentity()) {
        return {};
    }
    const FbxPlacing placing(model);
    return FbxPlace{placing.local(placing.translation, placing.turnOf(placing.degrees), placing.scale), geometric};
}

bool isHiddenInFbx(const FbxObject& model) {
    return model.number("Visibility", 1) == 0 || model.number("Show", 1) == 0;
}

const FbxObject* fbxShapeChannel(const FbxObject& model, QByteArrayView shape) {
    for (const FbxObject* geometry : model.sourcesOf("Geometry")) {
        for (const FbxObject* deformer : geometry->sourcesOf("Deformer")) {
            for (const FbxObject* channel : deformer->sourcesOf("Deformer")) {
                // A channel of several shapes passes through them in turn, which one weight cannot say.
                const auto shapes = channel->sourcesOf("Geometry");
                if (shapes.size() == 1 && (channel->name == shape || shapes[0]->name == shape)) {
                    return channel;
                }
            }
        }
    }
    return nullptr;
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
