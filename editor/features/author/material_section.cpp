#include "core/author/material_edits.h"
#include "core/base/tr.h"
#include "core/install/resources.h"
#include "core/level/queries.h"
#include "core/level/texture_edits.h"
#include "editor/features/author/author_features.h"
#include "editor/features/author/face_tool.h"
#include "editor/features/author/texture_list.h"
#include "editor/features/game/game_mime.h"
#include "editor/shell/dialogs.h"
#include "editor/shell/file_controller.h"
#include "editor/shell/inspector.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFileInfo>
#include <QPushButton>

namespace psy {
namespace {

using LookTargets = std::vector<LookTarget>;
/// Gives the index of a texture in the edit's level, adding it if need be. Nothing takes the texture away.
using TextureSource = std::function<std::optional<u32>(Edit&)>;

void applyTexture(Document& document, const LookTargets& targets, const TextureSource& source) {
    document.edit(Tr::tr("Set Texture"), [targets, source](Edit& edit) {
        const auto setIt = textureSetter(edit.level, source(edit));
        for (const LookTarget& target : targets) {
            if (edit.level.find(target.mesh)) {
                editLooks(edit.level, target, setIt);
            }
        }
    });
}

/// Which faces the rows are for at one moment. An edit may keep it.
struct LookScope {
    LookTarget targetIn(NodeId id) const { return {id, id == mesh ? *faces : FaceIds(), fragment}; }
    std::optional<Look> lookIn(const Level& level, const Node& node) const {
        if (!node.mesh()) {
            return {};
        }
        return lookOf(level, {node.id, {}, node.id == mesh ? kind->facesOf(node)->fragmentOf(*faces) : fragment});
    }

    const FaceElements* kind;
    /// That whose faces are selected.
    NodeId mesh;
    Shared<FaceIds> faces;
    std::optional<u32> fragment;
};

/// The inspector's rows for the selected faces, else for one or all fragments of the selected meshes.
class MaterialSection : public QObject {
public:
    explicit MaterialSection(Workspace& workspace)
        : QObject(&workspace), m_workspace(workspace),
          m_form(workspace.inspector().addSection(Tr::tr("Material"), 40)) {
        addScope();
        addTextures();
        m_form.addColour(Tr::tr("Colour"),
                         property<Vec3>([](const Look& look) { return Vec3(look.material.colour.data()); },
                                        [](Look& look, const Vec3& colour) {
                                            std::copy(colour.begin(), colour.end(), look.material.colour.begin());
                                        }));
        addPair(Tr::tr("Tiling"), true, [](Look& look) { return look.mapping.tiling.data(); });
        addPair(Tr::tr("Offset"), true, [](Look& look) { return look.mapping.offset.data(); });
        addPair(Tr::tr("Scrolling"), false, [](Look& look) { return look.material.uvScrollVelocity.data(); });
        m_form.addChoice(
            Tr::tr("Blending"), {Tr::tr("Opaque"), Tr::tr("Cut-out"), Tr::tr("Blended"), Tr::tr("Additive")},
            property<int>([](const Look& look) { return static_cast<int>(blendingOf(look.material)); },
                          [](Look& look, int choice) { setBlending(look.material, static_cast<Blending>(choice)); }));
        const auto setOpacity = [](Look& look, float opacity) {
            look.material.colour[3] = std::clamp(opacity, 0.0F, 1.0F);
            if (opacity < 1 && blendingOf(look.material) != Blending::Additive) {
                setBlending(look.material, Blending::Blended);
            }
        };
        m_form.addLiveNumbers(Tr::tr("Opacity"),
                              {number([](const Look& look) { return look.material.colour[3]; }, setOpacity)}, 0.005);
        workspace.follow(&Document::selectionChanged, this, [this] { m_fragment.reset(); });
    }

private:
    Document& document() const { return m_workspace.document(); }
    const FaceSelection& faces() const { return m_workspace.state<FaceSelection>(); }

    LookScope scope() const { return {&faces().kind(), faces().mesh(), faces().faces(), m_fragment}; }
    std::optional<Look> activeLook() const {
        const Node* node = document().activeNode();
        return node ? scope().lookIn(document().level(), *node) : std::nullopt;
    }

