#pragma once

#include "core/octree/octree_builder.h"
#include "editor/features/collision/collision_state.h"
#include "editor/features/collision/leaf_histogram.h"

#include <QTimer>

class QCheckBox;
class QGridLayout;
class QProgressBar;
class QPushButton;
class QSpinBox;

namespace psy {

/// A tree's figures and its use of the format's limits, with the settings to rebuild it. Other settings are tried in
/// the background, so that the trees can be compared before anything changes.
class TreeTuning : public QWidget {
public:
    explicit TreeTuning(Document& document);

    /// Null for none.
    void showTree(NodeId mesh, const std::shared_ptr<const StoredTree>& tree);

private:
    enum Column { Before, Now, Trial, ColumnCount };

    OctreeSettings storedSettings() const;
    OctreeSettings chosenSettings() const;
    void awaitTrial();
    void startTrial();
    void rebuild();
    void showFigures();
    void showLimits();

    Document& m_document;
    const ShownTrees& m_trees;
    NodeId m_mesh = noNode;
    std::shared_ptr<const StoredTree> m_tree;
    std::array<std::optional<TreeStats>, ColumnCount> m_stats;
    bool m_trialNeedsSplit = false;
    LeafHistogram* m_histogram;
    QGridLayout* m_figures;
    QSpinBox *m_leafSize, *m_maxDepth;
    QCheckBox* m_singleCell;
    std::vector<QProgressBar*> m_limits;
    /// A trial waits until the settings have stopped changing, as when an arrow is let go.
    QTimer m_pause;
    BackgroundJob m_trial{this};
};

} // namespace psy
