#include "core/mesh/cutting/combination.h"

#include "core/mesh/cutting/clean_remains.h"
#include "core/mesh/cutting/mending.h"
#include "core/mesh/cutting/mesh_builder.h"

#include <algorithm>

namespace psy::csg {
namespace {

/// Decides what becomes of each face, and makes the result.
class Assembler {
public:
    Assembler(const Soup& soup, const Grouping& patches, const Remains& remains, const CleanRemains& clean)
        : m_soup(soup), m_patches(patches), m_clean(clean), m_layers(remains.layers), m_isRedrawn(patches.count()),
          m_isDropped(soup.parts[0].mesh->faceCount()) {
        for (u32 patch = 0; patch < patches.count(); ++patch) {
            m_isRedrawn[patch] = !isAsBefore(patch);
            m_isChanged = m_isChanged || m_isRedrawn[patch];
            for (const u32 facet : patches[patch]) {
                m_layers[facet] = soup.facets[facet].part == 0 && !m_isRedrawn[patch] ? 1 : 0;
            }
        }
        for (u32 first = 0; first < soup.facets.size(); first += soup.faceOf(soup.facets[first]).triangleCount()) {
            if (soup.facets[first].isActive) {
                sortFace(first);
            }
        }
    }

    std::optional<PolyMesh> assemble(const Progress& progress) const {
        if (!m_isChanged) {
            return {};
        }
        MeshBuilder builder(m_soup, m_clean.points, m_isDropped);
        Tiler tiler(m_clean.points);
        PolygonMaker polygons(m_clean.points);
        FacetFinder finder(m_soup);
        std::vector<u32> facets;
        for (u32 patch = 0; patch < m_patches.count(); ++patch) {
            progress.report(static_cast<float>(patch) / static_cast<float>(m_patches.count()));
            const Outline& outline = m_clean.outlines[patch];
            if (!m_isRedrawn[patch] || outline.edges.empty()) {
                continue;
            }
            finder.reset(m_patches[patch]);
            polygons.forEachPolygon(tiler.tile(outline), outline.normal, [&](const Polygon& polygon) {
                facets.clear();
                for (const u32 point : polygon.points) {
                    facets.push_back(finder.facetAt(m_clean.points[point], outline.normal));
                }
                builder.add(polygon, m_patches[patch][0], facets);
            });
        }
        for (const u32 first : m_wholeFaces) {
            addWholeFace(builder, first);
        }
        for (const u32 index : m_wholeFacets) {
            const auto [a, b, c] = pointsOf(m_soup.facets[index]);
            builder.add({{a, b, c}, {{0, 1, 2}}, m_layers[index]}, index, std::array{index, index, index});
        }
        return builder.finish();
    }

private:
    CornerTriple pointsOf(const Facet& facet) const {
        const auto [a, b, c] = facet.corners;
        return {m_clean.pointOf[a], m_clean.pointOf[b], m_clean.pointOf[c]};
    }

    /// Whether what is left of a patch is just what the mesh had in it.
    bool isAsBefore(u32 patch) const {
        Outline before;
        for (const u32 index : m_patches[patch]) {
            if (m_soup.facets[index].part == 0) {
                before.add(pointsOf(m_soup.facets[index]), 1);
            }
        }
        before.sum();
        return before.edges == m_clean.outlines[patch].edges;
    }

    void sortFace(u32 first) {
        const Facet& facet = m_soup.facets[first];
        const u32 end = first + m_soup.faceOf(facet).triangleCount();
        std::optional<int> layers;
        bool isWhole = true;
        for (u32 index = first; index < end; ++index) {
            if (!m_soup.facets[index].isCollapsed()) {
                isWhole = isWhole && m_layers[index] == layers.value_or(m_layers[index]);
                layers = m_layers[index];
            }
        }
        const bool stays = isWhole && layers.value_or(0) == (facet.part == 0 ? 1 : 0);
        if (facet.part == 0) {
            m_isDropped[facet.face] = !stays;
        }
        m_isChanged = m_isChanged || (!stays && layers);
        if (stays || !layers) {
            return;
        }
        const bool isSound =
            std::ranges::none_of(std::span(m_soup.facets).subspan(first, end - first), &Facet::isCollapsed);
        if (isWhole && isSound && *layers != 0) {
            m_wholeFaces.push_back(first);
            return;
        }
        for (u32 index = first; index < end; ++index) {
            if (m_layers[index] != 0) {
                m_wholeFacets.push_back(index);
            }
        }
    }

    void addWholeFace(MeshBuilder& builder, u32 first) const {
        const Face& face = m_soup.faceOf(m_soup.facets[first]);
        const auto triangles = m_soup.parts[m_soup.facets[first].part].mesh->trianglesOf(face);
        Polygon polygon{std::vector<u32>(face.cornerCount), {triangles.begin(), triangles.end()}, m_layers[first]};
        std::vector<u32> facets(face.cornerCount, first);
        for (u32 number = 0; number < triangles.size(); ++number) {
            for (u32 corner = 0; corner < 3; ++corner) {
                polygon.points[triangles[number][corner]] = pointsOf(m_soup.facets[first + number])[corner];
                facets[triangles[number][corner]] = first + number;
            }
        }
        builder.add(polygon, first, facets);
    }

    const Soup& m_soup;
    const Grouping& m_patches;
    const CleanRemains& m_clean;
    /// By facet: how many times it is in the result just as it is.
    std::vector<int> m_layers;
    /// By patch, and by face of the mesh.
    std::vector<bool> m_isRedrawn, m_isDropped;
    /// What is copied: faces by their first facets, and the facets of faces that are not whole.
    std::vector<u32> m_wholeFaces, m_wholeFacets;
    bool m_isChanged = false;
};

} // namespace

std::optional<PolyMesh> combined(const PolyMesh& mesh, std::span<const Operand> operands, Operation operation,
                                 const Progress& progress) {
    Soup soup(mesh, operands, operation, progress.part(0, 0.1F));
    const Lattice lattice(soup);
    const Meetings meetings = findMeetings(soup, lattice, progress.part(0.1F, 0.4F));
    const Remains remains = findRemains(soup, lattice, meetings, progress.part(0.4F, 0.6F));
    const Grouping patches = findPatches(soup, meetings);
    const CleanRemains clean = cleanUp(soup, meetings, patches, remains, progress.part(0.6F, 0.8F));
    std::optional<PolyMesh> result = Assembler(soup, patches, remains, clean).assemble(progress.part(0.8F, 0.95F));
    if (!result) {
        return {};
    }
    const auto isNew = [&](const Face& face) { return face.id >= mesh.nextFaceId; };
    const auto firstSpare = static_cast<VertexId>(mesh.positions->size());
    return mended(std::move(*result), isNew, firstSpare, soup.tolerance, progress.part(0.95F, 1));
}

} // namespace psy::csg
