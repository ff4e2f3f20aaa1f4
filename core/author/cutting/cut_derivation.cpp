// The Derivation that keeps deformed meshes, cutters and what those cut true to each edit.
#include "core/author/cutting/collision_keeping.h"
#include "core/author/cutting/cutters.h"
#include "core/author/cutting/modified_mesh.h"
#include "core/author/prefabs/part_values.h"
#include "core/geometry/fragments.h"
#include "core/level/collision_edits.h"
#include "core/level/queries.h"
#include "core/level/settle.h"
#include "core/mesh/derivation.h"
#include "core/octree/coverage.h"

namespace psy {
namespace {

/// A larger mesh keeps its holes where they were until the drag ends.
constexpr std::size_t mostIndicesInPreview = 150'000;

bool hasDeformers(const Node& mesh) {
    const auto* source = mesh.components.find<MeshSource>();
    return source && !source->deformers.empty();
}

bool encloses(const CollisionSoup& soup, const Vec3& point) {
    // No face that is drawn on a grid has an edge along this.
    const Ray ray(point, Vec3(0.3713F, 0.8192F, 0.4371F));
    int depth = 0;
    for (const CollisionSoup::Face& face : soup.faces) {
        if (const Triangle corners = soup.triangle(face); rayDistanceToTriangle(ray, corners)) {
            depth += frontNormal(corners).dot(ray.direction()) > 0 ? 1 : -1;
        }
    }
    return depth > 0;
}

/// Far cheaper than giving a mesh a source only to find that nothing cuts it.
bool mayLoseAnything(const Level& level, NodeId id, std::span<const CutterReach> reaches) {
    for (const CollisionSoup& soup : {drawnSoup(*level[id].mesh()), collisionSoup(level, id)}) {
        for (const CutterReach& reach : reaches) {
            const Box3 box = grownBox(transformedBox(reach.toMesh, uncutBounds(level[reach.id])), -0.005F);
            const auto meets = [&](const auto& face) { return boundsOf(soup.triangle(face)).intersects(box); };
            if (std::ranges::any_of(soup.faces, meets) || encloses(soup, box.center())) {
                return true;
            }
        }
    }
    return false;
}

/// Whether the middle of a mesh and most of its box lie in a cutter.
bool isPutInto(const Level& level, const Box3& mesh, const CutterReach& reach) {
    const Box3 box = grownBox(transformedBox(reach.toMesh.inverse(), mesh), 0.01F);
    const Box3 shared = box.intersection(uncutBounds(level[reach.id]));
    if (shared.isEmpty() || shared.volume() < box.volume() / 2) {
        return false;
    }
    const std::vector<TracedCutter> cutters = tracedCutters(level, std::array{reach});
    return !cutters.empty() && encloses(soupOf(cutters.front().traced, anySlot), mesh.center());
}

class CutDerivation {
public:
    explicit CutDerivation(Settling& settling)
        : m_settling(settling), m_before(settling.before), m_level(settling.level),
          m_touched(touchedNodes(m_before, m_level)) {}

    void run() {
        for (const NodeId id : meshesAmong(m_touched)) {
            keepDirectEdits(id);
        }
        std::vector<Job> cutters;
        for (const NodeId id : meshesAmong(m_touched)) {
            if (isCutter(&m_level[id]) && (hasChangedItself(id) || !isModified(m_level[id]))) {
                cutters.push_back({id, {}});
            }
        }
        derive(cutters);
        if (const NodeIds meshes = suspects(); !meshes.empty()) {
            derive(jobsAmong(meshes));
        }
    }

private:
    struct Job {
        NodeId mesh;
        std::vector<CutterReach> reaches;
    };

    NodeIds meshesAmong(NodeIds ids) const {
        std::erase_if(ids, [&](NodeId id) {
            const Node* node = m_level.find(id);
            return !node || !node->mesh() || cutsItself(*node);
        });
        return ids;
    }

    bool hasSameFaces(NodeId id) const {
        const Node* was = m_before.find(id);
        return was && was->mesh() && was->mesh()->fragments == m_level[id].mesh()->fragments &&
               was->components.find<MeshSource>() == m_level[id].components.find<MeshSource>();
    }

