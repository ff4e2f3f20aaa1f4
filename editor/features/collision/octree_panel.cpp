#include "core/base/tr.h"
#include "core/level/queries.h"
#include "core/octree/inference.h"
#include "editor/features/collision/collision_legend.h"
#include "editor/features/collision/controls.h"
#include "editor/features/collision/octree_model.h"
#include "editor/features/collision/tree_tuning.h"
#include "editor/features/collision/workbench.h"
#include "editor/shell/theme.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFontDatabase>
#include <QHeaderView>
#include <QLabel>
#include <QPlainTextEdit>
#include <QSplitter>
#include <QTabWidget>
#include <QTextBrowser>
#include <QTreeView>

namespace psy {
namespace {

QString conventionsReport(const Level& level) {
    Evidence evidence;
    evidence.add(collisionsOf(level), *level.scene.navigation);
    QString html = "<p>" +
                   Tr::tr("The format leaves these open. They are worked out from this level's own trees (%L1).")
                       .arg(evidence.trees)
                       .toHtmlEscaped() +
                   "</p>";
    for (const Answer& answer : answersOf(Findings(evidence), level.conventions)) {
        QString verdict = Tr::tr("Found.");
        if (!answer.decided) {
            verdict = answer.candidates.isEmpty() ? Tr::tr("Undecided.")
                                                  : Tr::tr("Undecided: %1.").arg(answer.candidates.join(", "));
        }
        html +=
            QString(
                "<p>%1 &nbsp;<b>%2</b><br><span style='color:%3'>%4</span> <span style='color:#a0a8b6'>%5</span></p>")
                .arg(answer.question.toHtmlEscaped(), answer.value, answer.decided ? "#6fd08c" : "#f0b840",
                     verdict.toHtmlEscaped(), answer.evidence.toHtmlEscaped());
    }
    return html + "<p>" +
           Tr::tr("What is undecided is taken from the game folder, or else from the defaults.").toHtmlEscaped() +
           "</p>";
}

/// Shows the tree that holds the mesh that was last selected or picked in, or else the level's largest.
class OctreePanel : public QWidget {
public:
    explicit OctreePanel(Document& document)
        : m_document(document), m_state(document.state<CollisionState>()), m_trees(m_state.trees()),
          m_tuning(new TreeTuning(m_document)) {
        auto* tabs = new QTabWidget;
        tabs->setObjectName("octreeTabs");
        tabs->setDocumentMode(true);
        tabs->addTab(makeBrowser(), Tr::tr("Cells"));
        tabs->addTab(scrolling(m_tuning), Tr::tr("Statistics"));
        tabs->addTab(m_conventions, Tr::tr("Conventions"));
        m_conventions->setObjectName("conventions");
        m_conventions->setFrameShape(QFrame::NoFrame);
        m_title->setMargin(6);
        m_title->setObjectName("treeTitle");
        m_source->setObjectName("treeSource");
        m_source->addItems({Tr::tr("As built for the game"), Tr::tr("As stored")});
        connect(m_source, &QComboBox::activated, this, [this](int index) { m_trees.setAsBuilt(index == 0); });
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins({});
        column->setSpacing(0);
        column->addWidget(m_source);
        column->addWidget(m_title);
        column->addWidget(tabs, 1);
        connect(tabs, &QTabWidget::currentChanged, this, &OctreePanel::refreshConventions);
        connect(&m_trees, &ShownTrees::changed, this, &OctreePanel::refresh);
        connect(&m_trees, &ShownTrees::statusChanged, this, &OctreePanel::refresh);
        connect(&m_document, &Document::selectionChanged, this, &OctreePanel::followSelection);
        connect(&m_state, &CollisionState::pickChanged, this, &OctreePanel::followPick);
    }

protected:
    void showEvent(QShowEvent* /*event*/) override {
        m_trees.use(this, true);
        followSelection();
    }
    void hideEvent(QHideEvent* /*event*/) override { m_trees.use(this, false); }

private:
    QWidget* makeBrowser() {
        m_cells->setObjectName("octreeCells");
        m_cells->setModel(m_model);
        m_cells->setUniformRowHeights(true);
        m_cells->setIndentation(12);
        m_cells->setIconSize({10, 10});
        m_cells->setFrameShape(QFrame::NoFrame);
        m_cells->setExpandsOnDoubleClick(false);
        m_cells->header()->setStretchLastSection(false);
        m_cells->header()->setSectionResizeMode(0, QHeaderView::Stretch);
        m_cells->header()->resizeSection(1, fontMetrics().horizontalAdvance("0x000000") + 14);
        connect(m_cells->selectionModel(), &QItemSelectionModel::selectionChanged, this,
                [this](const QItemSelection& selected) {
                    if (!selected.isEmpty()) {
                        m_state.pickCell({m_mesh, static_cast<u32>(selected.front().topLeft().internalId())});
                    }
                });
        connect(m_cells, &QTreeView::doubleClicked, this, [this](const QModelIndex& index) {
            const Box3 cell = m_tree->view.cells()[index.internalId()].cube.box();
            m_document.state<Views>().frame(transformedBox(worldTransform(m_trees.level(), m_mesh), cell));
        });
        m_details->setObjectName("cellDetails");
        m_details->setReadOnly(true);
        m_details->setFrameShape(QFrame::NoFrame);
        m_details->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
        m_details->setPlaceholderText(
            Tr::tr("Pick a cell or a polygon to see its stored words. Double-click a cell to fly to it."));
        auto* splitter = new QSplitter(Qt::Vertical);
        splitter->addWidget(m_cells);
        splitter->addWidget(m_details);
        splitter->setSizes({600, 280});
        return splitter;
    }

