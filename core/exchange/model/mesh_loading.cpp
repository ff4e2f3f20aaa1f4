#include "core/exchange/model/mesh_loading.h"

#include "core/base/error.h"
#include "core/exchange/model/cleaning.h"
#include "core/exchange/model/properties.h"
#include "core/exchange/model/sheets.h"
#include "core/exchange/model/texture_laying.h"
#include "core/geometry/partition.h"
#include "core/octree/join.h"

namespace psy {
namespace {

/// Collision that has only its polygons and vertices.
std::vector<Shared<plb::Collision>> bareCollisions(const CollisionSoup& soup) {
    std::vector<u32> indices;
    indices.reserve(3 * soup.faces.size());
    for (const CollisionSoup::Face& face : soup.faces) {
        indices.insert(indices.end(), face.vertices.begin(), face.vertices.end());
    }
    std::vector<Shared<plb::Collision>> pieces;
    for (const std::vector<u32>& numbers : partitionFaces(soup.vertices, indices, 0xFFFF)) {
        std::vector<CollisionSoup::Face> faces(numbers.size());
        std::ranges::transform(numbers, faces.begin(), [&](u32 face) { return soup.faces[face]; });
        pieces.emplace_back(collisionOfFaces(soup.vertices, faces, plb::noIndex));
    }
    return pieces;
}

template <class T>
bool isUniform(const std::vector<T>& values) {
    return std::adjacent_find(values.begin(), values.end(), std::not_equal_to<>()) == values.end();
}

/// Blender gives all of an object's faces each attribute that any of them has, and many exporters write white.
void dropFillers(Geometry& geometry, const ImportedMaterial& material) {
    const bool hadColours = material.isOurs && material.form.colours;
    if (!hadColours && std::ranges::count(geometry.colours, neutralColour) == std::ssize(geometry.colours)) {
        geometry.colours.clear();
    }
    while (material.isOurs && geometry.uvSets.size() > material.form.uvSets && isUniform(geometry.uvSets.back())) {
        geometry.uvSets.pop_back();
    }
}

/// Puts back what a skin holds for each bone besides its id.
void restoreBones(plb::Skin& skin, const std::optional<plb::Scene>& exported) {
    if (!exported || exported->root.meshes.empty()) {
        return;
    }
    for (const auto& fragment : exported->root.meshes[0].fragments) {
        if (copyBoneData(skin, fragment->skin)) {
            return;
        }
    }
}

class MeshLoader {
public:
    MeshLoader(const Model& model, const MeshOrder& order, std::span<const ImportedMaterial> materials, Report& report)
        : m_model(model), m_order(order), m_materials(materials), m_report(report) {}

    LoadedMesh load(const BackFaces& backs, const ImportOptions& options, const Progress& progress) {
        std::vector<ModelPart> parts =
            backs.sheets ? backs.partsWith(m_materials) : m_model.meshes[m_order.mesh].load();
        CollisionSoup soup;
        for (ModelPart& part : parts) {
            poseShapes(part.geometry, m_order.shapeWeights);
            transformGeometry(part.geometry, m_order.transform);
            dropBadTriangles(part.geometry, m_order.name, m_report);
            if (m_order.solid) {
                addFaces(soup, part);
            }
        }
        LoadedMesh loaded;
        parallelFor(
            2,
            [&](std::size_t task) {
                if (task == 0 && !soup.faces.empty()) {
                    loaded.collision = options.octrees
                                           ? buildCollisions(soup, options.conventions, m_order.octree, progress)
                                           : bareCollisions(soup);
                }
                for (std::size_t part = 0; task == 1 && m_order.drawn && part < parts.size(); ++part) {
                    addFragments(loaded, std::move(parts[part]));
                }
            },
            progress);
        return loaded;
    }

private:
    void addFaces(CollisionSoup& soup, const ModelPart& part) const {
        const auto base = static_cast<u32>(soup.vertices.size());
        const u32 surface = materialOf(part, m_materials).surface.value_or(m_order.surface);
        const std::vector<u32>& indices = part.geometry.indices;
        soup.vertices.insert(soup.vertices.end(), part.geometry.positions.begin(), part.geometry.positions.end());
        std::size_t face = soup.faces.size();
        soup.faces.resize(face + part.geometry.triangleCount());
        for (std::size_t at = 0; at < indices.size(); at += 3) {
            soup.faces[face++] = {{base + indices[at], base + indices[at + 1], base + indices[at + 2]}, surface};
        }
    }