    bool hasChangedItself(NodeId id) const {
        return !hasSameFaces(id) || isCutter(&m_before[id]) != isCutter(&m_level[id]) ||
               (!isModified(m_level[id]) && m_before[id].collision() != m_level[id].collision());
    }

    /// For edits that know nothing of sources.
    void keepDirectEdits(NodeId id) {
        if (!isModified(m_level[id])) {
            return;
        }
        if (!hasSameFaces(id) && !currentSource(m_level[id])) {
            // It was given other geometry, which is now all that it is.
            m_level.edit(id).components.remove<MeshSource>();
        } else if (!m_settling.isPreview && m_before.find(id) &&
                   m_before[id].components.find<MeshSource>() == m_level[id].components.find<MeshSource>() &&
                   !isCutter(&m_level[id])) {
            std::ranges::copy(keepCollisionEdit(m_before, m_level, id), std::back_inserter(m_touched));
        }
    }

    Box3 boundsBeforeCuts(NodeId id) const {
        const Node& node = m_level[id];
        return isModified(node) || hasChangedItself(id) ? uncutBounds(node) : node.extent;
    }

    /// The meshes that were touched, and those that lie where a cutter changed.
    NodeIds suspects() const {
        NodeIds ids = m_touched;
        if (const std::vector<Box3> places = changedPlacesAmong(m_before, m_level, m_touched); !places.empty()) {
            forEachPlaced(m_level, [&](const Node& node, const Affine& world) {
                if (node.mesh() && !isCutter(&node)) {
                    const Box3 box = transformedBox(world, isModified(node) ? uncutBounds(node) : node.extent);
                    if (std::ranges::any_of(places, [&](const Box3& place) { return place.intersects(box); })) {
                        ids.push_back(node.id);
                    }
                }
            });
        }
        std::ranges::sort(ids);
        ids.erase(std::unique(ids.begin(), ids.end()), ids.end());
        return meshesAmong(ids);
    }

    /// A door or a table that is added in a hole is not meant to be cut by it.
    void spareIfPutIn(Job& job, const Box3& bounds) {
        std::erase_if(job.reaches, [&](const CutterReach& reach) {
            if (reach.isChosen || !isCutter(m_before.find(reach.id)) || !isPutInto(m_level, bounds, reach)) {
                return false;
            }
            Cutter cutter = m_level[reach.id].components.get<Cutter>();
            cutter.spares.push_back({job.mesh});
            m_level.edit(reach.id).components.set(cutter);
            return true;
        });
    }

    bool isCutAsBefore(const Job& job, const Box3& bounds) {
        if (!m_cuttersBefore) {
            m_cuttersBefore.emplace(m_before);
        }
        return std::ranges::equal(m_cuttersBefore->reaching(job.mesh, bounds), job.reaches,
                                  [&](const CutterReach& was, const CutterReach& now) {
                                      return was.id == now.id && was.isChosen == now.isChosen &&
                                             was.toMesh.matrix() == now.toMesh.matrix() &&
                                             cutsAlike(m_before[was.id], m_level[now.id]);
                                  });
    }

    bool canWait(const Node& mesh) const {
        if (!m_settling.isPreview) {
            return false;
        }
        std::size_t indices = 0;
        for (const auto& fragment : mesh.mesh()->fragments) {
            indices += fragment->indices.size();
        }
        if (isModified(mesh) || hasDeformers(mesh)) {
            return indices > mostIndicesInPreview && hasSameFaces(mesh.id);
        }
        // MeshFaces::around lends a preview only some of the faces.
        const auto* source = mesh.components.find<MeshSource>();
        return indices > mostIndicesInPreview || (source && 3 * source->mesh.triangles->size() < indices &&
                                                  !hasSameFaces(mesh.id) && mesh.mesh()->fragments.size() > 1);
    }

