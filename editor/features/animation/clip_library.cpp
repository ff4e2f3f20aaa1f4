#include "editor/features/animation/clip_library.h"

#include "core/base/error.h"

namespace psy {
namespace {

QString skeletonAndShapes(const RiggedModel& model) {
    QStringList parts = QStringList{"shapes"} + model.shapeNames();
    for (const Rig& rig : model.rigs()) {
        for (const Rig::Joint& joint : rig.joints()) {
            parts << joint.name << QString::number(joint.parent);
        }
    }
    return parts.join('\n');
}

} // namespace

ClipLibrary::ClipLibrary(Document& document)
    : m_document(document), m_places{ownClips(document.committed()), document.source()} {
    const auto follow = [this] {
        if (m_places.levelPath != m_document.source() || m_places.own != ownClips(m_document.committed())) {
            refresh();
        }
    };
    connect(&document, &Document::committedChanged, this, follow);
    connect(&document, &Document::fileChanged, this, follow);
}

void ClipLibrary::setGame(std::optional<Game> game) {
    m_places.game = std::move(game);
    refresh();
}

void ClipLibrary::refresh() {
    m_places.levelPath = m_document.source();
    m_places.own = ownClips(m_document.committed());
    m_search.cancel();
    m_read.clear();
    m_lists.clear();
    m_wanted.clear();
    Q_EMIT changed();
}

const ClipLibrary::Read& ClipLibrary::read(const QString& path) {
    // Going through all the clips of a character would otherwise keep them all.
    constexpr qsizetype mostKept = 500;
    if (const auto known = m_read.constFind(path); known != m_read.cend()) {
        return *known;
    }
    if (m_read.size() >= mostKept) {
        m_read.clear();
    }
    Read& made = m_read[path];
    try {
        made.clip = m_places.load(path);
    } catch (const Error& error) {
        made.fault = error.message();
    }
    return made;
}

std::optional<RigPlay> ClipLibrary::playOf(const PlayingClips& playing) {
    const auto timeOf = [&](const ClipMoment& moment) {
        return ClipTime{moment.clip.isEmpty() ? nullptr : find(moment.clip), moment.seconds, moment.loops};
    };
    const ClipTime now = timeOf(playing.clip);
    return now.clip ? std::optional(RigPlay{{now}, timeOf(playing.previousClip), playing.clipShare}) : std::nullopt;
}

std::shared_ptr<const FittingClips> ClipLibrary::fitting(const std::shared_ptr<const RiggedModel>& model) {
    const QString key = model ? skeletonAndShapes(*model) : QString();
    if (!m_lists.contains(key)) {
        m_wanted.insert(key, model);
        searchNext();
    }
    return m_lists.value(key);
}

void ClipLibrary::searchNext() {
    if (m_search.isRunning() || m_wanted.isEmpty()) {
        return;
    }
    m_search.start(
        [places = m_places, model = m_wanted.first()](const Progress& progress) {
            try {
                return model ? places.fitting(*model, progress) : places.ofRaz();
            } catch (const Error& error) {
                return FittingClips{.faults = {error.message()}};
            }
        },
        [this, key = m_wanted.firstKey()](FittingClips found) {
            m_wanted.remove(key);
            m_lists.insert(key, std::make_shared<FittingClips>(std::move(found)));
            searchNext();
            Q_EMIT listed();
        });
}

} // namespace psy
