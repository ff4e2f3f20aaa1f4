#include "core/author/props.h"
#include "core/base/error.h"
#include "core/check/validators.h"
#include "core/install/clip_finder.h"
#include "core/level/clip_fitting.h"
#include "core/level/queries.h"
#include "core/logic/raz_clips.h"
#include "core/logic/script/clip_uses.h"

namespace psy {
namespace {

/// The joints that a clip of the whole body has, with no places.
plb::Skeleton skeletonOfTracks(const std::vector<Clip::Track>& tracks) {
    std::vector<plb::Joint> joints(tracks.size());
    for (std::size_t index = tracks.size(); index-- > 0;) {
        joints[index].name = tracks[index].name;
        std::ranges::reverse(joints[index].children);
        if (index > 0) {
            joints[tracks[index].parent].children.push_back(std::move(joints[index]));
        }
    }
    return {.root = joints.empty() ? plb::Joint() : joints[0]};
}

class ClipCheck {
public:
    ClipCheck(const Level& level, const Surroundings& surroundings, Problems& problems)
        : m_level(level), m_levelPath(surroundings.levelPath),
          m_game(surroundings.game ? &*surroundings.game : nullptr), m_problems(problems),
          m_finder(ownClips(level), m_levelPath, m_game) {}

    void check(const ClipUse& use) {
        const auto& [clip, fault] = read(use.path);
        if (!clip && !fault.isEmpty()) {
            report(ProblemKind::MissingClip, use, fault);
        } else if (clip && use.actor == noNode && !fitsRaz(*clip)) {
            report(ProblemKind::UnfittingClip, use, Tr::tr("The clip '%1' does not fit Raz's skeleton.").arg(use.path));
        } else if (const ClipFitter* fitter = clip && use.actor != noNode ? fitterOf(m_level[use.actor]) : nullptr;
                   fitter && !fitter->bestFor(*clip)) {
            report(ProblemKind::UnfittingClip, use,
                   Tr::tr("The clip '%1' fits no skeleton or blend shape of '%2'.")
                       .arg(use.path, m_level[use.actor].name()));
        }
    }

private:
    struct Read {
        std::shared_ptr<const Clip> clip;
        QString fault;
    };

    void report(ProblemKind kind, const ClipUse& use, const QString& message) {
        const NodeId shown = use.actor == noNode ? use.owner : use.actor;
        const bool isPlace = m_level[shown].kind() != NodeKind::Domain;
        m_problems.push_back({kind, use.owner, message, {}, isPlace ? worldBounds(m_level, NodeIds{shown}) : Box3()});
    }

    const Read& read(const QString& path) {
        const auto [entry, isNew] = m_read.try_emplace(clipKey(path));
        try {
            if (const auto found = isNew ? m_finder.find(path) : std::nullopt) {
                entry->second.clip = found->clip;
            } else if (isNew && m_game && m_game->package()) {
                entry->second.fault = Tr::tr("The clip '%1' is neither beside the level nor in the game.").arg(path);
            } else if (isNew && !clipKey(path).startsWith(razClipFolder, Qt::CaseInsensitive)) {
                entry->second.fault =
                    Tr::tr("The clip '%1' is not beside the level, and the game's clips are not at hand.").arg(path);
            }
        } catch (const Error& error) {
            entry->second.fault = error.message();
        }
        return entry->second;
    }

    bool fitsRaz(const Clip& clip) {
        const std::shared_ptr<const Clip> standing = read(razStandingClip).clip;
        return !standing || clip.bindTo(Rig(std::array{skeletonOfTracks(standing->tracks())})).has_value();
    }

    /// Null if it is not known what the actor looks like.
    const ClipFitter* fitterOf(const Node& actor) {
        const NodeId mesh = actor.mesh() ? actor.id : actor.linkedMesh;
        const QString model = mesh == noNode ? shownModelKey(actor) : QString();
        const auto [entry, isNew] = m_fitters.try_emplace({mesh, model});
        if (isNew && mesh != noNode) {
            entry->second.emplace(m_level, mesh);
        } else if (Notes unheard; isNew && !model.isEmpty()) {
            if (const std::optional<Level> found = loadPropModels({model}, m_levelPath, m_game, unheard).value(model)) {
                entry->second.emplace(*found);
            }
        }
        return entry->second ? &*entry->second : nullptr;
    }

    const Level& m_level;
    QString m_levelPath;
    const Game* m_game;
    Problems& m_problems;
    ClipFinder m_finder;
    /// By clipKey.
    std::map<QString, Read> m_read;
    std::map<std::pair<NodeId, QString>, std::optional<ClipFitter>> m_fitters;
};

} // namespace

void checkClips(const Level& level, const Surroundings& surroundings, Problems& problems) {
    if (const std::vector<ClipUse> uses = clipUses(level); !uses.empty()) {
        ClipCheck check(level, surroundings, problems);
        for (const ClipUse& use : uses) {
            check.check(use);
        }
    }
}

} // namespace psy
