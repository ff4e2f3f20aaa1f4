#pragma once

#include "editor/features/animation/fitting_clips.h"

#include <QTreeView>

namespace psy {

class ClipRows;

/// Clips by name, folder and length, of which several can be chosen.
class ClipList : public QTreeView {
    Q_OBJECT

public:
    ClipList();

    /// None of these three emits `chosen`. `clips` may be null.
    void setClips(std::shared_ptr<const FittingClips> clips);
    /// Keeps those whose path has each of the words.
    void setSearch(const QString& words);
    void setChosen(const QStringList& paths);

Q_SIGNALS:
    void chosen(const QStringList& paths);
    void playAsked();

protected:
    bool event(QEvent* event) override;
    void selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) override;

private:
    void fill();
    void markChosen();
    QStringList selectedPaths() const;

    ClipRows* m_rows;
    std::shared_ptr<const FittingClips> m_clips;
    QString m_search;
    QStringList m_chosen;
    bool m_isMarking = false;
};

} // namespace psy
