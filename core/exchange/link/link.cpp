#include "core/exchange/link/link.h"

#include "core/base/files.h"
#include "core/base/names.h"
#include "core/exchange/link/baseline.h"
#include "core/level/component_type.h"
#include "core/level/copy_edits.h"
#include "core/level/group_edits.h"
#include "core/level/structure_edits.h"

#include <QFileInfo>

namespace psy {

PSY_COMPONENT(ImportLinks);
PSY_COMPONENT(ImportParent);

void ImportLinks::add(const ImportLink& link) {
    const auto held = std::ranges::find(files, link.id, &ImportLink::id);
    (held == files.end() ? files.emplace_back() : *held) = link;
}

void ImportLinks::gain(const ImportLinks& other) {
    for (const ImportLink& link : other.files) {
        add(link);
    }
}

NodeId addModel(Level& level, NodeId near, const Level& model, const QString& path) {
    Level held = model;
    const NodeIds tops = *held[rootNode].children;
    const NodeId parent = addParentFor(held, rootNode, tops);
    reparentNodes(held, tops, parent);
    held.edit(parent).setName(storableName(QFileInfo(path).completeBaseName()));
    if (const auto* links = held.components.find<ImportLinks>()) {
        held.edit(parent).components.set(ImportParent{links->files.front().id});
    }
    return graft(level, near, held).front();
}

QString linkIdOf(const Node& node) {
    const auto* baseline = node.components.find<Baseline>();
    return baseline ? baseline->link : node.components.get<ImportParent>().link;
}

std::vector<ImportLink> importLinks(const Level& level) {
    std::vector<ImportLink> links = level.components.get<ImportLinks>().files;
    std::erase_if(links, [&](const ImportLink& link) {
        for (NodeId id = rootNode; id < level.idLimit(); ++id) {
            if (level.find(id) && linkIdOf(level[id]) == link.id) {
                return false;
            }
        }
        return true;
    });
    return links;
}

bool hasChangedOnDisk(const ImportLink& link) {
    const QString stamp = fileStamp(link.file.path);
    return !stamp.isEmpty() && stamp != link.stamp;
}

void removeLink(Level& level, const QString& id) {
    auto links = level.components.get<ImportLinks>();
    std::erase_if(links.files, [&](const ImportLink& link) { return link.id == id; });
    if (links.files.empty()) {
        level.components.remove<ImportLinks>();
    } else {
        level.components.set(links);
    }
    Level(level).forEach([&](const Node& node) {
        if (linkIdOf(node) == id) {
            level.edit(node.id).components.remove<Baseline>();
            level.edit(node.id).components.remove<ImportParent>();
        }
    });
}

} // namespace psy
