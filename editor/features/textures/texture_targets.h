#pragma once

#include "core/author/material_edits.h"
#include "editor/features/author/face_selection.h"
#include "editor/features/textures/texture_choice.h"

/// Which faces the commands for textures act on.
namespace psy {

using LookTargets = std::vector<LookTarget>;
using TargetChange = std::function<void(Level&, const LookTarget&)>;

/// What the user has set for the present selection. It is a state of the document.
struct TextureScope : QObject {
    explicit TextureScope(Document& document);

    /// Narrows the selected mesh down.
    std::optional<u32> fragment;
    Vec2 fitRepeats = Vec2::Ones();
};

/// The selected faces, else the selected meshes that are not locked.
LookTargets selectedTargets(Document& document);
bool hasTextureTargets(Document& document);
/// That of the active mesh, or of its first selected face.
std::optional<Look> activeLook(Document& document);
std::optional<u32> activeTexture(Document& document);
std::optional<u32> firstTextureOf(const std::optional<Look>& look);

/// An edit that calls `change` for each target that is still there.
EditFunction changingTargets(Document& document, LookTargets targets, TargetChange change);
/// One undo step, for what is selected.
void changeSelectedTextures(Document& document, const QString& label, TargetChange change);
/// With no source, it takes the texture away.
void applyTexture(Document& document, const LookTargets& targets, const TextureSource& source);

} // namespace psy