    void nameJointsAndShapes(Geometry& geometry) const {
        if (m_order.jointIds.empty()) {
            geometry.influences.clear();
        }
        for (Influence& influence : geometry.influences) {
            for (u16& joint : influence.joints) {
                if (joint >= m_order.jointIds.size()) {
                    throw Error(Tr::tr("A vertex of '%1' names a joint that does not exist.").arg(m_order.name));
                }
                joint = m_order.jointIds[joint];
            }
        }
        for (qsizetype index = 0; index < std::ssize(geometry.morphs); ++index) {
            QString& name = geometry.morphs[index].name;
            name = property::storedShapeName(m_order.properties, index, name);
        }
    }

    void addFragments(LoadedMesh& loaded, ModelPart part) const {
        Geometry& geometry = part.geometry;
        const ImportedMaterial& imported = materialOf(part, m_materials);
        plb::Fragment form = imported.form;
        const QString materialName = part.material < 0 ? QString() : m_model.materials[part.material].name;
        nameJointsAndShapes(geometry);
        dropFillers(geometry, imported);
        shadeAndWeld(geometry, m_order.name, m_report);
        layTexture(part, imported.texture, imported.textureSize);
        plb::Material material = form.material;
        if (!geometry.colours.empty() && !form.colours) {
            material.flags |= plb::material_flag::vertexColours;
        }
        if (!imported.isOurs && material.has(plb::material_flag::alpha) &&
            std::ranges::any_of(geometry.colours, [](plb::Bgra colour) { return colour.a < 255; })) {
            material.flags |= plb::material_flag::vertexAlpha;
        }
        if (!imported.isOurs && !material.textures.empty() && geometry.uvSets.empty()) {
            m_report.add(Tr::tr("There are no UVs to lay a texture on %1."), m_order.name);
            geometry.uvSets.emplace_back(geometry.positions.size(), Vec2::Zero());
        }
        if (form.basis && geometry.basis.empty()) {
            m_report.add(Tr::tr("The bump-mapping basis of %1 did not come back, since other programs drop it."),
                         m_order.name);
        }
        const auto exported = geometry.influences.empty() ? std::nullopt : property::decode(m_order.properties);
        form.lod = m_order.lod;
        for (auto& packed : repackLike(geometry, form, material)) {
            restoreBones(packed.edit().skin, exported);
            loaded.fragments.push_back(std::move(packed));
            loaded.materialNames.append(materialName);
        }
    }

    const Model& m_model;
    const MeshOrder& m_order;
    std::span<const ImportedMaterial> m_materials;
    Report& m_report;
};

} // namespace

std::vector<std::shared_ptr<const LoadedMesh>> loadMeshes(const Model& model, std::span<const MeshOrder> orders,
                                                          std::span<const ImportedMaterial> materials,
                                                          const ImportOptions& options, Report& report,
                                                          const Progress& progress) {
    const std::vector<BackFaces> backs = findBackFaces(model, orders, materials, progress.part(0, 0.1F));
    using Key = std::tuple<int, bool, bool, u8, u32, TransformBits, std::vector<u16>, std::vector<float>, BackFaces>;
    std::map<Key, std::shared_ptr<LoadedMesh>> known;
    std::vector<std::pair<std::size_t, LoadedMesh*>> work;
    std::vector<std::shared_ptr<const LoadedMesh>> results;
    for (std::size_t index = 0; index < orders.size(); ++index) {
        const MeshOrder& order = orders[index];
        auto& result = known[{order.mesh, order.drawn, order.solid, order.lod, order.surface, bitsOf(order.transform),
                              order.jointIds, order.shapeWeights, backs[index]}];
        if (!result || order.octree != OctreeSettings()) {
            result = std::make_shared<LoadedMesh>();
            work.emplace_back(index, result.get());
        }
        results.push_back(order.octree == OctreeSettings() ? result : std::exchange(result, nullptr));
    }
    parallelFor(
        work.size(),
        [&](std::size_t index) {
            const auto [order, result] = work[index];
            *result =
                MeshLoader(model, orders[order], materials, report).load(backs[order], options, progress.silent());
        },
        progress.part(0.1F, 1));
    return results;
}

} // namespace psy
