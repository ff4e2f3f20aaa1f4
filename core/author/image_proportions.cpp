#include "core/author/image_proportions.h"

#include "core/base/hash.h"
#include "core/level/component_type.h"
#include "core/texture/texture.h"

#include <algorithm>

namespace psy {

/// Of the level. An image is known by its pixels, since saving renames it and removing others renumbers it.
struct ImageProportions {
    static constexpr const char* key = "imageProportions";

    struct Entry {
        QString pixels;
        float widthOverHeight = 1;

        void fields(auto&& field) {
            field("pixels", pixels);
            field("widthOverHeight", widthOverHeight);
        }
        bool operator==(const Entry&) const = default;
    };
    std::vector<Entry> images;

    void gain(const ImageProportions& other) {
        for (const Entry& entry : other.images) {
            if (std::ranges::find(images, entry.pixels, &Entry::pixels) == images.end()) {
                images.push_back(entry);
            }
        }
    }
    void fields(auto&& field) { field("images", images); }
    bool operator==(const ImageProportions&) const = default;
};
PSY_COMPONENT(ImageProportions);

namespace {

/// The end has the small mips, which tell images apart, and keeps asking for each of many meshes quick.
QString pixelsKey(const Texture::Frame& frame) {
    constexpr qsizetype mostBytes = 1 << 12;
    return hashText(hashOf(QByteArrayView(frame.pixels).last(std::min(frame.pixels.size(), mostBytes)), frame.width));
}

float storedProportions(const Texture::Frame& frame) {
    return static_cast<float>(std::max(frame.width, 1)) / std::max(frame.height, 1);
}

} // namespace

float proportionsOf(const Level& level, const plb::Material& material) {
    return proportionsOf(level, material.textures.empty() ? plb::noIndex : material.textures[0]);
}

float proportionsOf(const Level& level, u32 texture) {
    if (texture >= level.textures->size() || !(*level.textures)[texture].image) {
        return 1;
    }
    const Texture::Frame& frame = (*level.textures)[texture].image->frames.front();
    if (const auto* known = level.components.find<ImageProportions>()) {
        const auto entry = std::ranges::find(known->images, pixelsKey(frame), &ImageProportions::Entry::pixels);
        if (entry != known->images.end() && entry->widthOverHeight > 1e-4F && entry->widthOverHeight < 1e4F) {
            return entry->widthOverHeight;
        }
    }
    return storedProportions(frame);
}

void recordProportions(Level& level, u32 texture, float widthOverHeight) {
    const Texture::Frame& frame = (*level.textures)[texture].image->frames.front();
    const auto known = level.components.get<ImageProportions>();
    auto wanted = known;
    wanted.gain({{{pixelsKey(frame), widthOverHeight}}});
    if (widthOverHeight != storedProportions(frame) && wanted != known) {
        level.components.set(std::move(wanted));
    }
}

} // namespace psy