    void followSelection() {
        if (const Node* active = m_document.activeNode(); hasPolygons(active)) {
            m_heldMesh = active->id;
        }
        refresh();
    }

    void followPick() {
        if (m_state.cell()) {
            m_mesh = m_state.cell()->mesh;
            m_heldMesh = m_trees.meshesIn(m_mesh).front();
        } else if (!m_state.polygons().empty() && !m_state.polygons().contains(m_heldMesh)) {
            m_heldMesh = m_state.polygons().begin()->first;
        }
        refresh();
    }

    /// Of the trees that hold the mesh, one with a picked polygon, or else the one that is shown already.
    void chooseTree() {
        const Level& level = m_trees.level();
        NodeIds trees = m_trees.treesHolding(m_heldMesh);
        if (trees.size() > 1 && m_state.polygonCount() == 1) {
            const ElementsByNode picked = m_trees.inTrees(m_state.polygons());
            trees = picked.empty() ? trees : NodeIds{picked.begin()->first};
        }
        if (!trees.empty()) {
            m_mesh = std::ranges::count(trees, m_mesh) > 0 ? m_mesh : trees.front();
            return;
        }
        const NodeIds solid = collisionMeshes(level);
        const auto largest =
            std::ranges::max_element(solid, {}, [&](NodeId id) { return level[id].collision()->polygons.size(); });
        m_mesh = solid.empty() ? noNode : *largest;
        m_heldMesh = solid.empty() ? m_heldMesh : m_trees.meshesIn(m_mesh).front();
    }

    QString title() const {
        if (!m_trees.failure().isEmpty()) {
            return Tr::tr("The trees cannot be built. %1").arg(m_trees.failure());
        }
        if (!m_tree) {
            return m_trees.isReady() ? Tr::tr("The level has no collision.") : Tr::tr("Building the trees…");
        }
        return m_trees.level()[m_mesh].name() + " · " +
               (m_trees.isUpToDate() ? treeContents(m_trees, m_mesh) : Tr::tr("Out of date…"));
    }

    void refresh() {
        if (!isVisible()) {
            return;
        }
        m_source->setCurrentIndex(m_trees.isAsBuilt() ? 0 : 1);
        chooseTree();
        const auto tree = m_trees.treeOf(m_mesh);
        const bool isSame =
            tree && m_tree && tree->collision == m_tree->collision && tree->conventions == m_tree->conventions;
        if (std::exchange(m_shownMesh, m_mesh) != m_mesh || !isSame) {
            m_tree = tree;
            m_model->setTree(tree);
            m_cells->expandToDepth(0);
            m_tuning->showTree(m_mesh, tree);
        }
        m_title->setText(title());
        showPick();
        refreshConventions();
    }

    void showPick() {
        if (const auto cell = m_state.cell(); cell && cell->mesh == m_mesh) {
            m_cells->setCurrentIndex(m_model->indexOf(cell->cell));
            m_cells->scrollTo(m_model->indexOf(cell->cell));
            m_details->setPlainText(cellDetails(*m_tree, cell->cell));
            return;
        }
        m_cells->clearSelection();
        const bool isOne = m_state.polygonCount() == 1 && m_trees.isUpToDate();
        const ElementsByNode picked = isOne ? m_trees.inTrees(m_state.polygons()) : ElementsByNode();
        m_details->setPlainText(picked.contains(m_mesh) ? polygonDetails(*m_tree, picked.at(m_mesh).front())
                                                        : QString());
    }

    void refreshConventions() {
        const Level& level = m_document.committed();
        if (m_conventions->isVisible() && !(m_inferredFrom && m_inferredFrom->isSameAs(level))) {
            m_inferredFrom = level;
            m_inference.start([level](const Progress&) { return conventionsReport(level); },
                              [this](const QString& html) { m_conventions->setHtml(html); });
        }
    }

    Document& m_document;
    CollisionState& m_state;
    ShownTrees& m_trees;
    /// Of the level. The other two are of the shown trees, whose ids may change with each build.
    NodeId m_heldMesh = noNode;
    NodeId m_mesh = noNode, m_shownMesh = noNode;
    std::shared_ptr<const StoredTree> m_tree;
    std::optional<Level> m_inferredFrom;
    QComboBox* m_source = new QComboBox;
    QLabel* m_title = plainLabel();
    OctreeModel* m_model = new OctreeModel(this);
    QTreeView* m_cells = new QTreeView;
    QPlainTextEdit* m_details = new QPlainTextEdit;
    TreeTuning* m_tuning;
    QTextBrowser* m_conventions = new QTextBrowser;
    BackgroundJob m_inference{this};
};

} // namespace

void addOctreePanel(Workspace& workspace) {
    workspace.addDocumentPanel(
        {"octree", Tr::tr("Octree"), "collision.md#the-octree-panel", Qt::RightDockWidgetArea, false, "F6"},
        [](Document& document) -> QWidget& { return document.state<OctreePanel>(); });
    // Picking cells is of little use without their words.
    QObject::connect(workspace.actions().find("tool.cells"), &QAction::triggered, &workspace,
                     [&workspace] { workspace.showPanel("octree"); });
}

} // namespace psy
