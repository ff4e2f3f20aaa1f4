#include "editor/features/cutscenes/open_cutscene.h"

#include "editor/tools/views.h"

namespace psy {

OpenCutscene::OpenCutscene(Document& document) : m_document(document), m_playhead(document.state<Clock>()) {
    connect(&document.state<Views>(), &Views::toolChanged, this, &OpenCutscene::follow);
    connect(&document, &Document::levelChanged, this, &OpenCutscene::follow);
    connect(&document, &Document::selectionChanged, this, [this] {
        m_wasScrubbed = m_playhead.isPlaying();
        follow();
    });
    connect(&m_playhead, &Playhead::moved, this, [this] { m_wasScrubbed = true; });
}

void OpenCutscene::follow() {
    const Level& level = m_document.committed();
    const auto isCutscene = [&](NodeId id) {
        return level.find(id) && m_document.level().find(id) && level[id].components.has<Cutscene>();
    };
    NodeId wanted = isCutscene(m_id) ? m_id : noNode;
    if (const NodeIds& selection = m_document.selection(); !selection.empty() && isCutscene(selection.back())) {
        wanted = selection.back();
    } else if (wanted == noNode && m_isPanelShown) {
        const NodeIds all = cutscenesOf(level);
        wanted = all.empty() || !isCutscene(all.front()) ? noNode : all.front();
    }
    const bool isAnother = std::exchange(m_id, wanted) != wanted;
    if (isAnother || !isShown()) {
        m_known.reset();
    }
    if (isAnother || !isShown() || m_document.state<Views>().tool().steersCamera()) {
        m_playhead.setPlaying(false);
    }
    if (isAnother) {
        m_playhead.seek(0);
    }
    if (m_isPanelShown) {
        m_playhead.setDuration(isShown() ? staging().seconds() : 0, Cutscene::longestSeconds);
    }
    Q_EMIT changed();
    if (isAnother) {
        Q_EMIT opened();
    }
}

const OpenCutscene::Known& OpenCutscene::known() {
    if (const Level& level = m_document.level(); !m_known || !m_known->level.isSameAs(level)) {
        m_known.emplace(Known{level, editableCutscene(level[m_id]), Staging(level, m_id)});
    }
    return *m_known;
}

void OpenCutscene::setPanelShown(bool shown) {
    if (std::exchange(m_isPanelShown, shown) != shown) {
        follow();
    }
}

void OpenCutscene::setWatched(bool watched) {
    if (std::exchange(m_isWatched, watched) != watched) {
        Q_EMIT changed();
    }
}

bool OpenCutscene::isStaged() const {
    return isShown() && m_document.level().find(m_id) && !m_document.state<Views>().tool().steersCamera() &&
           (m_isWatched || m_wasScrubbed || m_document.selection().empty() || m_document.isSelected(m_id));
}

void OpenCutscene::edit(const QString& label, const std::function<void(Edit&, NodeId)>& apply,
                        std::function<void()> then) {
    m_document.edit(
        label, [apply, id = m_id](Edit& edit) { apply(edit, id); }, Document::Repeatable::No, std::move(then));
}

} // namespace psy