    std::vector<Job> jobsAmong(const NodeIds& meshes) {
        const CutterIndex cutters(m_level);
        std::vector<Job> jobs;
        for (const NodeId id : meshes) {
            const bool needsNoCutter = isModified(m_level[id]) || hasDeformers(m_level[id]);
            if ((cutters.isEmpty() && !needsNoCutter) || isCutter(&m_level[id]) || canWait(m_level[id])) {
                continue;
            }
            const Box3 bounds = cutters.isEmpty() && hasChangedItself(id) ? Box3() : boundsBeforeCuts(id);
            Job job{id, cutters.reaching(id, bounds)};
            if (!m_before.find(id)) {
                spareIfPutIn(job, bounds);
            }
            if ((needsNoCutter || !job.reaches.empty()) && (hasChangedItself(id) || !isCutAsBefore(job, bounds)) &&
                (needsNoCutter || mayLoseAnything(m_level, id, job.reaches))) {
                jobs.push_back(std::move(job));
            }
        }
        return jobs;
    }

    bool haveSameResult(const Job& a, const Job& b) const {
        const Node &first = m_level[a.mesh], &second = m_level[b.mesh];
        const auto isAlike = [this](const CutterReach& x, const CutterReach& y) {
            return x.isChosen == y.isChosen && x.toMesh.matrix() == y.toMesh.matrix() &&
                   cutsAlike(m_level[x.id], m_level[y.id]);
        };
        return sharesGeometry(first, second) && isCutter(&first) == isCutter(&second) &&
               first.components.get<OctreeSettings>() == second.components.get<OctreeSettings>() &&
               std::ranges::equal(a.reaches, b.reaches, isAlike);
    }

    void shareResult(const Job& done, const Job& job) {
        copyGeometry(m_level.edit(job.mesh), m_level[done.mesh]);
        copyCollisionParts(m_level, job.mesh, m_level, done.mesh);
        if (!cuttersOf(m_level[job.mesh]).empty()) {
            MeshSource source = m_level[job.mesh].components.get<MeshSource>();
            for (NodeRef& cutter : source.modified->cutBy) {
                const auto reach = std::ranges::find(done.reaches, cutter.id, &CutterReach::id);
                cutter.id = reach == done.reaches.end() ? cutter.id : job.reaches[reach - done.reaches.begin()].id;
            }
            m_level.edit(job.mesh).components.set(std::move(source));
        }
    }

    /// Copies that are cut alike, as those of a prefab are, are cut once.
    void derive(const std::vector<Job>& jobs) {
        constexpr std::size_t mostCompared = 4;
        std::vector<Job> distinct;
        std::vector<std::pair<std::size_t, const Job*>> repeats;
        QHash<const MeshSource*, std::vector<std::size_t>> bySource;
        for (const Job& job : jobs) {
            std::vector<std::size_t>& known = bySource[m_level[job.mesh].components.find<MeshSource>()];
            const auto recent = std::span(known).last(std::min(known.size(), mostCompared));
            const auto same =
                std::ranges::find_if(recent, [&](std::size_t at) { return haveSameResult(distinct[at], job); });
            if (same != recent.end()) {
                repeats.emplace_back(*same, &job);
            } else {
                known.push_back(distinct.size());
                distinct.push_back(job);
            }
        }
        deriveEach(distinct);
        for (const auto& [at, job] : repeats) {
            shareResult(distinct[at], *job);
        }
    }

    void deriveEach(const std::vector<Job>& jobs) {
        std::vector<std::optional<ModifiedMesh>> derived(jobs.size());
        const Progress progress = m_settling.progress.silent();
        parallelFor(
            jobs.size(),
            [&](std::size_t at) {
                derived[at].emplace(m_level, jobs[at].mesh, jobs[at].reaches, !m_settling.isPreview, progress);
            },
            progress);
        for (std::optional<ModifiedMesh>& mesh : derived) {
            mesh->store(m_level);
        }
    }

    Settling& m_settling;
    const Level& m_before;
    Level& m_level;
    NodeIds m_touched;
    std::optional<CutterIndex> m_cuttersBefore;
};

const bool registeredCutDerivation = registerDerivation([](Settling& settling) { CutDerivation(settling).run(); });

} // namespace
} // namespace psy
