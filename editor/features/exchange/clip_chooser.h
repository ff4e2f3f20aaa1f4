#pragma once

#include "editor/features/animation/fitting_clips.h"

#include <QDialog>

class QListWidget;

namespace psy {

/// Asks which clips are to go with a model. The user's own start ticked.
class ClipChooser : public QDialog {
public:
    ClipChooser(const QString& modelName, const std::vector<ListedClip>& clips, QWidget* parent);

    /// Their paths.
    QStringList chosen() const;

private:
    void showOnly(const QString& words);
    void tickShown(Qt::CheckState state);

    QListWidget* m_list;
};

} // namespace psy
