#include "core/exchange/assimp/assimp_materials.h"

#include "core/exchange/model/colours.h"

#include <assimp/scene.h>

#include <QRegularExpression>

namespace psy {
namespace {

/// These formats count V upwards.
Eigen::Affine2f fromTopLeft(const Vec2& offset, float turnRadians, const Vec2& scale) {
    const Eigen::Affine2f flip = Eigen::Translation2f(0, 1) * Eigen::Scaling(1.0F, -1.0F);
    return flip * Eigen::Translation2f(offset) * Eigen::Rotation2Df(turnRadians) * Eigen::Scaling(scale) * flip;
}

/// Takes the options from the front of an MTL's map statement, and returns the path that follows them.
QString takeMapOptions(QString statement, ModelTexture& texture) {
    static const QRegularExpression option(
        R"(^\s*-(?:(o|s|t|mm|bm|boost|texres)((?:\s+[-+]?[\d.,]+(?:e[-+]?\d+)?(?=\s)){1,3})|)"
        R"((clamp|blendu|blendv|cc|imfchan|type|colorspace)\s+(\S+)))",
        QRegularExpression::CaseInsensitiveOption);
    Vec2 offset(0, 0);
    Vec2 scale(1, 1);
    for (auto found = option.match(statement); found.hasMatch(); found = option.match(statement)) {
        const QString name = (found.captured(1) + found.captured(3)).toLower();
        const QStringList numbers = found.captured(2).replace(',', '.').simplified().split(' ');
        for (int axis = 0; axis < 2 && axis < numbers.size() && (name == "o" || name == "s"); ++axis) {
            (name == "o" ? offset : scale)[axis] = numbers[axis].toFloat();
        }
        if (name == "clamp" && found.captured(4).toLower() == "on") {
            texture.wrap.fill(Wrap::Clamp);
        }
        statement.remove(0, found.capturedLength());
    }
    texture.transform = fromTopLeft(offset, 0, scale);
    return statement.trimmed();
}

class AssimpMaterialReader {
public:
    AssimpMaterialReader(const AssimpFile& file, Model& model, Report& report)
        : m_file(file), m_model(model), m_report(report) {
        for (const auto& [id, object] : file.fbx) {
            if (object.type == "Material") {
                m_fbxMaterials.insert(object.name, &object);
            }
        }
    }

    ModelMaterial read(const aiMaterial& source) {
        ModelMaterial material{.name = textOf(source.GetName(), m_report), .blending = std::nullopt};
        material.texture = readTexture(source, {aiTextureType_DIFFUSE, aiTextureType_BASE_COLOR}, "diffuse|base");
        material.mask.texture = readTexture(source, {aiTextureType_OPACITY}, "transparen|opacity");
        material.emissionTexture =
            readTexture(source, {aiTextureType_EMISSIVE, aiTextureType_EMISSION_COLOR}, "emiss|emit");
        if (aiColor3D unused; m_file.format == "dae") {
            // Collada goes by alpha, or else takes white for clear. Assimp gives this colour only in that case.
            const bool whiteIsClear = source.Get(AI_MATKEY_COLOR_TRANSPARENT, unused) == aiReturn_SUCCESS;
            material.mask.channel = whiteIsClear ? ModelMask::Channel::AlphaOrGrey : ModelMask::Channel::Alpha;
            material.mask.opacities = whiteIsClear ? std::array{1.0F, 0.0F} : material.mask.opacities;
        }
        readColours(source, material);
        int twoSided = 0;
        source.Get(AI_MATKEY_TWOSIDED, twoSided);
        // Assimp calls every PLY two-sided. Blender's are by default, which it does not write in these formats.
        material.doubleSided = m_file.fromBlender || (twoSided != 0 && m_file.format != "ply");
        return material;
    }

private:
    /// In these formats, a texture takes its colour's place.
    void readColours(const aiMaterial& source, ModelMaterial& material) const {
        aiColor3D colour(1, 1, 1);
        aiColor3D glow(1, 1, 1);
        if (material.texture.image < 0 && material.name != AI_DEFAULT_MATERIAL_NAME) {
            source.Get(AI_MATKEY_COLOR_DIFFUSE, colour);
        }
        if (material.emissionTexture.image < 0 && source.Get(AI_MATKEY_COLOR_EMISSIVE, glow) != aiReturn_SUCCESS) {
            glow = {};
        }
        material.emission = Vec3(glow.r, glow.g, glow.b).unaryExpr(&linearFromSrgb);
        // Collada's constant shading has only emission, and Assimp makes up a grey to go with it.
        int shading = 0;
        source.Get(AI_MATKEY_SHADING_MODEL, shading);
        if (m_file.format == "dae" && shading == aiShadingMode_NoShading && !glow.IsBlack()) {
            colour = {};
        }
        float opacity = 1;
        source.Get(AI_MATKEY_OPACITY, opacity);
        // Exporters disagree on whether 0 is clear or solid, and nobody models what cannot be seen.
        material.colour = {colour.r, colour.g, colour.b, opacity > 0 && opacity < 1 ? opacity : 1};
        if (material.colour[3] < 1) {
            material.blending = Blending::Blended;
        }
    }

