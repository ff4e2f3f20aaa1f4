#include "core/exchange/gltf/gltf_material_reader.h"

#include "core/base/tr.h"
#include "core/exchange/model/colours.h"

namespace psy::gltf {
namespace {

/// Clear glass shows by its reflections, which the game's has none of.
constexpr float opacityOfGlass = 0.25F;

ModelTexture readTexture(const File& file, const QJsonValue& reference, const QString& materialName, Report& report) {
    constexpr int mirroredRepeat = 33648;
    constexpr int nearestFilter = 9728;
    const QJsonObject json = file.entry(u"textures", reference[u"index"]);
    const QJsonObject sampler = file.entry(u"samplers", json[u"sampler"]);
    const auto wrapOf = [](const QJsonValue& mode) {
        return mode == clampToEdge ? Wrap::Clamp : mode == int{mirroredRepeat} ? Wrap::Mirror : Wrap::Repeat;
    };
    const QJsonValue change = reference[u"extensions"][u"KHR_texture_transform"];
    ModelTexture texture{.image = checkedIndex(json[u"source"], file.root()[u"images"].toArray().size(), u"images"),
                         .uvSet = change[u"texCoord"].toInt(reference[u"texCoord"].toInt()),
                         .wrap = {wrapOf(sampler[u"wrapS"]), wrapOf(sampler[u"wrapT"])},
                         .crisp = sampler[u"magFilter"] == nearestFilter};
    texture.transform = Eigen::Translation2f(numbersOr(change[u"offset"], Vec2(0, 0))) *
                        Eigen::Rotation2Df(-static_cast<float>(change[u"rotation"].toDouble())) *
                        Eigen::Scaling(numbersOr(change[u"scale"], Vec2(1, 1)));
    if (!json.isEmpty() && texture.image < 0) {
        report.add(Tr::tr("The texture of %1 is in a form that cannot be read. Export it as PNG or JPEG."),
                   materialName);
    }
    return texture;
}

void addTransmission(ModelMaterial& material, float transmission, const ModelTexture& texture) {
    const float opacity = std::lerp(1.0F, opacityOfGlass, std::min(transmission, 1.0F));
    if (material.blending == Blending::Opaque) {
        material.colour[3] = 1;
        material.ignoresImageAlpha = true;
    }
    material.blending = Blending::Blended;
    if (texture.image < 0) {
        material.colour[3] *= opacity;
    } else {
        material.mask = {texture, ModelMask::Channel::Red, {1, opacity}};
    }
}

} // namespace

ModelMaterial readMaterial(const File& file, const QJsonObject& json, Report& report) {
    ModelMaterial material{.name = json[u"name"].toString(), .properties = json[u"extras"].toObject()};
    const auto textureAt = [&](const QJsonValue& reference) {
        return readTexture(file, reference, material.name, report);
    };
    const QJsonValue extensions = json[u"extensions"];
    const QJsonValue pbr = json[u"pbrMetallicRoughness"];
    const QJsonValue glossy = extensions[u"KHR_materials_pbrSpecularGlossiness"];
    Vec4 colour = numbersOr(glossy[u"diffuseFactor"], numbersOr(pbr[u"baseColorFactor"], Vec4(1, 1, 1, 1)));
    colour.head<3>() = colour.head<3>().unaryExpr(&srgbFromLinear);
    std::ranges::copy(colour, material.colour.begin());
    material.texture =
        textureAt(pbr[u"baseColorTexture"].isObject() ? pbr[u"baseColorTexture"] : glossy[u"diffuseTexture"]);
    material.unlit = extensions[u"KHR_materials_unlit"].isObject();
    if (!material.unlit) {
        const double strength = extensions[u"KHR_materials_emissive_strength"][u"emissiveStrength"].toDouble(1);
        material.emission = numbersOr(json[u"emissiveFactor"], Vec3(0, 0, 0)) * std::clamp(strength, 0.0, 1e6);
        material.emissionTexture = textureAt(json[u"emissiveTexture"]);
    }
    material.doubleSided = json[u"doubleSided"].toBool();
    if (const QString mode = json[u"alphaMode"].toString("OPAQUE"); mode != "OPAQUE") {
        material.blending = mode == "MASK" ? Blending::CutOut : Blending::Blended;
        material.cutoff = static_cast<float>(json[u"alphaCutoff"].toDouble(0.5));
    }
    const QJsonValue transmission = extensions[u"KHR_materials_transmission"];
    if (const auto factor = static_cast<float>(transmission[u"transmissionFactor"].toDouble()); factor > 0) {
        addTransmission(material, factor, textureAt(transmission[u"transmissionTexture"]));
    }
    if (json.contains(u"normalTexture") || json.contains(u"occlusionTexture") ||
        pbr[u"metallicRoughnessTexture"].isObject()) {
        report.add(Tr::tr("Only the colour texture of %1 was kept."), material.name);
    }
    return material;
}

} // namespace psy::gltf
