#pragma once

#include "core/mesh/terrain/height_field.h"
#include "editor/features/terrain/sculpt_tool.h"
#include "editor/features/textures/texture_chooser.h"

#include <QWidget>

class QComboBox;

namespace psy {

class NumberField;
class Workspace;

/// Chooses the layer of a terrain to paint with, and edits its texture, tiling and ground material.
class LayerRows : public QWidget {
public:
    LayerRows(Workspace& workspace, std::shared_ptr<SculptChoice> choice);

    void present(NodeId terrain);

private:
    /// Gets the terrain and the chosen layer.
    using LayerEdit = std::function<void(Edit&, NodeId, u32)>;

    EditFunction onLayer(const LayerEdit& change) const;
    void setTexture(const TextureSource& add);
    /// The new tiling is `keep` times the old one, plus `add`.
    EditFunction tilingChange(float keep, double add) const;

    Workspace& m_workspace;
    std::shared_ptr<SculptChoice> m_choice;
    NodeId m_terrain = noNode;
    std::array<TextureButton*, terrainLayerCount> m_textures{};
    NumberField* m_tiling;
    QComboBox* m_ground;
};

} // namespace psy
