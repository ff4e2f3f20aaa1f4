#pragma once

#include "core/logic/playing_clips.h"
#include "editor/document/document.h"
#include "editor/features/animation/fitting_clips.h"

namespace psy {

/// The clips that a level can play: its own, those beside it and in its mod, and the game's. This is a state of the
/// document.
class ClipLibrary : public QObject {
    Q_OBJECT

public:
    explicit ClipLibrary(Document& document);

    void setGame(std::optional<Game> game);
    /// Forgets what it has read and listed, as after files have changed.
    void refresh();

    /// Reads it on first use, so later calls are cheap. Null if it is nowhere or cannot be read.
    std::shared_ptr<const Clip> find(const QString& path) { return read(path).clip; }
    /// Why `find` gives null, for the designer.
    QString faultOf(const QString& path) { return read(path).fault; }

    /// Nothing unless the clip that plays can be found.
    std::optional<RigPlay> playOf(const PlayingClips& playing);

    /// Null while they are looked for in the background. `listed` then follows. A null `model` stands for Raz.
    std::shared_ptr<const FittingClips> fitting(const std::shared_ptr<const RiggedModel>& model);

Q_SIGNALS:
    /// A path may now give another clip, and lists are to be asked for again.
    void changed();
    void listed();

private:
    struct Read {
        std::shared_ptr<const Clip> clip;
        QString fault;
    };

    const Read& read(const QString& path);
    void searchNext();

    Document& m_document;
    ClipPlaces m_places;
    QHash<QString, Read> m_read;
    /// Both by what a clip must fit, which many models share.
    QHash<QString, std::shared_ptr<const FittingClips>> m_lists;
    QMap<QString, std::shared_ptr<const RiggedModel>> m_wanted;
    BackgroundJob m_search{nullptr, PoolRun::Start::Now};
};

} // namespace psy
