#include "tests/core/exchange/importing.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/geometry/fragments.h"
#include "core/level/queries.h"
#include "tests/support/fixtures.h"
#include "tests/support/packs.h"

#include <QJsonDocument>
#include <QScopeGuard>

namespace psy::test {
namespace {

void forEachDrawn(const Level& level, const std::function<void(const plb::Fragment&)>& visit) {
    forEachPlaced(level, [&](const Node& node, const Affine& world) {
        for (auto fragment : node.mesh() ? node.mesh()->fragments : Fragments()) {
            if (fragment->isNearestLod()) {
                transformFragment(fragment.edit(), world);
                visit(*fragment);
            }
        }
    });
}

Rgba colourOf(const Level& level, const plb::Material& material, const Vec2& uv) {
    Rgba pixel{255, 255, 255, 255};
    if (!material.textures.empty()) {
        const Image image = decodeFrame(level.textures->at(material.textures[0]).image->frames[0]);
        const Vec2 within = uv.array() - uv.array().floor();
        pixel = image.pixels.at(int(within.y() * image.height) * image.width + int(within.x() * image.width));
    }
    const auto tinted = [&](u8 value, int channel) { return u8(std::lround(value * material.colour[channel])); };
    return {tinted(pixel.r, 0), tinted(pixel.g, 1), tinted(pixel.b, 2), tinted(pixel.a, 3)};
}

} // namespace

FaultFiles::FaultFiles() {
    for (const QFileInfo& file : QDir(dataPath("faults")).entryInfoList(QDir::Files)) {
        QFile::copy(file.filePath(), path(file.fileName()));
    }
}

QString FaultFiles::write(const QString& name, const QByteArray& bytes) {
    writeFile(path(name), bytes);
    m_written.append(name);
    return name;
}

QString FaultFiles::replaced(const QString& name, const QByteArray& before, const QByteArray& after) {
    QByteArray bytes = readFile(path(name));
    if (!bytes.contains(before)) {
        throw Error(name, "It lacks " + before);
    }
    return write(name, bytes.replace(before, after));
}

QString FaultFiles::changedGltf(const QString& name, const std::function<void(QJsonObject&)>& change) {
    QJsonObject root = QJsonDocument::fromJson(readFile(path(name))).object();
    change(root);
    return write(name, QJsonDocument(root).toJson());
}

Level FaultFiles::import(const QString& name) {
    const auto restore = qScopeGuard([this] {
        for (const QString& written : std::exchange(m_written, {})) {
            QFile::remove(path(written));
            QFile::copy(dataPath("faults/" + written), path(written));
        }
    });
    Notes said;
    Level level = importModel(path(name), {}, said);
    notes = said.join('\n');
    return level;
}

QString FaultFiles::refusalOf(const QString& name) {
    return errorFrom([&] { import(name); });
}

Geometry drawnGeometry(const Level& level) {
    Geometry all;
    forEachDrawn(level, [&](const plb::Fragment& fragment) { append(all, unpackFragment(fragment)); });
    return all;
}

std::size_t collisionPolygonCount(const Level& level) {
    std::size_t count = 0;
    for (const NodeId id : collisionMeshes(level)) {
        count += level[id].collision()->polygons.size();
    }
    return count;
}

plb::Material firstMaterial(const Level& level) {
    std::optional<plb::Material> first;
    forEachDrawn(level, [&](const plb::Fragment& fragment) { first = first.value_or(fragment.material); });
    return first.value();
}

Rgba colourAt(const Level& level, const Vec3& point) {
    std::optional<Rgba> colour;
    forEachDrawn(level, [&](const plb::Fragment& fragment) {
        const Geometry geometry = unpackFragment(fragment);
        for (std::size_t face = 0; face < geometry.triangleCount() && !colour; ++face) {
            const auto [a, b, c] = geometry.triangle(face);
            const Vec3 normal = (b - a).cross(c - a);
            const Vec3 shares = Vec3((b - point).cross(c - point).dot(normal), (c - point).cross(a - point).dot(normal),
                                     (a - point).cross(b - point).dot(normal)) /
                                normal.squaredNorm();
            if (shares.minCoeff() >= -1e-5F && std::abs((point - a).dot(normal.normalized())) < 0.01F) {
                Vec2 uv(0, 0);
                for (int corner = 0; corner < 3 && fragment.uvSets > 0; ++corner) {
                    uv += shares[corner] * geometry.uvSets[0][geometry.indices[3 * face + corner]];
                }
                colour = colourOf(level, fragment.material, uv);
            }
        }
    });
    return colour.value();
}

QByteArray hexOf(Rgba colour) {
    return QByteArray(reinterpret_cast<const char*>(&colour), sizeof colour).toHex();
}

} // namespace psy::test
