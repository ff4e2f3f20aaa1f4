#pragma once

#include "core/base/names.h"
#include "core/base/progress.h"
#include "core/exchange/gltf/gltf_writer.h"
#include "core/level/report.h"

namespace psy::gltf {

/// Gives a glTF each material once. Each function returns the material's index.
class MaterialWriter {
public:
    /// Embeds the images of the textures that the level uses.
    MaterialWriter(const Level& level, Writer& writer, Report& report, const Progress& progress);

    /// `white` is the primitive's.
    int drawn(const plb::Fragment& fragment, int white);
    int collision(u32 surface);
    int trigger();

private:
    struct EmbeddedImage {
        int index = -1;
        QString name;
    };

    int addDrawn(plb::Fragment form, int white);
    int tint(const QString& name, const Vec3& colour, const QJsonObject& extras);

    const std::vector<LevelTexture>& m_textures;
    Writer& m_writer;
    std::vector<EmbeddedImage> m_images;
    UniqueNames m_names;
    std::map<QString, int> m_tints;
    /// By all that tells forms apart cheaply. Those in one entry differ in the rest of their material.
    using FormKey = std::tuple<std::vector<u32>, std::array<u32, 4>, u32, u8, u32, int, bool>;
    std::map<FormKey, std::vector<std::pair<plb::Material, int>>> m_drawn;
};

} // namespace psy::gltf
