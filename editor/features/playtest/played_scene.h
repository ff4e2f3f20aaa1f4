#pragma once

#include "core/logic/play/playtest.h"
#include "render/player_view.h"
#include "render/rigged_model.h"

#include <unordered_map>

namespace psy {

class ClipLibrary;

/// Says how to draw the things of a playtest: as the level's own meshes, which keep their baked light, as a prop's
/// model, or as a stand-in.
class PlayedScene {
public:
    /// `playable` was built from `level`.
    PlayedScene(Level level, const Playable& playable);

    /// Returns whether the view would be another than after the last call.
    bool follow(const Playtest& playtest, ClipLibrary& clips);
    /// With the stand-ins as its one overlay.
    PlayerView view() const;
    /// The middle of the top of what is drawn for it.
    Vec3 topOf(const Playtest::Thing& thing, const Playable& playable);

private:
    /// One of the three.
    struct Look {
        NodeIds meshes;
        std::shared_ptr<const PlacedScene> model;
        std::optional<Shared<OverlayMesh>> standIn;
        /// From the level's space to the thing's, for meshes. With nothing, they stay where the level has them.
        std::optional<Affine> toOwn;
        /// In the thing's space, for the others.
        Box3 bounds;
        /// What clips move of the meshes or the model.
        std::optional<RiggedModel> rigged;
    };
    struct Shown {
        const Look* look;
        Affine pose;
        std::optional<RigPlay> play;
        bool operator==(const Shown& other) const {
            return look == other.look && pose.matrix() == other.pose.matrix() && play == other.play;
        }
    };

    const Look& lookOf(const Playtest::Thing& thing, const Playable& playable);
    const Look* modelLook(const QString& key, const Playable& playable);
    const Look& standInLook(const QString& scriptClass);

    Level m_level;
    QSet<NodeId> m_governed;
    /// Their entries stay where they are.
    std::unordered_map<NodeId, Look> m_actors;
    std::unordered_map<QString, Look> m_models, m_standIns;
    std::vector<Shown> m_shown;
    std::optional<Fog> m_fog;
};

} // namespace psy
