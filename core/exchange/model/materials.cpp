#include "core/exchange/model/materials.h"

#include "core/base/names.h"
#include "core/exchange/model/images.h"
#include "core/exchange/model/properties.h"
#include "core/geometry/uv_range.h"
#include "core/level/texture_edits.h"

namespace psy {
namespace {

void setFlag(plb::Material& material, u32 flag, bool on) {
    material.flags = on ? material.flags | flag : material.flags & ~flag;
}

class MaterialImporter {
public:
    MaterialImporter(const Model& model, Level& level, std::vector<LoadedImage> images)
        : m_model(model), m_level(level), m_images(std::move(images)) {
        for (std::size_t index = 0; index < model.images.size(); ++index) {
            m_imagesByPath.insert(model.images[index].properties[property::path].toString(), m_images[index].texture);
        }
    }

    ImportedMaterial import(ModelMaterial source) {
        ImportedMaterial imported{.surface = property::surfaceOf(source.properties)};
        plb::Material& material = imported.form.material;
        const auto scene = property::decode(source.properties);
        if (scene && !scene->root.meshes.empty() && !scene->root.meshes[0].fragments.empty()) {
            imported.form = *scene->root.meshes[0].fragments[0];
            imported.isOurs = true;
            restoreTextures(material, scene->textures, source);
            keepUvs(imported.form, source);
        } else {
            if (source.texture.image >= 0) {
                material.textures = {newTexture(source)};
                if (m_images[source.texture.image].isPartial) {
                    imported.partialTexture = (*m_level.textures)[material.textures[0]].ref.path.text;
                }
            }
            settleForeignLook(source);
            // Double-sided models are darker in the game, so an exporter's default sets the flag only for leaves and
            // glass.
            imported.wantsBackFaces =
                source.doubleSided && m_model.doubleSidedByDefault && source.blending == Blending::Opaque;
            source.doubleSided = source.doubleSided && !imported.wantsBackFaces;
        }
        material.flags |= source.unlit ? plb::material_flag::selfIlluminated : 0;
        if (const QJsonValue wanted = source.properties.value(property::doubleSided); !wanted.isUndefined()) {
            source.doubleSided = wanted.toVariant().toBool();
            imported.wantsBackFaces = false;
        }
        imported.texture = source.texture;
        if (source.texture.image >= 0 && m_images[source.texture.image].texture) {
            const Texture::Frame& frame = m_images[source.texture.image].texture->frames.front();
            imported.textureSize = Vec2(frame.width, frame.height);
        } else {
            imported.texture.wrap = {};
        }
        applyLook(material, source);
        return imported;
    }

private:
    /// The UVs of a material that we exported stay as they were: all of them where whole repeats matter.
    void keepUvs(plb::Fragment& form, ModelMaterial& source) const {
        const bool clamps =
            !form.material.textures.empty() && (*m_level.textures)[form.material.textures[0]].ref.repeat == 0;
        form.uvScale = clamps || form.material.has(plb::material_flag::detail) ? 1e30F : preciseUvReach;
        if (clamps) {
            source.texture.wrap = {};
        }
    }

    void settleForeignLook(ModelMaterial& source) const {
        if (!source.blending) {
            const AlphaUse alpha = source.texture.image < 0 ? AlphaUse::Opaque : m_images[source.texture.image].alpha;
            source.blending = alpha == AlphaUse::Opaque   ? Blending::Opaque
                              : alpha == AlphaUse::CutOut ? Blending::CutOut
                                                          : Blending::Blended;
        }
        if (source.blending == Blending::Opaque) {
            source.colour[3] = 1;
        }
    }

