#pragma once

#include "core/animation/clip.h"
#include "core/base/progress.h"
#include "core/exchange/gltf/gltf_writer.h"
#include "core/level/report.h"

namespace psy::gltf {

/// Writes a level's own clips, each on the rig that it fits best. It has to be told the nodes first.
class ClipWriter {
public:
    /// The report is told of clips that cannot be read or fit nothing.
    ClipWriter(const Level& level, Report& report, const Progress& progress);

    /// In glTF a joint resizes its children. If it is scaled unevenly, only a node between them can undo that.
    bool needsUnscaler(NodeId mesh, int joint) const { return m_unevenJoints.contains({mesh, joint}); }
    /// `joint` is its place in the mesh's Rig, and `unscaler` is -1 if it has none.
    void noteJoint(NodeId mesh, int joint, int node, int unscaler) { m_jointNodes[{mesh, joint}] = {node, unscaler}; }
    void noteShapes(NodeId mesh, int node, const QStringList& names) { m_shapeNodes[mesh].emplace_back(node, names); }

    void write(Writer& writer, const Progress& progress) const;

private:
    struct Placed {
        QString name;
        Clip clip;
        NodeId mesh = noNode;
        ClipBinding binding;
    };
    struct Channel;

    std::vector<Channel> jointChannels(const Placed& placed) const;
    void addShapeChannels(const Placed& placed, std::vector<Channel>& channels) const;

    const Level& m_level;
    std::vector<Placed> m_clips;
    std::set<std::pair<NodeId, int>> m_unevenJoints;
    std::map<std::pair<NodeId, int>, std::pair<int, int>> m_jointNodes;
    std::map<NodeId, std::vector<std::pair<int, QStringList>>> m_shapeNodes;
};

} // namespace psy::gltf
