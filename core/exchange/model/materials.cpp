#include "core/exchange/model/materials.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/names.h"
#include "core/exchange/model/properties.h"
#include "core/geometry/uv_range.h"
#include "core/level/texture_edits.h"
#include "core/texture/texture.h"

#include <QFileInfo>

namespace psy {
namespace {

struct LoadedImage {
    QString name;
    bool isWanted = false;
    bool keepsAlpha = false;
    std::shared_ptr<const Texture> texture;
    AlphaUse alpha = AlphaUse::Opaque;
};

void loadImage(const Model& model, const ModelImage& source, LoadedImage& loaded, Report& report) {
    try {
        QByteArray bytes = source.bytes;
        if (bytes.isEmpty()) {
            const auto file = findBesideModel(model.path, source.path);
            if (!file) {
                report.add(Tr::tr("These textures were not found. Put them beside the model: %1."), source.path);
                return;
            }
            bytes = readFile(*file);
        }
        Image image = decodeImageFile(bytes);
        loaded.alpha = loaded.keepsAlpha ? alphaUseOf(image) : AlphaUse::Opaque;
        for (Rgba& pixel : std::span(image.pixels).first(loaded.keepsAlpha ? 0 : image.pixels.size())) {
            pixel.a = 255;
        }
        loaded.texture =
            std::make_shared<Texture>(bytes.startsWith("DDS ") ? textureFromImageFile(bytes) : makeTexture(image));
    } catch (const Error& error) {
        report.add(Tr::tr("These textures cannot be read: %1."), loaded.name + ": " + error.message());
    }
}

std::vector<LoadedImage> loadImages(const Model& model, Report& report, const Progress& progress) {
    std::vector<LoadedImage> images;
    for (const ModelImage& image : model.images) {
        const QString fileName = QFileInfo(QString(image.path).replace('\\', '/')).completeBaseName();
        const QString name = !image.name.isEmpty() ? image.name : fileName;
        const bool isOurs = image.properties.contains(property::path);
        images.push_back({name.isEmpty() ? QFileInfo(model.path).completeBaseName() : name, isOurs, isOurs});
    }
    for (const ModelMaterial& material : model.materials) {
        if (material.image >= 0) {
            images[material.image].isWanted = true;
            images[material.image].keepsAlpha |=
                material.blending != Blending::Opaque || material.properties.contains(property::record);
        }
    }
    parallelFor(
        images.size(),
        [&](std::size_t index) {
            if (images[index].isWanted) {
                loadImage(model, model.images[index], images[index], report);
            }
        },
        progress);
    return images;
}

void setFlag(plb::Material& material, u32 flag, bool on) {
    material.flags = on ? material.flags | flag : material.flags & ~flag;
}

class MaterialImporter {
public:
    MaterialImporter(const Model& model, Level& level, Report& report, const Progress& progress)
        : m_model(model), m_level(level), m_images(loadImages(model, report, progress)) {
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
            imported.form.uvScale = preciseUvReach;
            imported.isOurs = true;
            restoreTextures(material, scene->textures, source);
        } else {
            if (source.image >= 0) {
                material.textures = {newTexture(source)};
            }
            settleForeignLook(source);
            setFlag(material, plb::material_flag::selfIlluminated, source.unlit);
        }
        if (const QJsonValue wanted = source.properties.value(property::doubleSided); !wanted.isUndefined()) {
            source.doubleSided = wanted.toVariant().toBool();
        }
        applyLook(material, source);
        return imported;
    }

private:
    /// Double-sided models are darker in the game, so an exporter's default counts only for leaves, glass and the like.
    void settleForeignLook(ModelMaterial& source) const {
        if (!source.blending) {
            const AlphaUse alpha = source.image < 0 ? AlphaUse::Opaque : m_images[source.image].alpha;
            source.blending = alpha == AlphaUse::Opaque   ? Blending::Opaque
                              : alpha == AlphaUse::CutOut ? Blending::CutOut
                                                          : Blending::Blended;
        }
        if (source.blending == Blending::Opaque) {
            source.colour[3] = 1;
            source.doubleSided = source.doubleSided && !m_model.doubleSidedByDefault;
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
        const auto [known, isNew] = m_newTextures.emplace(std::pair(source.image, source.repeat), 0);
        if (isNew) {
            const LoadedImage& image = m_images[source.image];
            LevelTexture texture{{ownTexturePath({}, image.name + ".dds").section('\\', -1)}};
            texture.ref.repeat = source.repeat ? 1 : 0;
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
        const QString imageName = source.image < 0 ? QString() : m_images[source.image].name;
        const bool sameImage = imageName == exportedImage || imageName.startsWith(exportedImage + '.');
        const u32 first = material.textures.empty() ? plb::noIndex : material.textures[0];
        plb::forEachTextureIndex(material, [&](u32& index) {
            if (index >= refs.size() || index >= paths.size() || (index == first && !sameImage)) {
                index = plb::noIndex;
                return;
            }
            LevelTexture texture{refs[index]};
            texture.ref.path = storableName(paths[index]);
            texture.image = index == first && source.image >= 0 ? m_images[source.image].texture
                                                                : m_imagesByPath.value(paths[index]);
            if (texture.image) {
                texture.origin =
                    gamePaths.contains(paths[index]) ? LevelTexture::Origin::Game : LevelTexture::Origin::New;
            }
            index = restoredTexture(std::move(texture));
        });
        if (!sameImage && source.image >= 0) {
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
    std::map<std::pair<int, bool>, u32> m_newTextures;
    std::map<std::pair<QString, u8>, u32> m_restored;
};

} // namespace

std::vector<ImportedMaterial> importMaterials(const Model& model, Level& level, Report& report,
                                              const Progress& progress) {
    MaterialImporter importer(model, level, report, progress);
    std::vector<ImportedMaterial> materials;
    materials.reserve(model.materials.size() + 1);
    for (const ModelMaterial& material : model.materials) {
        materials.push_back(importer.import(material));
    }
    materials.emplace_back();
    return materials;
}

} // namespace psy
