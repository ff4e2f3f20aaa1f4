#include "core/mesh/cutting/clean_remains.h"

#include "core/mesh/cutting/folds.h"
#include "core/mesh/cutting/looks.h"
#include "core/mesh/cutting/tidier.h"
#include "core/mesh/cutting/tiler.h"
#include "core/mesh/matching.h"

#include <algorithm>

namespace psy::csg {
namespace {

class Cleaner {
public:
    Cleaner(const Soup& soup, const Meetings& meetings, const Grouping& patches)
        : m_soup(soup), m_meetings(meetings), m_patches(patches), m_meetingPatches(patchesAlongside(meetings, patches)),
          m_sheets(findSheets(soup, patches, m_meetingPatches)), m_tiler(m_clean.points), m_finder(soup) {}

    CleanRemains clean(const Remains& remains, const Progress& progress) {
        std::vector<Outline> outlines = sheetOutlines(remains);
        Tidier tidier(m_clean.points, heldEdges(outlines), m_soup.tolerance);
        for (u32 index = 0; index < m_soup.facets.size(); ++index) {
            for (u32 corner = 0; !m_meetings.isTouched[index] && remains.layers[index] != 0 && corner < 3; ++corner) {
                tidier.pin(m_clean.pointOf[m_soup.facets[index].corners[corner]]);
            }
        }
        // What is cut keeps its vertices, which a neighbouring mesh may share.
        const auto firstSpare = static_cast<u32>(m_soup.isUnion ? 0 : m_soup.meshVertices.size());
        tidier.straighten(outlines, firstSpare, m_soup.tolerance / 4);
        for (u32 sheet = 0; sheet < m_sheets.count(); ++sheet) {
            addGuides(outlines[sheet], m_sheets[sheet]);
        }
        tidier.untangle(outlines, progress.part(0, 0.5F));
        m_clean.outlines.resize(m_patches.count());
        for (u32 sheet = 0; sheet < m_sheets.count(); ++sheet) {
            progress.report(0.5F);
            shareOut(std::move(outlines[sheet]), m_sheets[sheet]);
        }
        tidier.straighten(m_clean.outlines, firstSpare, 2 * m_soup.tolerance);
        tidier.collapseShortEdges(m_clean.outlines, firstSpare);
        tidier.joinContacts(m_clean.outlines);
        for (const auto& [one, other] : m_meetingPatches) {
            if (m_sheets.groupOf[one] != m_sheets.groupOf[other]) {
                flattenFolds(m_clean.outlines[one], m_clean.outlines[other], m_clean.points, 2 * m_soup.tolerance);
                flattenFolds(m_clean.outlines[other], m_clean.outlines[one], m_clean.points, 2 * m_soup.tolerance);
            }
        }
        tidier.untangle(m_clean.outlines, progress.part(0.8F, 1));
        return std::move(m_clean);
    }

private:
    std::vector<Outline> sheetOutlines(const Remains& remains) {
        m_clean.pointOf = numberPoints(remains.points);
        for (std::size_t at = 0; at < remains.points.size(); ++at) {
            if (m_clean.pointOf[at] == m_clean.points.size()) {
                m_clean.points.push_back(remains.points[at]);
            }
        }
        std::vector<Outline> outlines(m_sheets.count());
        std::vector<u32> sizes(m_sheets.count());
        for (const Stretch& stretch : remains.stretches) {
            ++sizes[m_sheets.groupOf[m_patches.groupOf[stretch.facet]]];
        }
        for (u32 sheet = 0; sheet < m_sheets.count(); ++sheet) {
            outlines[sheet].normal = m_sheets.normals[sheet];
            outlines[sheet].edges.reserve(sizes[sheet]);
        }
        for (const auto& [facet, from, to, weight] : remains.stretches) {
            outlines[m_sheets.groupOf[m_patches.groupOf[facet]]].add(m_clean.pointOf[from], m_clean.pointOf[to],
                                                                     weight);
        }
        std::ranges::for_each(outlines, &Outline::sum);
        return outlines;
    }

