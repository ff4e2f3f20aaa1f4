#include "editor/features/animation/clip_preview.h"

#include "core/level/queries.h"
#include "editor/features/animation/clip_library.h"
#include "editor/features/animation/posed_rigs.h"
#include "editor/tools/views.h"

namespace psy {

ClipPreview::ClipPreview(Document& document) : m_document(document), m_playhead(document.state<Clock>()) {
    m_playhead.setLoops(true);
    connect(&m_playhead, &Playhead::moved, this, &ClipPreview::pose);
    connect(&m_playhead, &Playhead::changed, this, &ClipPreview::pose);
    connect(&document, &Document::selectionChanged, this, &ClipPreview::findRigs);
    connect(&document, &Document::committedChanged, this, &ClipPreview::findRigs);
    connect(&document.state<PosedRigs>(), &PosedRigs::modelsChanged, this, &ClipPreview::findRigs);
    connect(&document.state<ClipLibrary>(), &ClipLibrary::changed, this, &ClipPreview::takeChosen);
    const Views& views = document.state<Views>();
    connect(&views, &Views::toolChanged, this, [this, &views] {
        if (views.content().player) {
            m_playhead.setPlaying(false);
        }
    });
}

void ClipPreview::setShown(bool shown) {
    if (std::exchange(m_isShown, shown) == shown) {
        return;
    }
    if (shown) {
        findRigs();
        takeChosen();
    } else {
        m_wasPlaying = m_playhead.isPlaying();
    }
    m_playhead.setPlaying(shown && m_wasPlaying);
    pose();
}

NodeIds ClipPreview::rigsAmong(const NodeIds& ids) {
    const Level& level = m_document.committed();
    NodeIds found;
    for (const NodeId id : ids) {
        const Node* node = level.find(id);
        const bool mayBeRig = node && (node->mesh() ? canBePosed(*node->mesh()) : node->kind() == NodeKind::Entity);
        if (mayBeRig && m_document.state<PosedRigs>().modelOf(id)) {
            const NodeId top = rigTopOf(level, id);
            found.push_back(top == noNode ? id : top);
        }
    }
    return topmost(level, found);
}

void ClipPreview::findRigs() {
    if (!m_isShown) {
        return;
    }
    const Level& level = m_document.committed();
    NodeIds rigs = rigsAmong(nodesUnder(level, m_document.selection()));
    if (rigs.empty()) {
        rigs = rigsAmong(m_rigs);
    }
    if (const NodeIds all = rigs.empty() ? rigsAmong(nodesUnder(level, std::array{rootNode})) : NodeIds();
        all.size() == 1) {
        rigs = all;
    }
    auto model = rigs.empty() ? nullptr : m_document.state<PosedRigs>().modelOf(rigs.back());
    if (rigs != m_rigs || model != m_model) {
        m_rigs = std::move(rigs);
        m_model = std::move(model);
        Q_EMIT rigsChanged();
        takeChosen();
    }
}

void ClipPreview::choose(QStringList paths) {
    ClipLibrary& library = m_document.state<ClipLibrary>();
    std::ranges::stable_sort(paths, std::greater(), [&](const QString& path) {
        const auto clip = library.find(path);
        return clip ? clip->tracks().size() : 0;
    });
    const bool wasResting = !isPosing();
    for (const NodeId id : m_rigs) {
        const auto model = m_document.state<PosedRigs>().modelOf(id);
        const auto fits = [&](const QString& path) {
            return model && library.find(path) && model->fits(*library.find(path));
        };
        if (paths.isEmpty()) {
            m_chosen.remove(id);
        } else if (id == m_rigs.back() || std::ranges::any_of(paths, fits)) {
            m_chosen.insert(id, paths);
        }
    }
    // One that was paused on purpose stays so.
    const bool plays = wasResting || m_playhead.isPlaying() || m_playhead.seconds() >= m_playhead.duration();
    m_playhead.seek(0);
    takeChosen();
    m_playhead.setPlaying(plays && m_playhead.duration() > 0);
}

void ClipPreview::restAll() {
    m_chosen.clear();
    takeChosen();
}

void ClipPreview::takeChosen() {
    if (!m_isShown) {
        return;
    }
    // Those of a rig that is not active go on playing while it has none.
    double longestOwn = 0, longest = 0;
    for (const auto& [id, paths] : m_chosen.asKeyValueRange()) {
        for (const QString& path : std::as_const(paths)) {
            if (const auto clip =
                    m_document.committed().find(id) ? m_document.state<ClipLibrary>().find(path) : nullptr) {
                double& kept = !m_rigs.empty() && id == m_rigs.back() ? longestOwn : longest;
                kept = std::max<double>(kept, clip->seconds());
            }
        }
    }
    m_playhead.setDuration(longestOwn > 0 ? longestOwn : longest);
    m_playhead.setPlaying(m_playhead.isPlaying() && m_playhead.duration() > 0);
    pose();
    Q_EMIT chosenChanged();
}

void ClipPreview::pose() {
    QHash<NodeId, RigPlay> plays;
    const double seconds = m_playhead.seconds();
    for (auto rig = m_chosen.cbegin(); m_isShown && rig != m_chosen.cend(); ++rig) {
        for (const QString& path : *rig) {
            if (auto clip = m_document.state<ClipLibrary>().find(path)) {
                // So that scrubbing to the end shows the last frame, and not the first.
                const bool loops = m_playhead.loops() && (m_playhead.isPlaying() || seconds > clip->seconds());
                plays[rig.key()].clips.push_back({std::move(clip), seconds, loops});
            }
        }
    }
    m_document.state<PosedRigs>().show("animation", std::move(plays));
}

} // namespace psy
