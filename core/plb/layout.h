#pragma once

#include "core/base/tr.h"
#include "core/plb/records.h"

#include <algorithm>

/// The one description of the format, which drives the reader, the writer and the inspector. An `Io` offers:
///
///   field(label, value)              a number, vector, box, fixed array or String
///   derived(label, value)            a stored number that the writer works out; gives the number in the file
///   present(label, word, optional)   a bool32; if true, the optional then has a value
///   array(label, vector, count)      that many plain values
///   records(label, vector, count, describe)
///   announced(marker, optional, name)   whether the next string is the marker; if so, the optional has a value
///   bulk(shared, describe)           a record that is mostly arrays, which the reader fills later, on all cores
///   record(label, describe), name(label, string), tag(text), fail(cause), open(shared)
///
/// and for the other formats that are described this way:
///
///   text<Length>(label, string)      a string with another size of length, which may lack its NUL
///   call(string)                     names the record, in messages and the inspector
///   recordsUntil(label, vector, ending, most, describe)   as many as come before those bytes, or the file's end
///   trailing(optional)               whether the file goes on; if so, the optional has a value
///   rest(label, bytes), end()        keeps, or refuses, what is left
///
/// Records are const for the writer, so only an Io changes them.
namespace psy::plb::layout {

template <class Io>
u32 countedArray(Io& io, const char* label, auto& values) {
    const u32 count = io.derived(label, static_cast<u32>(values.size()));
    io.array(label, values, count);
    return count;
}

template <class Io>
void list(Io& io, const char* label, auto& records, auto&& describe) {
    io.records(label, records, io.derived(label, static_cast<u32>(records.size())), describe);
}

template <class Io>
void octree(Io& io, auto& tree) {
    io.record("octree", [&] {
        io.field("tag", tree.tag);
        io.field("position", tree.position);
        io.field("length", tree.length);
        io.field("leafCount", tree.leafCount);
        countedArray(io, "nodes", tree.nodes);
        countedArray(io, "leaves", tree.leaves);
        countedArray(io, "primitives", tree.primitives);
    });
}

template <class Io>
void collision(Io& io, auto& record) {
    const u32 polygons = countedArray(io, "polygons", record.polygons);
    countedArray(io, "vertices", record.vertices);
    if (polygons != 0) {
        octree(io, record.octree);
    }
    io.field("bounds", record.bounds);
}

template <class Io>
void skin(Io& io, auto& record, u32 vertexCount) {
    io.field("unknown", record.unknown);
    const u16 bones = io.derived("bones", static_cast<u16>(record.jointIds.size()));
    io.field("influences", record.influences);
    io.array("jointIds", record.jointIds, bones);
    io.array("boneUnknowns", record.boneUnknowns, bones);
    io.array("boneBounds", record.boneBounds, bones);
    io.array("weights", record.weights, vertexCount);
}

template <class Io>
void blendShapes(Io& io, auto& shapes, bool sparse, u32 vertexCount) {
    io.tag("SBPS");
    io.records("blend shape", shapes, io.derived("count", static_cast<u8>(shapes.size())), [&](auto& shape) {
        io.name("name", shape.name);
        const u32 count = sparse ? io.derived("count", static_cast<u32>(shape.sparseDeltas.size())) : vertexCount;
        io.field("scale", shape.scale);
        if (sparse) {
            io.array("deltas", shape.sparseDeltas, count);
        } else {
            io.array("deltas", shape.deltas, count);
        }
    });
    io.tag("SBPE");
}

/// The part of a material after its colour.
template <class Io>
void materialTextures(Io& io, auto& material) {
    countedArray(io, "textures", material.textures);
    if (material.has(material_flag::lightmap)) {
        io.field("lightmap", material.lightmap);
        io.field("secondLightmap", material.secondLightmap);
        if (material.secondLightmap != noIndex) {
            io.field("switchLight", material.switchLight);
        }
    }
    if (material.has(material_flag::bump)) {
        io.field("bumpTexture", material.bumpTexture);
    }
    io.field("glossTexture", material.glossTexture);
    if (material.has(material_flag::specular)) {
        io.field("specular", material.specular);
    }
    io.field("reflectionTexture", material.reflectionTexture);
    io.field("unknown", material.unknown);
    if (material.has(material_flag::detail)) {
        io.field("detailTexture", material.detailTexture);
        io.field("detailFactor", material.detailFactor);
    }
    io.field("glare", material.glare);
    io.field("uvScrollVelocity", material.uvScrollVelocity);
    io.field("unused", material.unused2);
}

template <class Io>
void fragment(Io& io, auto& record, u32 version) {
    io.field("bounds", record.bounds);
    if (version > 317) {
        io.field("modelFlags", record.modelFlags);
    }
    io.field("materialFlags", record.material.flags);
    io.field("unused", record.material.unused);
    io.field("lod", record.lod);
    io.field("blendFlags", record.blendFlags);
    io.field("colour", record.material.colour);
    materialTextures(io, record.material);

    const u32 vertexCount = countedArray(io, "vertices", record.vertices);
    if (io.present("hasColours", record.hasColours, record.colours)) {
        io.array("colours", *record.colours, vertexCount);
    }
    io.field("uvSets", record.uvSets);
    if (record.uvSets != 0) {
        io.field("uvScale", record.uvScale);
        io.array("uvs", record.uvs, quint64{vertexCount} * record.uvSets);
    }
    if (io.present("hasBasis", record.hasBasis, record.basis)) {
        io.array("basis", *record.basis, vertexCount);
    }
    const bool strip = record.material.has(material_flag::strip);
    const std::size_t indexCount = record.indices.size();
    const quint64 polygons = io.derived("polygons", static_cast<u32>(strip ? indexCount - 2 : indexCount / 3));
    io.field("degenerate", record.degenerate);
    io.array("indices", record.indices, strip ? polygons + 2 : polygons * 3);
    if (record.material.has(material_flag::skinned)) {
        io.record("skin", [&] { skin(io, record.skin, vertexCount); });
    }
    if (((record.blendFlags | record.modelFlags) & blend_flag::hasShapes) != 0) {
        blendShapes(io, record.blendShapes, version >= 319 && (record.blendFlags & blend_flag::sparse) != 0,
                    vertexCount);
    }
}

template <class Io>
void trigger(Io& io, auto& record) {
    if (io.announced(Trigger::planeMarker, record.plane, record.name)) {
        io.field("marker", record.plane->marker);
        io.field("normal", record.plane->normal);
    }
    io.name("name", record.name);
    io.field("position", record.position);
    io.field("rotation", record.rotation);
    io.field("unknownC", record.unknownC);
    io.field("unknownD", record.unknownD);
    io.field("extent", record.extent);
}

template <class Io>
void lightPlanes(Io& io, auto& record) {
    const bool directional = record.type == Light::directional;
    const int faces = directional ? 1 : 6;
    for (int face = 0; face < faces; ++face) {
        io.field("entries", record.entryCounts[face]);
    }
    for (int face = 0; face < faces; ++face) {
        io.field("planes", record.planeCounts[face]);
    }
    if (directional) {
        io.field("unknown", record.directionalUnknown);
    }
    for (int face = 0; face < faces; ++face) {
        const u32 planes = record.planeCounts[face];
        io.array("planeData", record.planeData[face],
                 record.entryCounts[face] * (planes <= 256 ? 1 : 2) + planes * (directional ? 16 : 6));
    }
}

template <class Io>
void light(Io& io, auto& record) {
    io.field("type", record.type);
    io.field("flags", record.flags);
    io.name("name", record.name);
    io.field("colour", record.colour);
    io.field("unknown", record.unknown);
    io.field("position", record.position);
    if (record.hasDirection()) {
        io.field("direction", record.direction);
    }
    if (record.type == Light::spot) {
        io.field("coneAngles", record.coneAngles);
    }
    if (record.type == Light::projected) {
        io.field("texture", record.texture);
        io.field("projection", record.projection);
    }
    if ((record.flags & Light::hasPlanesFlag) != 0) {
        lightPlanes(io, record);
    }
}

template <class Io, class JointType>
void joint(Io& io, JointType& record) {
    io.field("id", record.id);
    io.name("name", record.name);
    io.field("position", record.position);
    io.field("rotation", record.rotationDegrees);
    io.field("unknown", record.unknown);
    list(io, "joint", record.children, [&](JointType& child) { joint(io, child); });
}

template <class Io, class MeshType>
void mesh(Io& io, MeshType& record, u32 version) {
    io.name("name", record.name);
    io.field("position", record.position);
    io.field("rotation", record.rotation);
    io.field("scale", record.scale);
    io.field("bounds", record.bounds);
    list(io, "trigger", record.triggers, [&](auto& each) { trigger(io, each); });
    io.field("flags", record.flags);
    if ((record.flags & Mesh::hasScriptFlag) != 0) {
        io.field("scriptClass", record.scriptClass);
        io.field("editVars", record.editVars);
    }
    if ((record.flags & Mesh::hasLodsFlag) != 0) {
        io.field("lodCount", record.lodCount);
        io.array("lodDistances", record.lodDistances, std::max(record.lodCount - 1, 0));
    }
    list(io, "light", record.lights, [&](auto& each) { light(io, each); });
    list(io, "skeleton", record.skeletons, [&](auto& skeleton) {
        io.name("name", skeleton.name);
        io.field("jointCount", skeleton.jointCount);
        io.record("joint", [&] { joint(io, skeleton.root); });
    });
    list(io, "fragment", record.fragments,
         [&](auto& each) { io.bulk(each, [version](Io& part, auto& held) { fragment(part, held, version); }); });
    list(io, "affector", record.affectors, [&](auto& affector) {
        io.field("type", affector.type);
        if (affector.type != 0) {
            io.fail(Tr::tr("the layout of an affector of type %1 is not known").arg(affector.type));
        }
        io.field("unknown", affector.unknown);
    });
    if (io.present("hasCollision", record.hasCollision, record.collision)) {
        io.record("collision",
                  [&] { io.bulk(*record.collision, [](Io& part, auto& held) { collision(part, held); }); });
    }
    list(io, "mesh", record.children, [&](MeshType& child) { mesh(io, child, version); });
}

template <class Io>
void entity(Io& io, auto& record) {
    io.name("name", record.name);
    io.field("scriptClass", record.scriptClass);
    if (io.present("hasVars", record.hasVars, record.editVars)) {
        io.field("editVars", *record.editVars);
    }
    io.field("position", record.position);
    io.field("rotation", record.rotation);
    io.field("scale", record.scale);
    io.field("flags", record.flags);
    io.field("mesh", record.mesh);
    io.field("data", record.data);
}

template <class Io, class DomainType>
void domain(Io& io, DomainType& record, u32 version) {
    io.name("name", record.name);
    io.field("bounds", record.bounds);
    io.tag("HSEM");
    list(io, "mesh", record.meshes, [&](auto& each) { mesh(io, each, version); });
    io.tag("TADE");
    list(io, "entity data", record.entityData, [&](auto& data) {
        io.field("tag", data.tag);
        countedArray(io, "bytes", data.bytes);
    });
    io.tag("PRCS");
    list(io, "entity", record.entities, [&](auto& each) { entity(io, each); });
    io.tag("FRTR");
    list(io, "reference", record.references, [&](auto& path) { io.name("path", path); });
    list(io, "domain", record.children, [&](DomainType& child) { domain(io, child, version); });
}

template <class Io>
void navMesh(Io& io, auto& record) {
    countedArray(io, "polygons", record.polygons);
    if (record.polygons.empty()) {
        return;
    }
    countedArray(io, "vectors", record.vectors);
    countedArray(io, "unknownA", record.unknownA);
    io.array("unknownB", record.unknownB, record.unknownA.size());
    const u32 tables = io.derived("tables", static_cast<u32>(record.tables.size()));
    if (tables != 0) {
        io.field("tableSize", record.tableSize);
    }
    io.records("table", record.tables, tables, [&](auto& table) {
        io.field("index", table.index);
        io.array("bytes", table.bytes, record.tableSize);
    });
    list(io, "link", record.links, [&](auto& link) {
        io.field("flags", link.flags);
        io.field("polygon", link.polygon);
        io.name("name", link.name);
    });
}

template <class Io>
void scene(Io& io, auto& record) {
    io.tag("CYSP");
    io.field("version", record.version);
    if (record.version < oldestVersion || record.version > newestVersion) {
        io.fail(Tr::tr("this is version %1, and the game loads only %2 to %3")
                    .arg(record.version)
                    .arg(oldestVersion)
                    .arg(newestVersion));
    }
    io.field("flags", record.flags);
    list(io, "texture", record.textures, [&](auto& texture) {
        io.name("path", texture.path);
        io.field("unknown", texture.unknown);
        io.field("repeat", texture.repeat);
    });
    io.record("root", [&] { domain(io, record.root, record.version); });
    list(io, "navigation mesh", io.open(record.navigation), [&](auto& each) { navMesh(io, each); });
    if (record.hasVisibility()) {
        io.record("visibility", [&] {
            auto& visibility = io.open(record.visibility);
            octree(io, visibility.octree);
            const quint64 leaves = visibility.octree.leafCount;
            io.array("seen", visibility.seen, leaves * ((leaves + 31) / 32));
        });
    }
}

} // namespace psy::plb::layout