    LookTargets selectedTargets() const {
        LookTargets targets;
        for (const NodeId id : movableNodes(document().committed(), document().selection())) {
            if (document().committed()[id].mesh()) {
                targets.push_back(scope().targetIn(id));
            }
        }
        return targets;
    }

    /// A row that `changesUvs` gives a mesh a source.
    template <class T>
    PropertyForm::Live<PropertyForm::Property<T>>
    property(std::function<T(Look&)> read, std::function<void(Look&, const T&)> write, bool changesUvs = false) const {
        return [this, read, write, changesUvs]() -> PropertyForm::Property<T> {
            const LookScope now = scope();
            return {[=](const Level& level, const Node& node) {
                        auto look = now.lookIn(level, node);
                        return look ? std::optional(read(*look)) : std::nullopt;
                    },
                    [=](Level& level, NodeId id, const T& value) {
                        if (changesUvs || id == now.mesh) {
                            const auto known = now.kind->facesOf(level[id]);
                            known->lendTo(level.edit(id));
                        }
                        editLooks(level, now.targetIn(id), [&](Look& look) { write(look, value); });
                    }};
        };
    }
    PropertyForm::Live<PropertyForm::Number> number(std::function<float(Look&)> read,
                                                    std::function<void(Look&, const float&)> write,
                                                    bool changesUvs = false) const {
        return [live = property<float>(std::move(read), std::move(write), changesUvs)] {
            const auto [get, set] = live();
            return PropertyForm::eachNode(get, set);
        };
    }

    void addPair(const QString& label, bool changesUvs, float* (*valuesOf)(Look&)) {
        const auto one = [&](int index) {
            return number([=](Look& look) { return valuesOf(look)[index]; },
                          [=](Look& look, float value) { valuesOf(look)[index] = value; }, changesUvs);
        };
        m_form.addLiveNumbers(label, {one(0), one(1)}, 0.01);
    }

    void addScope() {
        auto* scope = new QComboBox;
        scope->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        connect(scope, &QComboBox::activated, this, [this](int index) {
            m_fragment = index > 0 ? std::optional<u32>(index - 1) : std::nullopt;
            m_workspace.inspector().refresh();
        });
        m_form.addRow(Tr::tr("Applies to"), scope, [this, scope] {
            const Node* node = document().activeNode();
            const std::size_t count = document().selection().size() == 1 && node->mesh() && faces().empty()
                                          ? node->mesh()->fragments.size()
                                          : 0;
            if (m_fragment >= count) {
                m_fragment.reset();
            }
            scope->clear();
            scope->addItem(faces().empty() ? Tr::tr("All faces") : Tr::tr("Selected faces"));
            const auto& textures = *document().level().textures;
            for (std::size_t index = 0; index < count; ++index) {
                const std::vector<u32>& used = node->mesh()->fragments[index]->material.textures;
                const bool textured = !used.empty() && used[0] < textures.size();
                scope->addItem(Tr::tr("Fragment %1: %2")
                                   .arg(index + 1)
                                   .arg(textured ? textureKey(textures[used[0]].ref.path.text).section('/', -1)
                                                 : Tr::tr("no texture")));
            }
            scope->setCurrentIndex(m_fragment ? static_cast<int>(*m_fragment) + 1 : 0);
            return count > 1 || !faces().empty();
        });
    }