    int imageFor(const QString& path, const aiString& stored) {
        if (!m_images.contains(path)) {
            m_images.insert(path, static_cast<int>(m_model.images.size()));
            ModelImage& image = m_model.images.emplace_back(ModelImage{.path = path});
            const aiTexture* embedded = m_file.scene->GetEmbeddedTexture(stored.C_Str());
            if (embedded && !embedded->mHeight) {
                image.bytes = QByteArray(reinterpret_cast<const char*>(embedded->pcData), embedded->mWidth);
                image.path = textOf(embedded->mFilename, m_report);
            }
        }
        return m_images[path];
    }

    /// `fbxSlots` matches the properties of an FBX material to which such a texture is connected.
    ModelTexture readTexture(const aiMaterial& source, std::initializer_list<aiTextureType> types,
                             const char* fbxSlots) {
        ModelTexture texture;
        aiString stored;
        const auto* type = std::ranges::find_if(types, [&](aiTextureType candidate) {
            return source.GetTexture(candidate, 0, &stored) == aiReturn_SUCCESS && stored.length > 0;
        });
        if (type == types.end()) {
            return texture;
        }
        QString path = textOf(stored, m_report);
        if (m_file.format == "obj") {
            path = takeMapOptions(path, texture);
        } else {
            readPlacement(source, *type, texture);
            readFbxSampling(source, fbxSlots, texture);
        }
        texture.image = path.isEmpty() ? -1 : imageFor(path, stored);
        return texture;
    }

    void readPlacement(const aiMaterial& source, aiTextureType type, ModelTexture& texture) const {
        source.Get(AI_MATKEY_UVWSRC(type, 0), texture.uvSet);
        texture.uvSet = std::max(texture.uvSet, m_file.firstUvSet) - m_file.firstUvSet;
        std::array<int, 2> modes{};
        source.Get(AI_MATKEY_MAPPINGMODE_U(type, 0), modes[0]);
        source.Get(AI_MATKEY_MAPPINGMODE_V(type, 0), modes[1]);
        std::ranges::transform(modes, texture.wrap.begin(), [](int mode) {
            return mode == aiTextureMapMode_Clamp    ? Wrap::Clamp
                   : mode == aiTextureMapMode_Mirror ? Wrap::Mirror
                                                     : Wrap::Repeat;
        });
        aiUVTransform change;
        source.Get(AI_MATKEY_UVTRANSFORM(type, 0), change);
        const Vec2 offset(change.mTranslation.x, change.mTranslation.y);
        const Vec2 scale =
            Vec2(change.mScaling.x, change.mScaling.y).unaryExpr([](float value) { return value == 0 ? 1 : value; });
        // Blender's FBX stores the reverse of the turn, in radians, and of the tiling.
        texture.transform = m_file.format == "fbx" && m_file.fromBlender
                                ? fromTopLeft(offset, -change.mRotation, scale.cwiseInverse())
                                : fromTopLeft(offset, toRadians(change.mRotation), scale);
    }

    void readFbxSampling(const aiMaterial& source, const char* fbxSlots, ModelTexture& texture) const {
        const FbxObject* material = m_fbxMaterials.value(source.GetName().C_Str());
        if (!material) {
            return;
        }
        const QRegularExpression slot(fbxSlots, QRegularExpression::CaseInsensitiveOption);
        for (const auto& [object, property] : material->sources) {
            if (object->type == "Texture" && QString(property).contains(slot)) {
                texture.wrap = {object->number("WrapModeU") == 1 ? Wrap::Clamp : Wrap::Repeat,
                                object->number("WrapModeV") == 1 ? Wrap::Clamp : Wrap::Repeat};
                texture.uvSetName = object->properties.value("UVSet").value(0).toByteArray();
                return;
            }
        }
    }

    const AssimpFile& m_file;
    Model& m_model;
    Report& m_report;
    QHash<QString, int> m_images;
    QHash<QByteArray, const FbxObject*> m_fbxMaterials;
};

} // namespace

void readAssimpMaterials(const AssimpFile& file, Model& model, Report& report) {
    AssimpMaterialReader reader(file, model, report);
    for (const aiMaterial* material : std::span(file.scene->mMaterials, file.scene->mNumMaterials)) {
        model.materials.push_back(reader.read(*material));
    }
}

} // namespace psy
