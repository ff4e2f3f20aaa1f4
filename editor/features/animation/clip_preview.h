#pragma once

#include "editor/document/document.h"
#include "editor/document/playhead.h"
#include "render/rigged_model.h"

namespace psy {

/// Plays clips on rigs, for the Animation panel. Each rig keeps the clips that it was given, and all share one
/// playhead. This is a state of the document.
class ClipPreview : public QObject {
    Q_OBJECT

public:
    explicit ClipPreview(Document& document);

    Playhead& playhead() { return m_playhead; }
    /// While it is not shown, rigs rest and it costs nothing. It then goes on where it was.
    void setShown(bool shown);

    /// The meshes and entities that `choose` is for, the active one last: those in the selection, else those that were
    /// selected before, else the level's only one.
    const NodeIds& rigs() const { return m_rigs; }
    /// These two are of the active one. The first may be null.
    const std::shared_ptr<const RiggedModel>& model() const { return m_model; }
    QStringList chosen() const { return m_rigs.empty() ? QStringList() : m_chosen.value(m_rigs.back()); }

    /// Plays them together, the larger under the smaller, on each of `rigs` that one fits. With none, those rest.
    void choose(QStringList paths);
    void playOrPause() { m_playhead.setPlaying(!m_playhead.isPlaying() && isPosing()); }
    bool isPosing() const { return !m_chosen.isEmpty(); }
    /// Also those that are no longer selected.
    void restAll();

Q_SIGNALS:
    /// `rigs` or `model` is another.
    void rigsChanged();
    /// `chosen` is another, or its clips are.
    void chosenChanged();

private:
    NodeIds rigsAmong(const NodeIds& ids);
    void findRigs();
    void takeChosen();
    void pose();

    Document& m_document;
    Playhead m_playhead;
    bool m_isShown = false, m_wasPlaying = false;
    NodeIds m_rigs;
    std::shared_ptr<const RiggedModel> m_model;
    QHash<NodeId, QStringList> m_chosen;
};

} // namespace psy
