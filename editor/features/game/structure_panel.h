#pragma once

#include "editor/features/game/structure.h"
#include "editor/shell/workspace.h"

#include <QTimer>

class QLabel;
class QPushButton;
class QTreeView;

namespace psy {

class HexView;

/// Every record and field beside the bytes: of the level, in step with the selection, or of another file.
class StructurePanel : public QWidget {
    Q_OBJECT

public:
    explicit StructurePanel(Workspace& workspace);

    void showLevel();
    void showBytes(const QString& name, const QByteArray& bytes);
    /// Shows a file, the level of a pack or the package's index. Unless `always`, only if it goes wrong part of the
    /// way.
    void showFile(const QString& path, bool always);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void leaveLevel(const QString& fileName);
    void refreshLevel();
    void present(Structure structure);
    void goToField(int field);
    void followSelection();
    void selectNodeAround(const QModelIndex& index);

    Workspace& m_workspace;
    StructureModel m_model;
    QTreeView* m_tree;
    HexView* m_hex;
    QLabel* m_status;
    QPushButton* m_backToLevel;
    /// Nothing while it shows the level.
    std::optional<QString> m_fileName;
    bool m_isStale = true;
    QTimer m_refreshTimer;
    BackgroundJob m_job{nullptr, PoolRun::Start::Now}, m_reading;
};

} // namespace psy
