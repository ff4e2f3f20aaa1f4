#include "editor/features/terrain/layer_rows.h"

#include "core/author/material_edits.h"
#include "core/author/terrain/editing/terrain_edits.h"
#include "core/base/error.h"
#include "core/base/tr.h"
#include "core/level/queries.h"
#include "core/octree/surface.h"
#include "editor/features/collision/controls.h"
#include "editor/shell/number_field.h"
#include "editor/shell/property_form.h"

#include <QComboBox>
#include <QFormLayout>
#include <QPushButton>

namespace psy {

LayerRows::LayerRows(Workspace& workspace, std::shared_ptr<SculptChoice> choice)
    : m_workspace(workspace), m_choice(std::move(choice)), m_tiling(new NumberField(0.005)), m_ground(materialBox()) {
    auto* form = new QFormLayout(this);
    form->setContentsMargins({});
    form->setVerticalSpacing(4);
    for (int layer = 0; layer < terrainLayerCount; ++layer) {
        auto* button = m_textures[layer] = new TextureButton(32);
        button->setObjectName("terrainLayer" + QString::number(layer));
        button->setCheckable(true);
        button->setAutoExclusive(true);
        button->setAutoRaise(true);
        button->setFocusPolicy(Qt::NoFocus);
        button->setToolTip(Tr::tr("Paint with texture %1").arg(layer + 1));
        form->addRow(button);
        connect(button, &QToolButton::clicked, this, [this, layer] {
            m_choice->layer = layer;
            present(m_terrain);
        });
    }
    auto* change = new QPushButton(Tr::tr("Change This Texture…"));
    change->setFocusPolicy(Qt::NoFocus);
    form->addRow(change);
    connect(change, &QPushButton::clicked, this, [this] {
        chooseTexture(m_workspace, Tr::tr("Choose a Texture"),
                      [this](const TextureSource& source) { setTexture(source); });
    });

    m_tiling->setObjectName("terrainTiling");
    m_tiling->setToolTip(Tr::tr("How often the texture repeats in two metres."));
    form->addRow(Tr::tr("Tiling"), m_tiling);
    connect(m_tiling, &NumberField::typed, this,
            [this](double value) { m_workspace.document().edit(Tr::tr("Set Tiling"), tilingChange(0, value)); });
    connect(m_tiling, &NumberField::dragged, this,
            [this](double change) { m_workspace.document().preview(tilingChange(1, change)); });
    connect(m_tiling, &NumberField::dragFinished, this,
            [this](double change) { m_workspace.document().edit(Tr::tr("Set Tiling"), tilingChange(1, change)); });
    connect(m_tiling, &NumberField::dragCancelled, this, [this] { m_workspace.document().cancelPreview(); });
    connect(m_tiling, &NumberField::refused, &workspace, &Workspace::reportFailure);

    m_ground->setObjectName("terrainGround");
    m_ground->setToolTip(Tr::tr("The ground material, and so the footsteps, where this texture shows most."));
    fitIntoPanel(*m_ground);
    form->addRow(Tr::tr("Ground"), m_ground);
    connect(m_ground, &QComboBox::activated, this, [this](int ground) {
        m_workspace.document().edit(Tr::tr("Set Ground Material"), onLayer([ground](Edit& edit, NodeId id, u32 layer) {
                                        Terrain terrain = terrainIn(edit.level, id);
                                        terrain.layers[layer].ground = ground;
                                        edit.level.edit(id).components.set(std::move(terrain));
                                    }));
    });
}

void LayerRows::present(NodeId terrain) {
    m_terrain = terrain;
    const Level& level = m_workspace.document().committed();
    for (int layer = 0; layer < terrainLayerCount; ++layer) {
        const std::vector<u32>& textures = level[terrain].mesh()->fragments[layer]->material.textures;
        m_textures[layer]->present(level, textures.empty() ? std::nullopt : std::optional(textures[0]));
    }
    m_textures[m_choice->layer]->setChecked(true);
    const Terrain::Layer& layer = terrainIn(level, terrain).layers[m_choice->layer];
    m_tiling->showValue(layer.tiling.x());
    m_ground->setCurrentIndex(static_cast<int>(layer.ground % groundMaterialCount));
}

EditFunction LayerRows::onLayer(const LayerEdit& change) const {
    return [change, id = m_terrain, layer = m_choice->layer](Edit& edit) {
        terrainIn(edit.level, id);
        if (isLocked(edit.level, id)) {
            throw Error(Tr::tr("'%1' is locked.").arg(edit.level[id].name()));
        }
        change(edit, id, layer);
    };
}

void LayerRows::setTexture(const TextureSource& add) {
    m_workspace.document().edit(
        Tr::tr("Set Texture"), onLayer([add](Edit& edit, NodeId id, u32 layer) {
            const u32 texture = add(edit);
            editLooks(edit.level, {id, {}, layer}, [&](Look& look) { look.material.textures = {texture}; });
        }));
}

EditFunction LayerRows::tilingChange(float keep, double add) const {
    return onLayer([=](Edit& edit, NodeId id, u32 layer) {
        editLooks(edit.level, {id, {}, layer}, [&](Look& look) {
            const float was = look.mapping.tiling.x();
            look.mapping.tiling *= std::max(keep * was + static_cast<float>(add), UvMapping::minTiling) / was;
        });
    });
}

} // namespace psy
