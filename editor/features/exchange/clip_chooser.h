#pragma once

#include "core/install/clip_finder.h"

#include <QDialog>

class QListWidget;

namespace psy {

/// Asks which clips are to go with a model. The user's own start ticked.
class ClipChooser : public QDialog {
public:
    ClipChooser(const QString& modelName, const std::vector<FittingClip>& clips, QWidget* parent);

    /// Their paths.
    QStringList chosen() const;

private:
    void showOnly(const QString& words);
    void tickShown(Qt::CheckState state);

    QListWidget* m_list;
};

} // namespace psy
