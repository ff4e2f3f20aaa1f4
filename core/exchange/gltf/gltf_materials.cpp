#include "core/exchange/gltf/gltf_materials.h"

#include "core/base/error.h"
#include "core/exchange/model/colours.h"
#include "core/exchange/model/object_names.h"
#include "core/exchange/model/properties.h"
#include "core/level/texture_edits.h"
#include "core/texture/texture.h"

#include <bit>

namespace psy::gltf {
namespace {

QString plainStem(const LevelTexture& texture) {
    return ownTexturePath({}, texture.ref.path.text).section('\\', -1).chopped(4).left(50);
}

} // namespace

MaterialWriter::MaterialWriter(const Level& level, Writer& writer, Report& report, const Progress& progress)
    : m_textures(*level.textures), m_writer(writer), m_images(m_textures.size()) {
    std::vector<QByteArray> pngs(m_textures.size());
    parallelFor(
        pngs.size(),
        [&](std::size_t index) {
            if (const auto& image = m_textures[index].image) {
                pngs[index] = encodePng(decodeFrame(image->frames.front()));
            }
        },
        progress);
    UniqueNames names;
    for (std::size_t index = 0; index < pngs.size(); ++index) {
        const QString& path = m_textures[index].ref.path.text;
        if (pngs[index].isEmpty()) {
            report.add(Tr::tr("These textures were not found, so only their paths were exported: %1."), path);
            continue;
        }
        // Blender takes what follows a dot for an extension.
        const QString name = names.claim(plainStem(m_textures[index])).replace('.', '-');
        m_images[index] = {writer.add("images", {{"name", name},
                                                 {"mimeType", "image/png"},
                                                 {"bufferView", writer.addView(std::move(pngs[index]))},
                                                 {"extras", QJsonObject{{property::path, path}}}}),
                           name};
    }
}

int MaterialWriter::drawn(const plb::Fragment& fragment, int white) {
    plb::Fragment form{.modelFlags = fragment.modelFlags, .material = fragment.material, .uvSets = fragment.uvSets};
    form.material.flags &= ~plb::material_flag::structural;
    form.blendFlags = fragment.blendFlags & ~(plb::blend_flag::hasShapes | plb::blend_flag::sparse);
    auto& alike = m_drawn[{form.material.textures, std::bit_cast<std::array<u32, 4>>(form.material.colour),
                           form.modelFlags, form.blendFlags, form.uvSets, white, fragment.basis.has_value()}];
    for (const auto& [material, index] : alike) {
        if (material == form.material) {
            return index;
        }
    }
    if (fragment.colours) {
        form.colours.emplace();
    }
    if (fragment.basis) {
        form.basis.emplace();
    }
    return alike.emplace_back(form.material, addDrawn(form, white)).second;
}

int MaterialWriter::addDrawn(plb::Fragment form, int white) {
    ModelMaterial look = property::lookOf(form.material);
    std::transform(look.colour.begin(), look.colour.begin() + 3, look.colour.begin(),
                   [](float value) { return std::min(linearFromSrgb(value), 1.0F); });
    QJsonObject pbr{{"baseColorFactor", jsonNumbers(look.colour)}, {"metallicFactor", 0}};
    QJsonObject extras;
    QString name = "plain";
    if (!form.material.textures.empty() && form.material.textures[0] < m_textures.size()) {
        const u32 first = form.material.textures[0];
        name = plainStem(m_textures[first]);
        if (m_images[first].index >= 0 && form.uvSets > 0) {
            QJsonObject texture{{"source", m_images[first].index}};
            if (m_textures[first].ref.repeat == 0) {
                texture["sampler"] = m_writer.add("samplers", {{"wrapS", clampToEdge}, {"wrapT", clampToEdge}});
            }
            pbr["baseColorTexture"] = QJsonObject{{"index", m_writer.add("textures", texture)}};
            extras[property::image] = m_images[first].name;
        }
    }

    plb::Scene record;
    QStringList paths;
    QStringList gamePaths;
    plb::forEachTextureIndex(form.material, [&](u32& index) {
        if (index >= m_textures.size()) {
            index = plb::noIndex;
            return;
        }
        const LevelTexture& texture = m_textures[std::exchange(index, static_cast<u32>(paths.size()))];
        record.textures.push_back({{}, texture.ref.unknown, texture.ref.repeat});
        paths.append(texture.ref.path.text);
        if (texture.origin == LevelTexture::Origin::Game) {
            gamePaths.append(paths.back());
        }
    });
    record.root.meshes.emplace_back().fragments = {std::move(form)};
    extras[property::record] = property::encode(record);
    if (!paths.isEmpty()) {
        extras[property::textures] = paths.join('\n');
    }
    if (!gamePaths.isEmpty()) {
        extras[property::gameTextures] = gamePaths.join('\n');
    }
    if (white == 255) {
        extras[property::white] = white;
        name += naming::brightTag;
    }
    constexpr std::array alphaModes{"OPAQUE", "MASK", "BLEND"};
    return m_writer.add("materials", {{"name", m_names.claim(name)},
                                      {"pbrMetallicRoughness", pbr},
                                      {"alphaMode", alphaModes[static_cast<int>(*look.blending)]},
                                      {"doubleSided", look.doubleSided},
                                      {"extras", extras}});
}

int MaterialWriter::tint(const QString& name, const Vec3& colour, const QJsonObject& extras) {
    if (!m_tints.contains(name)) {
        const QJsonObject pbr{{"baseColorFactor", jsonNumbers(Vec4(colour.x(), colour.y(), colour.z(), 0.25F))},
                              {"metallicFactor", 0}};
        m_tints[name] = m_writer.add(
            "materials", {{"name", name}, {"pbrMetallicRoughness", pbr}, {"alphaMode", "BLEND"}, {"extras", extras}});
    }
    return m_tints[name];
}

int MaterialWriter::collision(u32 surface) {
    const QString name = naming::collisionMaterial(surface);
    const Vec3 colour(static_cast<float>(surface >> 24 & 15) / 15, 0.8F, static_cast<float>(surface >> 28) / 15);
    return tint(name, colour, {{property::surface, name.section(' ', 1)}});
}

int MaterialWriter::trigger() {
    return tint(naming::triggerMaterial, {1, 0.4F, 0}, {});
}

} // namespace psy::gltf
