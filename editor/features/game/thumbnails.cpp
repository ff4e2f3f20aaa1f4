#include "editor/features/game/thumbnails.h"

#include "core/geometry/fragments.h"
#include "core/texture/pixel_format.h"
#include "render/camera.h"
#include "render/placed_scene.h"

#include <QPainter>

namespace psy {
namespace {

class ThumbnailCanvas {
public:
    struct Corner {
        /// In pixels, with z towards the viewer.
        Vec3 at;
        Vec2 uv;
    };

    explicit ThumbnailCanvas(int side)
        : m_image(side, side, QImage::Format_ARGB32_Premultiplied),
          m_depths(side * side, -std::numeric_limits<float>::infinity()) {
        m_image.fill(0);
    }
    const QImage& image() const { return m_image; }

    void draw(const std::array<Corner, 3>& corners, const Image& texture, Vec3 tint, bool doubleSided, bool cutOut) {
        const Vec3 normal = (corners[1].at - corners[0].at).cross(corners[2].at - corners[0].at);
        if (!normal.allFinite() || normal.z() == 0 || (normal.z() < 0 && !doubleSided)) {
            return;
        }
        tint *= 0.55F + 0.5F * std::abs(normal.normalized().dot(Vec3(-0.35F, -0.7F, 0.62F)));
        const auto pixelOf = [&](float value) {
            return static_cast<int>(std::clamp<float>(value, 0, m_image.width() - 1));
        };
        const Box3 box = Box3(corners[0].at).extend(corners[1].at).extend(corners[2].at);
        for (int y = pixelOf(box.min().y()); y <= pixelOf(box.max().y()); ++y) {
            for (int x = pixelOf(box.min().x()); x <= pixelOf(box.max().x()); ++x) {
                const Vec3 centre(x + 0.5F, y + 0.5F, 0);
                Vec3 weights;
                for (int corner = 0; corner < 3; ++corner) {
                    weights[corner] =
                        (corners[(corner + 1) % 3].at - centre).cross(corners[(corner + 2) % 3].at - centre).z() /
                        normal.z();
                }
                const float depth = weights.dot(Vec3(corners[0].at.z(), corners[1].at.z(), corners[2].at.z()));
                float& nearest = m_depths[y * m_image.width() + x];
                if (weights.minCoeff() < 0 || !(depth > nearest)) {
                    continue;
                }
                const Vec2 uv = weights[0] * corners[0].uv + weights[1] * corners[1].uv + weights[2] * corners[2].uv;
                const Rgba texel =
                    texture.pixels[wrapped(uv.y(), texture.height) * texture.width + wrapped(uv.x(), texture.width)];
                if (!cutOut || texel.a >= 128) {
                    nearest = depth;
                    m_image.setPixel(
                        x, y, qRgb(channel(texel.r * tint[0]), channel(texel.g * tint[1]), channel(texel.b * tint[2])));
                }
            }
        }
    }

private:
    static int wrapped(float coordinate, int size) {
        return std::isfinite(coordinate)
                   ? std::min(static_cast<int>((coordinate - std::floor(coordinate)) * size), size - 1)
                   : 0;
    }
    static int channel(float value) { return value > 0 ? static_cast<int>(std::min(value, 255.0F)) : 0; }

    QImage m_image;
    std::vector<float> m_depths;
};

void drawFragment(ThumbnailCanvas& canvas, const plb::Fragment& fragment, const Affine& toPixels,
                  const std::vector<Image>& textures) {
    namespace flag = plb::material_flag;
    const plb::Material& material = fragment.material;
    const Image& texture = textures[std::min<std::size_t>(
        material.textures.empty() ? plb::noIndex : material.textures[0], textures.size() - 1)];
    forEachTriangle(fragment, [&](u16 a, u16 b, u16 c) {
        const auto corner = [&](u16 vertex) {
            return ThumbnailCanvas::Corner{toPixels * fragment.vertices[vertex].position,
                                           fragment.uvSets > 0 ? uvAt(fragment, vertex, 0) : Vec2::Zero()};
        };
        canvas.draw({corner(a), corner(b), corner(c)}, texture, Vec3(material.colour.data()),
                    material.has(flag::doubleSided), material.has(flag::alpha | flag::binaryAlpha));
    });
}

} // namespace

QImage textureThumbnail(const Texture& texture, int side, std::optional<float> proportions) {
    const Image mip = decodeFrameAtAbout(texture.frames.front(), side);
    const QSizeF shape = proportions ? QSizeF(*proportions, 1) : QSizeF(mip.width, mip.height);
    const QSize size = shape.scaled(side, side, Qt::KeepAspectRatio).toSize().expandedTo({1, 1});
    const QImage picture =
        QImage(&mip.pixels[0].r, mip.width, mip.height, QImage::Format_RGBA8888)
            .scaled(size, Qt::IgnoreAspectRatio,
                    std::max(mip.width, mip.height) > side ? Qt::SmoothTransformation : Qt::FastTransformation);
    QImage thumbnail(side, side, QImage::Format_ARGB32_Premultiplied);
    thumbnail.fill(0);
    QPainter painter(&thumbnail);
    const QRect area = picture.rect().translated((side - picture.width()) / 2, (side - picture.height()) / 2);
    painter.setClipRect(area);
    constexpr int square = 8;
    for (int y = 0; y < side; y += square) {
        for (int x = 0; x < side; x += square) {
            painter.fillRect(x, y, square, square, (x + y) / square % 2 == 0 ? Qt::gray : Qt::darkGray);
        }
    }
    painter.drawImage(area, picture);
    return thumbnail;
}

QImage sceneThumbnail(const Level& level, int side, const std::optional<Box3>& bounds) {
    const int fineSide = 2 * side;
    std::vector<Image> textures;
    const Image plain{1, 1, {{200, 200, 200, 255}}};
    for (const LevelTexture& texture : *level.textures) {
        textures.push_back(texture.image ? decodeFrameAtAbout(texture.image->frames.front(), 32) : plain);
    }
    textures.push_back(plain);

    const PlacedScene scene(level);
    const Affine toView(Mat3(Camera().axes().transpose()));
    const Box3 area = transformedBox(toView, plb::storedBox(bounds ? *bounds : scene.playableBounds()));
    const float scale = static_cast<float>(fineSide) / std::max(area.sizes().head<2>().maxCoeff(), 1e-3F);
    const Affine toPixels = Eigen::Translation3f(Vec3::Constant(side)) * Eigen::Scaling(Vec3(scale, -scale, scale)) *
                            Eigen::Translation3f(-area.center()) * toView;
    ThumbnailCanvas canvas(fineSide);
    for (const Placed& placed : scene.nodes()) {
        if (placed.shown && placed.node->mesh()) {
            for (const auto& fragment : placed.node->mesh()->fragments) {
                if (fragment->isNearestLod()) {
                    drawFragment(canvas, *fragment, toPixels * placed.world, textures);
                }
            }
        }
    }
    return canvas.image().scaled(side, side, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

} // namespace psy
