#include "core/author/terrain/terrain.h"

#include "core/base/error.h"
#include "core/base/hash.h"
#include "core/base/tr.h"
#include "core/level/component_type.h"
#include "core/mesh/terrain/height_field_bytes.h"

namespace psy {

PSY_COMPONENT(Terrain);

QJsonValue SavedHeightField::toJson() const {
    return QJsonObject{{"points", fields::toJson(points(), {})},
                       {"size", fields::toJson(size(), {})},
                       {"data", fields::toJson(writeGroundPoints(*this), {})}};
}

SavedHeightField SavedHeightField::fromJson(const QJsonValue& json) {
    GridPoint points = GridPoint::Zero();
    Vec2 size = Vec2::Zero();
    QByteArray data;
    fields::fromJson(json["points"], points, {});
    fields::fromJson(json["size"], size, {});
    fields::fromJson(json["data"], data, {});
    HeightField field(points, size);
    if (field.points() != points || field.size() != size || !readGroundPoints(data, field)) {
        throw Error(Tr::tr("The saved ground of a terrain is damaged."));
    }
    return field;
}

bool Terrain::addsUp(const plb::MeshBody& body) const {
    std::size_t fragments = terrainLayerCount;
    for (const Tile& tile : tiles) {
        fragments += tile.fragmentCount();
    }
    return layers.size() == terrainLayerCount && sideLayer < terrainLayerCount && tiles.size() == ground.tileCount() &&
           fragments == body.fragments.size();
}

std::vector<std::span<const Shared<plb::Fragment>>> Terrain::fragmentsByTile(const plb::MeshBody& body) const {
    std::vector<std::span<const Shared<plb::Fragment>>> byTile;
    byTile.reserve(tiles.size());
    std::size_t first = terrainLayerCount;
    for (const Tile& tile : tiles) {
        byTile.push_back(std::span(body.fragments).subspan(first, tile.fragmentCount()));
        first += tile.fragmentCount();
    }
    return byTile;
}

bool Terrain::fits(const plb::MeshBody& body) const {
    return addsUp(body) && std::ranges::equal(fragmentsByTile(body), tiles, {}, tileHash, &Tile::drawn);
}

u32 tileHash(std::span<const Shared<plb::Fragment>> fragments) {
    Hash hash;
    for (const auto& fragment : fragments) {
        hash.add(fragment->vertices).add(fragment->indices).add(fragment->uvs).add(std::array{fragment->uvScale});
        if (fragment->colours) {
            hash.add(*fragment->colours);
        }
    }
    return static_cast<u32>(hash.value());
}

const Terrain* terrainOf(const Node& node) {
    const auto* terrain = node.components.find<Terrain>();
    return terrain && node.mesh() && terrain->addsUp(*node.mesh()) ? terrain : nullptr;
}

} // namespace psy
