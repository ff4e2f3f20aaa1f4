#include "editor/features/collision/tree_tuning.h"

#include "core/base/error.h"
#include "core/collision/polygon_edits.h"
#include "core/level/queries.h"
#include "editor/features/collision/controls.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QSpinBox>

namespace psy {
namespace {

QStringList figureNames() {
    return {Tr::tr("Tests a query"), Tr::tr("Largest leaf"), Tr::tr("Depth"),      Tr::tr("Nodes"),
            Tr::tr("Leaves"),        Tr::tr("Primitives"),   Tr::tr("Size in KiB")};
}

QStringList figuresOf(const TreeStats& stats) {
    const QLocale locale;
    const auto whole = [&](qulonglong number) { return locale.toString(number); };
    return {locale.toString(stats.meanTests, 'f', 1),
            whole(stats.largestLeaf),
            whole(stats.depth),
            whole(stats.nodes),
            whole(stats.leaves),
            whole(stats.primitives),
            locale.toString(static_cast<double>(stats.bytes) / 1024, 'f', 1)};
}

} // namespace

TreeTuning::TreeTuning(Document& document)
    : m_document(document), m_trees(document.state<ShownTrees>()), m_histogram(new LeafHistogram),
      m_figures(new QGridLayout), m_leafSize(wholeNumberBox("leafSize", 1, plb::Octree::maxLeafSize, 1)),
      m_maxDepth(wholeNumberBox("treeDepth", 1, 20, 1)), m_singleCell(new QCheckBox(Tr::tr("Single cell"))) {
    auto* form = new QFormLayout(this);
    form->setContentsMargins(6, 6, 6, 6);
    form->setVerticalSpacing(4);
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    form->addRow(headingLabel(Tr::tr("Leaves by the polygons that they list")));
    form->addRow(m_histogram);
    form->addRow(headingLabel(Tr::tr("Rebuild")));
    form->addRow(Tr::tr("Leaf size"), m_leafSize);
    form->addRow(Tr::tr("Greatest depth"), m_maxDepth);
    auto* apply = new QPushButton(Tr::tr("Rebuild"));
    apply->setObjectName("rebuildTree");
    apply->setToolTip(
        Tr::tr("Gives these settings to every mesh of this tree, and to the selection if it has one of them"));
    m_singleCell->setObjectName("singleCell");
    m_singleCell->setToolTip(
        Tr::tr("One node whose leaves list every polygon: the form that Oatmeal writes, and slow"));
    form->addRow(rowOf({m_singleCell, apply}));
    const QStringList names = QStringList{""} + figureNames();
    m_figures->setVerticalSpacing(2);
    for (int row = 0; row < names.size(); ++row) {
        m_figures->addWidget(new QLabel(names[row]), row, 0);
        for (int column = 0; column < ColumnCount; ++column) {
            auto* label = new QLabel;
            label->setObjectName(QString("figure%1.%2").arg(row).arg(column));
            label->setForegroundRole(column == Now ? QPalette::WindowText
                                                   : (column == Before ? QPalette::PlaceholderText : QPalette::Link));
            m_figures->addWidget(label, row, column + 1, Qt::AlignRight);
        }
    }
    form->addRow(m_figures);
    form->addRow(headingLabel(Tr::tr("Use of the format's limits")));
    for (const QString& name :
         {Tr::tr("Vertices"), Tr::tr("Primitives"), Tr::tr("Largest leaf"), Tr::tr("Nodes"), Tr::tr("Leaves")}) {
        form->addRow(name, m_limits.emplace_back(new QProgressBar));
        m_limits.back()->setRange(0, 1000);
        m_limits.back()->setMaximumHeight(fontMetrics().height() + 4);
    }
    m_pause.setSingleShot(true);
    m_pause.setInterval(250);
    connect(&m_pause, &QTimer::timeout, this, &TreeTuning::startTrial);
    connect(m_leafSize, &QSpinBox::valueChanged, this, &TreeTuning::awaitTrial);
    connect(m_maxDepth, &QSpinBox::valueChanged, this, &TreeTuning::awaitTrial);
    connect(m_singleCell, &QCheckBox::toggled, this, &TreeTuning::awaitTrial);
    connect(apply, &QPushButton::clicked, this, &TreeTuning::rebuild);
    showTree(noNode, nullptr);
}

void TreeTuning::showTree(NodeId mesh, const std::shared_ptr<const StoredTree>& tree) {
    m_stats[Before] = mesh == m_mesh && tree ? m_stats[Now] : std::nullopt;
    m_stats[Now] = tree ? std::optional(TreeStats(*tree->collision, tree->view)) : std::nullopt;
    m_mesh = mesh;
    m_tree = nullptr; // So that filling the fields tries nothing.
    const OctreeSettings settings = tree ? storedSettings() : OctreeSettings();
    m_leafSize->setValue(settings.leafSize);
    m_maxDepth->setValue(settings.maxDepth);
    m_singleCell->setChecked(settings.singleCell);
    awaitTrial();
    m_tree = tree;
    setEnabled(tree != nullptr);
    showLimits();
}

OctreeSettings TreeTuning::storedSettings() const {
    const Node* mesh = m_trees.level().find(m_mesh);
    return mesh ? mesh->components.get<OctreeSettings>() : OctreeSettings();
}

OctreeSettings TreeTuning::chosenSettings() const {
    OctreeSettings settings = storedSettings();
    settings.leafSize = m_leafSize->value();
    settings.maxDepth = m_maxDepth->value();
    settings.singleCell = m_singleCell->isChecked();
    return settings;
}

void TreeTuning::awaitTrial() {
    m_leafSize->setEnabled(!m_singleCell->isChecked());
    m_maxDepth->setEnabled(!m_singleCell->isChecked());
    m_trial.cancel();
    m_stats[Trial].reset();
    m_trialNeedsSplit = false;
    showFigures();
    m_tree ? m_pause.start() : m_pause.stop();
}

void TreeTuning::startTrial() {
    if (!hasPolygons(m_trees.level().find(m_mesh))) {
        return;
    }
    m_trial.start(
        [tree = m_tree, settings = chosenSettings()](const Progress& progress) {
            const auto built = buildOctree(*tree->collision, tree->conventions, settings, progress);
            return built ? std::optional(TreeStats(*tree->collision, OctreeView(*built, tree->conventions)))
                         : std::nullopt;
        },
        [this](const std::optional<TreeStats>& stats) {
            m_stats[Trial] = stats;
            m_trialNeedsSplit = !stats;
            showFigures();
        });
}

void TreeTuning::rebuild() {
    const NodeIds joined = m_trees.meshesJoinedWith(m_trees.meshesIn(m_mesh).front());
    m_document.edit(Tr::tr("Rebuild Octree"), [joined, chosen = chosenSettings()](Edit& edit) {
        NodeIds meshes = editableMeshes(edit.level, edit.selection);
        if (std::ranges::none_of(meshes, [&](NodeId id) { return std::ranges::binary_search(joined, id); })) {
            meshes.clear();
        }
        meshes.insert(meshes.end(), joined.begin(), joined.end());
        std::ranges::sort(meshes);
        meshes.erase(std::unique(meshes.begin(), meshes.end()), meshes.end());
        std::erase_if(meshes, [&](NodeId id) { return !hasPolygons(edit.level.find(id)); });
        for (const NodeId mesh : meshes) {
            if (isLocked(edit.level, mesh)) {
                throw Error(Tr::tr("'%1' is locked.").arg(edit.level[mesh].name()));
            }
        }
        const auto choose = [&](OctreeSettings& settings) {
            settings = {chosen.leafSize, chosen.maxDepth, chosen.singleCell, settings.cubeCorner, settings.cubeEdge};
        };
        changeOctreeSettings(edit.level, meshes, choose, edit.progress);
        if (meshes.size() > 1) {
            edit.notes.append(Tr::tr("Meshes that have these settings now: %L1.").arg(meshes.size()));
        }
    });
}

void TreeTuning::showFigures() {
    const QStringList titles{Tr::tr("Before"), Tr::tr("Now"), Tr::tr("Rebuilt")};
    for (int column = 0; column < ColumnCount; ++column) {
        QStringList texts = m_stats[column] ? QStringList{titles[column]} + figuresOf(*m_stats[column]) : QStringList();
        if (column == Trial && m_trialNeedsSplit) {
            texts = {titles[column], Tr::tr("will be"), Tr::tr("split")};
        }
        for (int row = 0; row < m_figures->rowCount(); ++row) {
            static_cast<QLabel*>(m_figures->itemAtPosition(row, column + 1)->widget())->setText(texts.value(row));
        }
    }
    const std::optional<TreeStats>& other = m_stats[Trial] ? m_stats[Trial] : m_stats[Before];
    m_histogram->setCounts(m_stats[Now] ? m_stats[Now]->leavesBySize : LeafHistogram::Counts{},
                           other ? std::optional(other->leavesBySize) : std::nullopt);
}

void TreeTuning::showLimits() {
    using plb::Octree;
    std::array<std::size_t, 5> used{};
    if (const auto& stats = m_stats[Now]) {
        used = {m_tree->collision->vertices.size(), stats->primitives, stats->largestLeaf, stats->nodes, stats->leaves};
    }
    const std::array<std::size_t, 5> limits{plb::maxVertices, Octree::maxPrimitives, Octree::maxLeafSize,
                                            Octree::maxNodes, Octree::maxNodes};
    for (std::size_t index = 0; index < used.size(); ++index) {
        m_limits[index]->setValue(static_cast<int>(std::min<std::size_t>(1000 * used[index] / limits[index], 1000)));
        m_limits[index]->setFormat(Tr::tr("%L1 of %L2").arg(used[index]).arg(limits[index]));
    }
}

} // namespace psy
