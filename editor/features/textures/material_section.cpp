#include "core/author/terrain/terrain.h"
#include "core/author/texturing/face_textures.h"
#include "core/author/texturing/texture_locking.h"
#include "core/author/world_textures.h"
#include "core/base/tr.h"
#include "core/level/texture_edits.h"
#include "editor/features/textures/texture_chooser.h"
#include "editor/features/textures/texture_features.h"
#include "editor/features/textures/texture_targets.h"
#include "editor/shell/dialogs.h"
#include "editor/shell/inspector.h"

#include <QComboBox>
#include <QGridLayout>
#include <QPushButton>

namespace psy {
namespace {

/// Which faces the rows are for at one moment. An edit may keep it.
struct LookScope {
    const FaceIds* facesIn(NodeId id) const {
        const auto found = selected.of(*kind).find(id);
        return found == selected.of(*kind).end() ? nullptr : &found->second;
    }
    LookTarget targetIn(NodeId id) const { return {id, facesIn(id) ? *facesIn(id) : FaceIds(), fragment}; }
    std::optional<Look> lookIn(const Level& level, const Node& node) const {
        if (!node.mesh()) {
            return {};
        }
        const FaceIds* faces = facesIn(node.id);
        return lookOf(level, {node.id, {}, faces ? kind->facesOf(node)->fragmentOf(*faces) : fragment});
    }

    const FaceElements* kind;
    Elements selected;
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
    }

private:
    Document& document() const { return m_workspace.document(); }
    const FaceSelection& faces() const { return m_workspace.state<FaceSelection>(); }
    std::optional<u32>& fragment() const { return m_workspace.state<TextureScope>().fragment; }

    LookScope scope() const { return {&faces().kind(), m_workspace.document().elements(), fragment()}; }

    /// A row that `changesUvs` gives a mesh a source.
    template <class T>
    PropertyForm::Live<PropertyForm::Property<T>> property(const std::function<T(Look&)>& read,
                                                           const std::function<void(Look&, const T&)>& write,
                                                           bool changesUvs = false) const {
        return [this, read, write, changesUvs]() -> PropertyForm::Property<T> {
            const LookScope now = scope();
            return {[=](const Level& level, const Node& node) {
                        auto look = now.lookIn(level, node);
                        return look ? std::optional(read(*look)) : std::nullopt;
                    },
                    [=](Level& level, NodeId id, const T& value) {
                        if ((changesUvs || now.facesIn(id)) && !terrainOf(level[id])) {
                            const auto known = now.kind->facesOf(level[id]);
                            known->lendTo(level.edit(id));
                        }
                        editLooks(level, now.targetIn(id), [&](Look& look) { write(look, value); });
                    }};
        };
    }
    PropertyForm::Live<PropertyForm::Number> number(const std::function<float(Look&)>& read,
                                                    const std::function<void(Look&, const float&)>& write,
                                                    bool changesUvs = false) const {
        return [live = property<float>(read, write, changesUvs)] {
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
            fragment() = index > 0 ? std::optional<u32>(index - 1) : std::nullopt;
            m_workspace.inspector().refresh();
        });
        m_form.addRow(Tr::tr("Applies to"), scope, [this, scope] {
            const Node* node = document().activeNode();
            const std::size_t count = document().selection().size() == 1 && node->mesh() && faces().empty()
                                          ? (terrainOf(*node) ? terrainLayerCount : node->mesh()->fragments.size())
                                          : 0;
            if (fragment() >= count) {
                fragment().reset();
            }
            scope->clear();
            scope->addItem(faces().empty() ? Tr::tr("All faces") : Tr::tr("Selected faces"));
            const auto& textures = *document().level().textures;
            for (std::size_t index = 0; index < count; ++index) {
                const std::vector<u32>& used = node->mesh()->fragments[index]->material.textures;
                const bool textured = !used.empty() && used[0] < textures.size();
                scope->addItem(
                    Tr::tr("Fragment %1: %2")
                        .arg(index + 1)
                        .arg(textured ? textureStem(textures[used[0]].ref.path.text) : Tr::tr("no texture")));
            }
            scope->setCurrentIndex(fragment() ? static_cast<int>(*fragment()) + 1 : 0);
            return count > 1 || !faces().empty();
        });
    }

    void addTextures() {
        auto* current = new TextureButton;
        current->setObjectName("currentTexture");
        current->setToolTip(Tr::tr("Choose a texture in the browser"));
        connect(current, &QToolButton::clicked, this,
                [this] { m_workspace.actions().find("texture.browse")->trigger(); });
        auto* buttons = new QWidget;
        auto* grid = new QGridLayout(buttons);
        grid->setContentsMargins({});
        grid->setSpacing(4);
        grid->addWidget(current, 0, 0, 2, 1);
        grid->setColumnStretch(0, 1);
        const auto addButton = [&](int row, const QString& text, const QString& tip, const std::function<void()>& run) {
            auto* button = new QPushButton(text);
            button->setToolTip(tip);
            grid->addWidget(button, row, 1);
            connect(button, &QPushButton::clicked, this, run);
        };
        addButton(0, Tr::tr("Image…"), Tr::tr("Choose an image file. You can also drop one on an object in the view."),
                  [this] {
                      askForFile(m_workspace, Tr::tr("Choose a Texture"), imageFileFilter(),
                                 [this](const QString& path) {
                                     applyTexture(document(), selectedTargets(document()),
                                                  TextureChoice{TextureChoice::Kind::File, path}.source({}));
                                 });
                  });
        addButton(1, Tr::tr("None"), Tr::tr("Take the texture away, leaving the plain colour."),
                  [this] { applyTexture(document(), selectedTargets(document()), nullptr); });
        m_form.addRow({}, buttons, [this, current] {
            const auto look = activeLook(document());
            if (look) {
                current->present(document().level(), firstTextureOf(look));
            }
            return look.has_value();
        });
        m_form.addRow({}, newTextureButtons(m_workspace),
                      [this] { return hasTextureTargets(document()) && !terrainOf(*document().activeNode()); });
        m_form.addCheck(
            Tr::tr("Texture lock"),
            [](const Level& level, const Node& node) {
                const bool applies = node.mesh() && !node.mesh()->fragments.empty() && !movesInGame(level, node.id) &&
                                     !textureEditRefusal(level, node.id);
                return applies ? std::optional(isTextureLocked(level, node.id)) : std::nullopt;
            },
            [](Level& level, NodeId id, bool isLocked) { setTextureLocked(level, id, isLocked); });
    }

    Workspace& m_workspace;

    PropertyForm& m_form;
};

} // namespace

void installMaterialSection(Workspace& workspace) {
    new MaterialSection(workspace);
}

} // namespace psy
