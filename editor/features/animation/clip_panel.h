#pragma once

#include "editor/features/animation/clip_preview.h"

#include <QSplitter>

class QLabel;
class QLineEdit;
class QToolButton;

namespace psy {

class ClipLibrary;
class ClipList;
class Timeline;
class Workspace;
struct FittingClips;

/// The Animation panel of one document: the clips that fit the selected rig, beside the timeline of those chosen.
class ClipPanel : public QSplitter {
public:
    ClipPanel(Document& document, Workspace& workspace);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget* makeList();
    void addButtons(Workspace& workspace);
    void showList();
    QString remark(const FittingClips* fitting) const;
    void showChosen();

    Document& m_document;
    ClipLibrary& m_library;
    ClipPreview& m_preview;
    QLineEdit* m_search = nullptr;
    ClipList* m_list = nullptr;
    QLabel* m_remark = nullptr;
    QToolButton* m_rest = nullptr;
    Timeline* m_timeline;
    double m_shownDuration = -1;
};

} // namespace psy