    /// Those that the touched faces share with the others.
    std::vector<std::uint64_t> heldEdges(std::span<const Outline> outlines) const {
        Outline rim;
        for (u32 sheet = 0; sheet < m_sheets.count(); ++sheet) {
            if (m_soup.facets[m_patches[m_sheets[sheet][0]][0]].role != Role::Surface) {
                rim.edges.insert(rim.edges.end(), outlines[sheet].edges.begin(), outlines[sheet].edges.end());
            }
        }
        for (const u32 index : m_patches.members) {
            const Facet& facet = m_soup.facets[index];
            for (u32 side = 0; facet.role == Role::Surface && side < 3; ++side) {
                const u32 from = facet.corners[side], to = facet.corners[nextSide(side)];
                const u32 twin = m_soup.twins[3 * index + side];
                if (twin != none ? !m_meetings.isTouched[twin / 3] : !isNearOperand(from, to)) {
                    rim.add(m_clean.pointOf[from], m_clean.pointOf[to], 0, true);
                }
            }
        }
        rim.sum();
        std::vector<std::uint64_t> keys(rim.edges.size());
        std::ranges::transform(rim.edges, keys.begin(), &Edge::key);
        return keys;
    }

    /// If so, any face beyond the edge is in the soup.
    bool isNearOperand(u32 from, u32 to) const {
        bool isNear = m_soup.isUnion;
        m_soup.partTree.forEachIn(Box3(m_soup.positions[from]).extend(m_soup.positions[to]),
                                  [&](u32 part) { isNear = isNear || part > 0; });
        return isNear;
    }

    void addGuides(Outline& outline, std::span<const u32> patches) const {
        if (patches.size() == 1 || outline.edges.empty()) {
            return;
        }
        for (const u32 patch : patches) {
            for (const u32 index : m_patches[patch]) {
                const CornerTriple& corners = m_soup.facets[index].corners;
                for (u32 side = 0; side < 3; ++side) {
                    if (const u32 twin = m_soup.twins[3 * index + side];
                        twin == none || m_patches.groupOf[twin / 3] != patch) {
                        outline.add(m_clean.pointOf[corners[side]], m_clean.pointOf[corners[nextSide(side)]], 0, true);
                    }
                }
            }
        }
        outline.sum();
    }

    /// Gives each cell of a sheet to the first patch that was there and faced its way.
    void shareOut(Outline sheet, std::span<const u32> patches) {
        if (patches.size() == 1) {
            m_clean.outlines[patches[0]] = std::move(sheet);
            return;
        }
        std::vector<u32> facets;
        for (const u32 patch : patches) {
            facets.insert(facets.end(), m_patches[patch].begin(), m_patches[patch].end());
        }
        m_finder.reset(facets);
        const std::span<const Tile> tiles = m_tiler.tile(sheet);
        const auto cornersOf = [&](const Tile& tile) {
            return Triangle{m_clean.points[tile.corners[0]], m_clean.points[tile.corners[1]],
                            m_clean.points[tile.corners[2]]};
        };
        for (auto first = tiles.begin(); first != tiles.end();) {
            const auto end =
                std::find_if(first, tiles.end(), [&](const Tile& tile) { return tile.cell != first->cell; });
            const auto [a, b, c] = cornersOf(*std::ranges::max_element(
                first, end, {}, [&](const Tile& tile) { return frontNormal(cornersOf(tile)).squaredNorm(); }));
            const u32 facet = m_finder.facetAt(a + (b - a + (c - a)) / 3, sheet.normal * first->layers);
            for (; first != end; ++first) {
                m_clean.outlines[m_patches.groupOf[facet]].add(first->corners, first->layers);
            }
        }
        for (const u32 patch : patches) {
            Outline& outline = m_clean.outlines[patch];
            outline.normal = m_patches.normals[patch].dot(sheet.normal) > 0 ? sheet.normal : Vec3d(-sheet.normal);
            outline.isTidy = sheet.isTidy;
            outline.sum();
        }
    }

    const Soup& m_soup;
    const Meetings& m_meetings;
    const Grouping& m_patches;
    const Pairs m_meetingPatches;
    const Grouping m_sheets;
    CleanRemains m_clean;
    Tiler m_tiler;
    FacetFinder m_finder;
};

} // namespace

CleanRemains cleanUp(const Soup& soup, const Meetings& meetings, const Grouping& patches, const Remains& remains,
                     const Progress& progress) {
    return Cleaner(soup, meetings, patches).clean(remains, progress);
}

} // namespace psy::csg
