#include "editor/features/game/structure_panel.h"

#include "core/animation/serializer.h"
#include "core/base/error.h"
#include "core/base/files.h"
#include "core/project/open_level.h"
#include "editor/features/game/game_features.h"
#include "editor/features/game/hex_view.h"
#include "editor/shell/dialogs.h"
#include "editor/shell/file_controller.h"
#include "editor/shell/theme.h"

#include <QGridLayout>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QSplitter>
#include <QTreeView>

namespace psy {

StructurePanel::StructurePanel(Workspace& workspace)
    : m_workspace(workspace), m_tree(new QTreeView), m_hex(new HexView), m_status(plainLabel()),
      m_backToLevel(new QPushButton(Tr::tr("Back to the Level"))) {
    setMinimumHeight(220);
    m_tree->setModel(&m_model);
    m_tree->setUniformRowHeights(true);
    m_tree->setIndentation(14);
    m_tree->header()->setStretchLastSection(false);
    m_tree->header()->setSectionResizeMode(StructureModel::Value, QHeaderView::Stretch);
    m_tree->header()->resizeSection(StructureModel::Name, 170);
    m_tree->header()->resizeSection(StructureModel::Offset, 72);
    m_tree->header()->resizeSection(StructureModel::Size, 64);
    m_backToLevel->hide();
    auto* inspect = new QPushButton(Tr::tr("Inspect File…"));
    auto* splitter = new QSplitter;
    splitter->addWidget(m_tree);
    splitter->addWidget(m_hex);
    splitter->setSizes({580, 400});
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(4, 2, 2, 2);
    grid->setSpacing(3);
    grid->addWidget(m_status, 0, 0);
    grid->addWidget(m_backToLevel, 0, 1);
    grid->addWidget(inspect, 0, 2);
    grid->addWidget(splitter, 1, 0, 1, 3);
    grid->setColumnStretch(0, 1);
    grid->setRowStretch(1, 1);

    m_refreshTimer.setSingleShot(true);
    m_refreshTimer.setInterval(150);

    connect(&m_refreshTimer, &QTimer::timeout, this, &StructurePanel::refreshLevel);
    workspace.follow(&Document::committedChanged, this, [this] {
        m_isStale = true;
        m_refreshTimer.start();
    });
    connect(&workspace.documents(), &OpenDocuments::currentChanged, this, [this] {
        m_job.cancel();
        m_model.setStructure({});
        m_hex->setBytes({}, 0);
        m_status->clear();
        showLevel();
    });
    workspace.follow(&Document::selectionChanged, this, [this] { followSelection(); });
    connect(&m_job, &BackgroundJob::failed, m_status, &QLabel::setText);
    connect(&m_reading, &BackgroundJob::failed, m_status, &QLabel::setText);
    connect(m_backToLevel, &QPushButton::clicked, this, &StructurePanel::showLevel);
    connect(inspect, &QPushButton::clicked, this, [this] {
        askForFile(m_workspace, Tr::tr("Inspect File"),
                   Tr::tr("The game's files (%1);;All files (*)").arg("*.plb *.ppf *.jan *.pba *.eve *.apf *.pkg"),
                   [this](const QString& path) { showFile(path, true); });
    });
    connect(m_tree->selectionModel(), &QItemSelectionModel::currentChanged, this, [this](const QModelIndex& index) {
        if (index.isValid()) {
            const plb::Field& field = m_model.structure().field(StructureModel::fieldOf(index));
            m_hex->mark(field.offset, field.size);
        }
    });
    connect(m_tree, &QTreeView::clicked, this, &StructurePanel::selectNodeAround);
    connect(m_hex, &HexView::byteClicked, this,
            [this](qsizetype offset) { goToField(m_model.structure().fieldAt(offset)); });
}

void StructurePanel::showEvent(QShowEvent* /*event*/) {
    refreshLevel();
}

void StructurePanel::showLevel() {
    m_fileName.reset();
    m_isStale = true;
    m_backToLevel->hide();
    refreshLevel();
}

void StructurePanel::refreshLevel() {
    if (m_fileName || !m_isStale || !isVisible()) {
        return;
    }
    m_isStale = false;
    m_job.start([level = m_workspace.document().committed()](const Progress&) { return Structure(level); },
                [this](Structure structure) {
                    present(std::move(structure));
                    followSelection();
                });
}

void StructurePanel::leaveLevel(const QString& fileName) {
    m_job.cancel();
    m_fileName = fileName;
    m_backToLevel->show();
    m_workspace.showPanel("structure");
}

void StructurePanel::showBytes(const QString& name, const QByteArray& bytes) {
    leaveLevel(name);
    m_job.start([name, bytes](const Progress&) { return Structure(bytes, name); },
                [this](Structure structure) { present(std::move(structure)); });
}

void StructurePanel::showFile(const QString& path, bool always) {
    const auto read = [path](const Progress&) {
        if (!isPackPath(path)) {
            return Structure(isPackagePath(path) ? packageIndexBytes(path) : readFile(path), path);
        }
        const Pack pack(path);
        return Structure(pack.bytes(pack.index().tail));
    };
    m_reading.start(read, [this, path, always](Structure structure) {
        if (always || (!structure.inspection().error.isEmpty() && !structure.inspection().fields.empty())) {
            leaveLevel(QFileInfo(path).fileName());
            present(std::move(structure));
        }
    });
}

void StructurePanel::present(Structure structure) {
    // An edit seldom moves the field that the user was looking at.
    const int before = StructureModel::fieldOf(m_tree->currentIndex());
    m_model.setStructure(std::move(structure));
    const plb::Inspection& inspection = m_model.structure().inspection();
    const QByteArray& bytes = m_model.structure().bytes();
    const QString name = m_fileName.value_or(m_workspace.document().name());
    const int last = static_cast<int>(inspection.fields.size()) - 1;
    m_hex->setBytes(bytes, inspection.bytesRead);
    if (inspection.error.isEmpty()) {
        m_status->setText(Tr::tr("%1: %2 bytes.").arg(name, QLocale().toString(bytes.size())));
        goToField(m_fileName || before > last ? Structure::top : before);
    } else {
        m_status->setText(
            Tr::tr("%1: read as far as byte %2 of %3. %4")
                .arg(name, QString::number(inspection.bytesRead), QString::number(bytes.size()), inspection.error));
        goToField(last);
    }
}

void StructurePanel::goToField(int field) {
    const QModelIndex index = m_model.indexOf(field);
    m_tree->setCurrentIndex(index);
    m_tree->scrollTo(index);
}

void StructurePanel::followSelection() {
    const Node* active = m_workspace.document().activeNode();
    const Structure& structure = m_model.structure();
    if (active && structure.fieldOf(active->id) != Structure::top &&
        structure.nodeAround(StructureModel::fieldOf(m_tree->currentIndex())) != active->id) {
        goToField(structure.fieldOf(active->id));
        m_tree->expand(m_tree->currentIndex());
        m_tree->scrollTo(m_tree->currentIndex(), QAbstractItemView::PositionAtTop);
    }
}

void StructurePanel::selectNodeAround(const QModelIndex& index) {
    const NodeId node = m_model.structure().nodeAround(StructureModel::fieldOf(index));
    if (node != rootNode && m_workspace.document().level().find(node)) {
        m_workspace.document().select({node});
    }
}

void showStructure(Workspace& workspace, const QString& name, const QByteArray& bytes) {
    workspace.findChild<StructurePanel*>()->showBytes(name, bytes);
}

void installStructurePanel(Workspace& workspace) {
    auto* panel = new StructurePanel(workspace);
    workspace.addPanel(
        {"structure", Tr::tr("Structure"), "controls.md#structure-view", Qt::BottomDockWidgetArea, false, "F9"}, panel);
    QObject::connect(&workspace.files(), &FileController::openFailed, panel, [panel](const QString& path) {
        const bool holdsAnimations = animationFormatOf(path) || isPackagePath(path);
        if ((holdsAnimations || !isModelPath(path)) && QFileInfo(path).isFile()) {
            panel->showFile(path, holdsAnimations);
        }
    });
}

} // namespace psy
