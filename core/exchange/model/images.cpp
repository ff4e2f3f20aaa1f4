#include "core/exchange/model/images.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/exchange/model/material_mixing.h"
#include "core/exchange/model/properties.h"

#include <QFileInfo>

namespace psy {
namespace {

/// What all the materials that lay an image as it is want of it.
struct ImageUse {
    bool isWanted = false;
    bool keepsAlpha = false;
    bool crisp = false;
};

/// Materials that differ only in name share their mixed image.
struct ImageMix {
    ModelMaterial material;
    std::vector<ModelMaterial*> users;
};

QString nameOfImage(const Model& model, const ModelImage& image) {
    const QString fileName = QFileInfo(QString(image.path).replace('\\', '/')).completeBaseName();
    const QString name = !image.name.isEmpty() ? image.name : fileName;
    return name.isEmpty() ? QFileInfo(model.path).completeBaseName() : name;
}

struct ImageFile {
    QByteArray bytes;
    Image image;
};

/// The report is told why, if there is nothing.
std::optional<ImageFile> readModelImage(const Model& model, const ModelImage& source, Report& report) {
    try {
        QByteArray bytes = source.bytes;
        if (bytes.isEmpty()) {
            const auto file = findBesideModel(model.path, source.path);
            if (!file) {
                report.add(Tr::tr("These textures were not found. Put them beside the model: %1."), source.path);
                return {};
            }
            bytes = readFile(*file);
        }
        return ImageFile{bytes, decodeImageFile(bytes)};
    } catch (const Error& error) {
        report.add(Tr::tr("These textures cannot be read: %1."), nameOfImage(model, source) + ": " + error.message());
        return {};
    }
}

void storeImage(LoadedImage& loaded, const Image& image, Pixels pixels) {
    loaded.alpha = alphaUseOf(image);
    loaded.texture = std::make_shared<Texture>(makeTexture(image, 0, pixels));
}

void loadAsItIs(const Model& model, const ModelImage& source, const ImageUse& use, LoadedImage& loaded,
                Report& report) {
    auto file = readModelImage(model, source, report);
    if (!file) {
        return;
    }
    if (!use.keepsAlpha) {
        makeOpaque(file->image);
    }
    if (file->bytes.startsWith("DDS ")) {
        loaded.alpha = alphaUseOf(file->image);
        loaded.texture = std::make_shared<Texture>(flatTextureFromImageFile(file->bytes));
    } else {
        storeImage(loaded, file->image, use.crisp && isPixelArt(file->image) ? Pixels::Crisp : Pixels::Automatic);
    }
}

void loadMixed(const Model& model, ImageMix& mix, int index, LoadedImage& loaded, Report& report) {
    bool allPixelArt = true;
    const auto load = [&](int image) -> std::optional<Image> {
        auto file = readModelImage(model, model.images[image], report);
        loaded.isPartial = loaded.isPartial || !file;
        allPixelArt = allPixelArt && (!file || isPixelArt(file->image));
        return file ? std::optional(std::move(file->image)) : std::nullopt;
    };
    ModelMaterial& mixed = mix.material;
    const int named = std::ranges::max({mixed.texture.image, mixed.mask.texture.image, mixed.emissionTexture.image});
    loaded.name = nameOfImage(model, model.images[mixed.texture.image >= 0 ? mixed.texture.image : named]);
    if (const auto image = mixMaterial(mixed, load, report)) {
        loaded.name += '_' + (mix.users[0]->name.isEmpty() ? "mixed" : mix.users[0]->name);
        storeImage(loaded, *image,
                   !allPixelArt          ? Pixels::Automatic
                   : mixed.texture.crisp ? Pixels::Crisp
                                         : Pixels::Exact);
    }
    mixed.texture.image = loaded.texture || mixed.texture.image >= 0 ? index : -1;
    for (ModelMaterial* user : mix.users) {
        mixed.name = user->name;
        mixed.properties = user->properties;
        *user = mixed;
    }
}

} // namespace

std::vector<LoadedImage> loadImages(const Model& model, std::span<ModelMaterial> materials, Report& report,
                                    const Progress& progress) {
    std::vector<LoadedImage> images;
    std::vector<ImageUse> uses;
    for (const ModelImage& image : model.images) {
        const bool isOurs = image.properties.contains(property::path);
        images.push_back({nameOfImage(model, image)});
        uses.push_back({isOurs, isOurs});
    }
    std::vector<ImageMix> mixes;
    for (ModelMaterial& material : materials) {
        if (simplifyMaterial(material)) {
            ModelMaterial look = material;
            look.name.clear();
            look.properties = {};
            const auto known = std::ranges::find(mixes, look, &ImageMix::material);
            (known == mixes.end() ? mixes.emplace_back(ImageMix{look}) : *known).users.push_back(&material);
        } else if (material.texture.image >= 0) {
            ImageUse& use = uses[material.texture.image];
            use.isWanted = true;
            use.keepsAlpha |= material.usesImageAlpha() || material.properties.contains(property::record);
            use.crisp |= material.texture.crisp;
        }
    }
    images.resize(uses.size() + mixes.size());
    const auto loadOne = [&](std::size_t index) {
        if (index >= uses.size()) {
            ImageMix& mix = mixes[index - uses.size()];
            mix.material.name = mix.users[0]->name;
            loadMixed(model, mix, static_cast<int>(index), images[index], report);
        } else if (uses[index].isWanted) {
            loadAsItIs(model, model.images[index], uses[index], images[index], report);
        }
    };
    parallelFor(images.size(), loadOne, progress);
    return images;
}

} // namespace psy
