#include "editor/features/textures/texture_targets.h"

#include "core/author/cutter.h"
#include "core/base/tr.h"
#include "core/level/queries.h"
#include "editor/document/selection_edits.h"

namespace psy {
namespace {

bool isTexturable(const Node& node) {
    return node.mesh() && !node.mesh()->fragments.empty();
}

} // namespace

TextureScope::TextureScope(Document& document) {
    connect(&document, &Document::selectionChanged, this, [this] {
        fragment.reset();
        fitRepeats = Vec2::Ones();
    });
}

LookTargets selectedTargets(Document& document) {
    const ElementsByNode& faces = document.elements().of(document.state<FaceElements>());
    LookTargets targets;
    for (const NodeId id : movableNodes(document.committed(), document.selection())) {
        if (isTexturable(document.committed()[id]) && (faces.empty() || faces.contains(id))) {
            targets.push_back({id, faces.empty() ? FaceIds() : faces.at(id), document.state<TextureScope>().fragment});
        }
    }
    return targets;
}

bool hasTextureTargets(Document& document) {
    return std::ranges::any_of(document.selection(), [&](NodeId id) { return isTexturable(document.committed()[id]); });
}

std::optional<Look> activeLook(Document& document) {
    const Node* node = document.activeNode();
    if (!node || !node->mesh()) {
        return {};
    }
    const FaceElements& kind = document.state<FaceElements>();
    const ElementsByNode& faces = document.elements().of(kind);
    return lookOf(document.level(), {node->id,
                                     {},
                                     faces.contains(node->id) ? kind.facesOf(*node)->fragmentOf(faces.at(node->id))
                                                              : document.state<TextureScope>().fragment});
}

std::optional<u32> firstTextureOf(const std::optional<Look>& look) {
    return look && !look->material.textures.empty() ? std::optional(look->material.textures[0]) : std::nullopt;
}

std::optional<u32> activeTexture(Document& document) {
    return firstTextureOf(activeLook(document));
}

EditFunction changingTargets(Document& document, LookTargets targets, TargetChange change) {
    return
        [&kind = document.state<FaceElements>(), targets = std::move(targets), change = std::move(change)](Edit& edit) {
            for (std::size_t at = 0; at < targets.size(); ++at) {
                edit.progress.report(static_cast<float>(at) / targets.size());
                const LookTarget& target = targets[at];
                if (!edit.level.find(target.mesh)) {
                    continue;
                }
                if (!target.faces.empty()) {
                    const auto known = kind.facesOf(edit.level[target.mesh]);
                    known->lendTo(edit.level.edit(target.mesh));
                }
                change(edit.level, target);
            }
        };
}

void changeSelectedTextures(Document& document, const QString& label, TargetChange change) {
    document.edit(label, changingTargets(document, selectedTargets(document), std::move(change)));
}

void applyTexture(Document& document, const LookTargets& targets, const TextureSource& source) {
    document.edit(Tr::tr("Set Texture"), [targets, source](Edit& edit) {
        const auto setIt = textureSetter(edit.level, source ? std::optional(source(edit)) : std::nullopt);
        for (const LookTarget& target : targets) {
            if (edit.level.find(target.mesh)) {
                editLooks(edit.level, target, setIt);
                showOwnLook(edit.level.edit(target.mesh));
            }
        }
    });
}

} // namespace psy
