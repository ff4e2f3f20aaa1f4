#include "editor/features/collision/shown_trees.h"

#include "core/base/error.h"
#include "core/collision/tree_source.h"
#include "core/install/game_conventions.h"
#include "core/level/collision_edits.h"
#include "core/level/queries.h"
#include "editor/tools/views.h"

namespace psy {

bool hasPolygons(const Node* node) {
    return node && node->collision() && !node->collision()->polygons.empty();
}

ShownTrees::ShownTrees(Document& document)
    : m_document(document), m_stored(document.state<Views>().scene()),
      m_prefersBuilt(opensAsBuilt(document.committed())) {
    connect(&document, &Document::committedChanged, this, [this] {
        if (isWanted()) {
            keepUp();
        } else {
            drop();
        }
        isAsBuilt() ? statusChanged() : changed();
    });
    connect(&document, &Document::currentChanged, this, [this] { m_document.isCurrent() ? keepUp() : drop(); });
    connect(&document, &Document::aboutToSave, this, [this](Level& copy) { recordTreeSource(copy, m_prefersBuilt); });
    connect(&m_job, &BackgroundJob::failed, this, [this](const QString& message) {
        m_failure = message;
        Q_EMIT statusChanged();
    });
}

void ShownTrees::setGame(const std::optional<Game>& game) {
    m_game = game;
    m_conventions = game ? std::nullopt : std::optional(Conventions());
    drop();
    keepUp();
}

void ShownTrees::setAsBuilt(bool asBuilt) {
    if (isAsBuilt() != asBuilt) {
        m_prefersBuilt = asBuilt;
        m_holdsStored = false;
        Q_EMIT changed();
        keepUp();
    }
}

void ShownTrees::holdStored(bool holds) {
    if (std::exchange(m_holdsStored, holds) != holds && m_prefersBuilt) {
        Q_EMIT changed();
        keepUp();
    }
}

void ShownTrees::use(const void* user, bool uses) {
    if (uses) {
        m_users.insert(user);
    } else {
        m_users.remove(user);
    }
    keepUp();
}

ShownTrees::Work ShownTrees::buildWork() const {
    return [level = m_document.committed(), game = m_game, known = m_conventions,
            earlier = m_built](const Progress& progress) {
        Notes unused;
        const Conventions conventions = known ? *known : buildConventions(&*game, unused, progress.silent());
        GameCollision collision(level, conventions, earlier ? &earlier->collision : nullptr, progress);
        PlacedScene scene(collision.level());
        std::multimap<NodeId, NodeId> treesByMesh;
        for (const auto& [tree, origin] : collision.origins()) {
            for (const NodeId mesh : origin->meshes) {
                treesByMesh.emplace(mesh, tree);
            }
        }
        return std::make_shared<const Built>(Built{std::move(collision), std::move(scene), std::move(treesByMesh)});
    };
}

void ShownTrees::keepUp() {
    const Level& level = m_document.committed();
    if (!isWanted() || isOfCommitted()) {
        m_job.cancel();
        m_attempted.reset();
        m_failure.clear();
        return;
    }
    if (m_attempted && m_attempted->isSameAs(level)) {
        return;
    }
    m_attempted = level;
    m_failure.clear();
    std::size_t polygons = 0;
    for (const plb::Collision* collision : collisionsOf(level)) {
        polygons += collision->polygons.size();
    }
    if (!m_conventions || polygons > polygonsDoneAtOnce(m_built != nullptr)) {
        m_job.start(buildWork(), [this](std::shared_ptr<const Built> built) { adopt(std::move(built)); });
        return;
    }
    m_job.cancel();
    try {
        adopt(buildWork()({}));
    } catch (const Error& error) {
        m_failure = error.message();
        Q_EMIT statusChanged();
    }
}

void ShownTrees::whenReady(std::function<void()> then) {
    if (isReady()) {
        then();
        return;
    }
    m_document.tasks().enqueue(Tr::tr("Build the Collision"), [this, then = std::move(then)] {
        m_job.cancel();
        m_attempted.reset();
        return makeTask(buildWork(), [this, then](std::shared_ptr<const Built> built) {
            if (m_document.isCurrent()) {
                adopt(std::move(built));
                then();
            }
        });
    });
}

void ShownTrees::adopt(std::shared_ptr<const Built> built) {
    m_built = std::move(built);
    m_conventions = m_built->collision.level().conventions;
    m_attempted.reset();
    Q_EMIT changed();
}

/// A build is as large as the level's collision.
void ShownTrees::drop() {
    m_job.cancel();
    m_attempted.reset();
    m_read.clear();
    if (std::exchange(m_built, nullptr) && isAsBuilt()) {
        Q_EMIT changed();
    }
}

bool ShownTrees::isUpToDate() const {
    if (!isAsBuilt()) {
        return true;
    }
    const Level& shown = m_document.level();
    const auto isSolid = [&](NodeId id) {
        return shown.find(id) && std::ranges::any_of(nodesUnder(shown, std::array{id}),
                                                     [&](NodeId under) { return hasPolygons(&shown[under]); });
    };
    return isOfCommitted() && std::ranges::none_of(shown.changedSince(m_document.committed()), isSolid);
}

const PlacedScene& ShownTrees::scene() const {
    static const PlacedScene empty;
    return !isAsBuilt() ? m_stored : (m_built ? m_built->scene : empty);
}

std::shared_ptr<const StoredTree> ShownTrees::treeOf(NodeId tree) const {
    constexpr std::size_t mostKept = 4;
    const Level& shown = level();
    if (!hasPolygons(shown.find(tree))) {
        return nullptr;
    }
    const Shared<plb::Collision>& collision = *shown[tree].mesh()->collision;
    for (const auto& read : m_read) {
        if (read->collision == collision && read->conventions == shown.conventions) {
            return read;
        }
    }
    if (m_read.size() == mostKept) {
        m_read.erase(m_read.begin());
    }
    return m_read.emplace_back(std::make_shared<StoredTree>(collision, shown.conventions));
}

std::optional<Shared<TreeOrigin>> ShownTrees::originOf(NodeId tree) const {
    if (!isAsBuilt() || !m_built || !m_built->collision.origins().contains(tree)) {
        return {};
    }
    return m_built->collision.origins().at(tree);
}

NodeIds ShownTrees::meshesIn(NodeId tree) const {
    const auto origin = originOf(tree);
    return origin ? (*origin)->meshes : NodeIds{tree};
}

NodeIds ShownTrees::treesHolding(NodeId mesh) const {
    NodeIds trees;
    if (!isAsBuilt() && hasPolygons(level().find(mesh))) {
        trees.push_back(mesh);
    } else if (isAsBuilt() && m_built) {
        for (auto [at, end] = m_built->treesByMesh.equal_range(mesh); at != end; ++at) {
            trees.push_back(at->second);
        }
    }
    return trees;
}

NodeIds ShownTrees::meshesJoinedWith(NodeId mesh) const {
    const NodeIds trees = treesHolding(mesh);
    if (!isAsBuilt() || trees.empty()) {
        return {mesh};
    }
    const Level& built = level();
    const NodeId holder = isCollisionPart(built[trees.front()]) ? built[trees.front()].parent : trees.front();
    NodeIds meshes = meshesIn(holder);
    for (const NodeId child : *built[holder].children) {
        if (isCollisionPart(built[child])) {
            std::ranges::copy(meshesIn(child), std::back_inserter(meshes));
        }
    }
    std::ranges::sort(meshes);
    meshes.erase(std::unique(meshes.begin(), meshes.end()), meshes.end());
    return meshes;
}

ElementsByNode ShownTrees::inTrees(const ElementsByNode& polygons) const {
    if (!isAsBuilt()) {
        return polygons;
    }
    ElementsByNode found;
    for (const auto& [mesh, numbers] : polygons) {
        for (const NodeId tree : treesHolding(mesh)) {
            found.try_emplace(tree);
        }
    }
    for (auto& [tree, numbers] : found) {
        const auto& origins = m_built->collision.origins().at(tree)->polygons;
        for (u32 number = 0; number < origins.size(); ++number) {
            const auto wanted = polygons.find(origins[number].mesh);
            if (wanted != polygons.end() && std::ranges::binary_search(wanted->second, origins[number].number)) {
                numbers.push_back(number);
            }
        }
    }
    std::erase_if(found, [](const auto& entry) { return entry.second.empty(); });
    return found;
}

std::optional<CellOfMesh> ShownTrees::leafAt(NodeId mesh, u32 polygon, const Vec3& point) const {
    for (const NodeId id : treesHolding(mesh)) {
        const auto tree = treeOf(id);
        const OctreeView::Cell* leaf = tree->view.leafAt(worldTransform(level(), id).inverse() * point);
        const auto origin = originOf(id);
        const auto isIt = [&](u32 listed) {
            return (*origin)->polygons[listed].mesh == mesh && (*origin)->polygons[listed].number == polygon;
        };
        if (leaf && (!origin || std::ranges::any_of(tree->view.primitives(*leaf), isIt))) {
            return CellOfMesh{id, tree->view.positionOf(*leaf)};
        }
    }
    return {};
}

} // namespace psy
