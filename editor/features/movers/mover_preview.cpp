#include "editor/features/movers/mover_preview.h"

#include "core/base/tr.h"
#include "core/level/transform_edits.h"
#include "editor/document/clock.h"
#include "editor/features/movers/mover_figure.h"
#include "editor/tools/views.h"

#include <QScopedValueRollback>

namespace psy {

MoverPreview::MoverPreview(Document& document) : m_document(document) {
    connect(&document, &Document::levelChanged, this, [this] {
        if (!m_isPosing) {
            forget();
        }
    });
    connect(&document, &Document::selectionChanged, this, &MoverPreview::end);
    connect(&document, &Document::currentChanged, this, &MoverPreview::end);
    connect(&document.state<Views>(), &Views::toolAboutToChange, this, &MoverPreview::end);
}

bool MoverPreview::begin() {
    const Level& level = m_document.committed();
    const NodeId mover = activeMover(level, m_document.selection());
    if (!m_run && mover != noNode && !m_document.isPreviewing() && !m_document.state<Views>().tool().steersCamera()) {
        const Affine frame = moverFrame(level, mover);
        if (const MoverTrack track = moverTrack(level[mover].components.get<Mover>(), frame); !track.legs.empty()) {
            // The tool's arrows on a selected stop would travel with the mesh.
            m_document.select(NodeIds(m_document.selection()));
            m_run = {mover, frame, track, cycleSeconds(track)};
        } else {
            Q_EMIT m_document.noted(
                {Tr::tr("'%1' goes nowhere, so there is nothing to preview.").arg(level[mover].name())});
        }
    }
    return isShown();
}

void MoverPreview::showAt(double seconds) {
    m_run->seconds = seconds;
    const Affine motion = poseAt(m_run->track, seconds) * m_run->frame.inverse();
    {
        const QScopedValueRollback posing(m_isPosing, true);
        m_document.preview(
            [motion, mover = m_run->mover](Edit& edit) { transformNodes(edit.level, std::array{mover}, motion); });
    }
    Q_EMIT changed();
}

void MoverPreview::play() {
    if (begin() && !isPlaying()) {
        m_run->seconds = m_run->seconds < m_run->duration ? m_run->seconds : 0;
        m_document.state<Clock>().listen(m_listener.emplace(), [this](float step) {
            // One that goes once is seen to arrive before it is put back.
            constexpr double lingerSeconds = 0.7;
            const double next = m_run->seconds + step;
            if (m_run->track.repeat != Mover::Repeat::Once) {
                showAt(std::fmod(next, m_run->duration));
            } else if (next < m_run->duration + lingerSeconds) {
                showAt(next);
            } else {
                end();
            }
        });
    }
    Q_EMIT changed();
}

void MoverPreview::pause() {
    m_listener.reset();
    Q_EMIT changed();
}

void MoverPreview::scrub(double share) {
    m_listener.reset();
    if (begin()) {
        showAt(share * m_run->duration);
    }
}

void MoverPreview::forget() {
    if (m_run) {
        m_run.reset();
        pause();
    }
}

void MoverPreview::end() {
    if (m_run) {
        forget();
        m_document.cancelPreview();
    }
}

} // namespace psy