    /// Changes only what differs from how the material would be exported, so what a model cannot show stays.
    static void applyLook(plb::Material& material, const ModelMaterial& source) {
        namespace flag = plb::material_flag;
        const ModelMaterial was = property::lookOf(material);
        for (int channel = 0; channel < (source.blending == Blending::Opaque ? 3 : 4); ++channel) {
            if (std::abs(source.colour[channel] - was.colour[channel]) > 1e-3F) {
                material.colour[channel] = std::clamp(source.colour[channel], 0.0F, 1.0F);
            }
        }
        if (source.blending != was.blending) {
            setBlending(material, *source.blending);
        }
        setFlag(material, flag::doubleSided, source.doubleSided);
    }

    u32 newTexture(const ModelMaterial& source) {
        const auto [known, isNew] = m_newTextures.emplace(source.texture.image, 0);
        if (isNew) {
            const LoadedImage& image = m_images[source.texture.image];
            LevelTexture texture{{ownTexturePath({}, image.name + ".dds").section('\\', -1)}};
            texture.image = image.texture;
            texture.origin = image.texture ? LevelTexture::Origin::New : LevelTexture::Origin::Missing;
            known->second = addTexture(m_level, std::move(texture));
        }
        return known->second;
    }

    void restoreTextures(plb::Material& material, const std::vector<plb::TextureRef>& refs,
                         const ModelMaterial& source) {
        const QStringList paths = source.properties[property::textures].toString().split('\n');
        const QStringList gamePaths = source.properties[property::gameTextures].toString().split('\n');
        // Blender adds ".001" to the name of an image that it has already.
        const QString exportedImage = source.properties[property::image].toString();
        const QString imageName = source.texture.image < 0 ? QString() : m_images[source.texture.image].name;
        const bool sameImage = imageName == exportedImage || imageName.startsWith(exportedImage + '.');
        const u32 first = material.textures.empty() ? plb::noIndex : material.textures[0];
        plb::forEachTextureIndex(material, [&](u32& index) {
            if (index >= refs.size() || index >= paths.size() || (index == first && !sameImage)) {
                index = plb::noIndex;
                return;
            }
            LevelTexture texture{refs[index]};
            texture.ref.path = storableName(paths[index]);
            texture.image = index == first && source.texture.image >= 0 ? m_images[source.texture.image].texture
                                                                        : m_imagesByPath.value(paths[index]);
            if (texture.image) {
                texture.origin =
                    gamePaths.contains(paths[index]) ? LevelTexture::Origin::Game : LevelTexture::Origin::New;
            }
            index = restoredTexture(std::move(texture));
        });
        if (!sameImage && source.texture.image >= 0) {
            material.textures.resize(std::max<std::size_t>(material.textures.size(), 1));
            material.textures[0] = newTexture(source);
        }
        std::erase(material.textures, plb::noIndex);
    }

    u32 restoredTexture(LevelTexture texture) {
        auto& textures = m_level.textures.edit();
        const auto [known, isNew] =
            m_restored.emplace(std::pair(texture.ref.path.text, texture.ref.repeat), static_cast<u32>(textures.size()));
        if (isNew) {
            textures.push_back(std::move(texture));
        } else if (texture.image) {
            textures[known->second] = std::move(texture);
        }
        return known->second;
    }

    const Model& m_model;
    Level& m_level;
    std::vector<LoadedImage> m_images;
    QHash<QString, std::shared_ptr<const Texture>> m_imagesByPath;
    std::map<int, u32> m_newTextures;
    std::map<std::pair<QString, u8>, u32> m_restored;
};

} // namespace

std::vector<ImportedMaterial> importMaterials(const Model& model, Level& level, Report& report,
                                              const Progress& progress) {
    std::vector<ModelMaterial> sources = model.materials;
    sources.push_back({.doubleSided = model.doubleSidedWithoutMaterial});
    MaterialImporter importer(model, level, loadImages(model, sources, report, progress));
    std::vector<ImportedMaterial> materials;
    materials.reserve(sources.size());
    for (const ModelMaterial& material : sources) {
        materials.push_back(importer.import(material));
    }
    return materials;
}

} // namespace psy