    void addTextures() {
        auto* list = new TextureList;
        connect(list, &QListWidget::clicked, this, [this, list](const QModelIndex& index) {
            applyTexture(document(), selectedTargets(),
                         [add = list->textureAt(index.row())](Edit& edit) { return add(edit.level); });
        });
        m_form.addRow({}, list, [this, list] {
            const auto look = activeLook();
            if (look) {
                list->present(document().level(), look->material.textures.empty()
                                                      ? std::nullopt
                                                      : std::optional(look->material.textures[0]));
            }
            return look.has_value();
        });

        auto* buttons = new QWidget;
        auto* row = new QHBoxLayout(buttons);
        row->setContentsMargins({});
        const auto addButton = [&](const QString& text, const QString& tip, const std::function<void()>& run) {
            auto* button = new QPushButton(text);
            button->setToolTip(tip);
            row->addWidget(button);
            connect(button, &QPushButton::clicked, this, run);
        };
        addButton(Tr::tr("Image…"), Tr::tr("Choose an image file. You can also drop one on an object in the view."),
                  [this] {
                      askForFile(m_workspace, Tr::tr("Choose a Texture"),
                                 Tr::tr("Images (%1)").arg("*." + imageExtensions().join(" *.")),
                                 [this](const QString& path) {
                                     applyTexture(document(), selectedTargets(),
                                                  [path](Edit& edit) { return addImageFile(edit.level, path); });
                                 });
                  });
        addButton(Tr::tr("None"), Tr::tr("Take the texture away, leaving the plain colour."),
                  [this] { applyTexture(document(), selectedTargets(), [](Edit&) { return std::nullopt; }); });
        addButton(Tr::tr("Project"), Tr::tr("Lay the texture on afresh, at two metres to a repeat."), [this] {
            document().edit(Tr::tr("Project Texture"), [targets = selectedTargets()](Edit& edit) {
                for (const LookTarget& target : targets) {
                    editLooks(edit.level, target, [](Look& look) { look.project = true; });
                }
            });
        });
        m_form.addRow({}, buttons, [this] { return activeLook().has_value(); });
    }

    Workspace& m_workspace;

    PropertyForm& m_form;
    std::optional<u32> m_fragment;
};

/// The selected faces or objects if the pointer is on them. Else the object under it, or with Shift or the face tool,
/// the face.
LookTargets dropTargets(Workspace& workspace, const Pointer& pointer) {
    const auto& faces = workspace.state<FaceSelection>();
    const Level& level = workspace.document().level();
    const auto hit = workspace.views().picker().surface(pointer.ray());
    if (!hit || hit->fragment < 0 || isLocked(level, hit->node)) {
        return {};
    }
    const bool takesFace = pointer.shift() || dynamic_cast<FaceTool*>(&workspace.views().tool());
    const auto face = takesFace || hit->node == faces.mesh() ? faces.faceAt(hit) : std::nullopt;
    if (face && faces.contains(*face)) {
        return {{hit->node, faces.faces()}};
    }
    if (face && takesFace) {
        return {{hit->node, face->patch()}};
    }
    LookTargets targets;
    for (const NodeId id : workspace.document().isSelected(hit->node)
                               ? movableNodes(level, workspace.document().selection())
                               : NodeIds{hit->node}) {
        if (level[id].mesh()) {
            targets.push_back({id});
        }
    }
    return targets;
}

QString imageFileIn(const QMimeData& data) {
    const QString path = localFiles(data).value(0);
    return imageExtensions().contains(QFileInfo(path).suffix(), Qt::CaseInsensitive) ? path : QString();
}

void dropTexture(Workspace& workspace, const QMimeData& data, const Pointer& pointer) {
    const LookTargets targets = dropTargets(workspace, pointer);
    if (targets.empty()) {
        workspace.notify({Tr::tr("Drop a texture on an object that is not locked.")});
        return;
    }
    applyTexture(workspace.document(), targets,
                 [asset = gameAssetIn(data), path = imageFileIn(data), game = workspace.game()](Edit& edit) {
                     if (!asset) {
                         return addImageFile(edit.level, path);
                     }
                     Level lookUp;
                     addTexture(lookUp, {{asset->storedPath}});
                     Resources(asset->packPath, gameOrNull(game)).findTextures(lookUp, edit.notes, edit.progress);
                     return addTexture(edit.level, lookUp.textures->front());
                 });
}

} // namespace

void installMaterials(Workspace& workspace) {
    new MaterialSection(workspace);
    workspace.addDropHandler(
        {[](const QMimeData& data) { return data.hasFormat(gameTextureMimeType) || !imageFileIn(data).isEmpty(); },
         [&](const QMimeData& data, const Pointer& pointer) { dropTexture(workspace, data, pointer); }});
}

} // namespace psy
