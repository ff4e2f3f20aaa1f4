#include "core/level/box_pairs.h"

#include "core/base/files.h"
#include "core/level/queries.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace psy {
namespace {

constexpr QLatin1StringView boxPrefix("tv_");

/// In lower case. A model named door and a trigger named tv_door have nothing to do with each other.
QSet<QString> classesWithNoBox() {
    QSet<QString> names{QString()};
    for (const QJsonValue entry : QJsonDocument::fromJson(readFile(":/entity_classes.json")).array()) {
        if (!entry["box"].isArray()) {
            names.insert(entry["name"].toString().toLower());
        }
    }
    return names;
}

bool mayBeBox(const Node& node) {
    return node.kind() == NodeKind::Trigger && node.name().startsWith(boxPrefix, Qt::CaseInsensitive);
}

QString pairKey(const Node& node) {
    return (node.kind() == NodeKind::Entity ? boxNameFor(node.name()) : node.name()).toLower();
}

void addPartnersOf(const Level& level, const NodeIds& askers, NodeIds& all) {
    if (askers.empty()) {
        return;
    }
    const BoxPairs pairs(level);
    for (const NodeId id : askers) {
        if (const NodeId partner = pairs.partnerOf(level[id]); partner != noNode) {
            all.push_back(partner);
        }
    }
}

} // namespace

QString boxNameFor(const QString& entityName) {
    return boxPrefix + entityName;
}

QString entityNameFor(const QString& boxName) {
    return boxName.startsWith(boxPrefix, Qt::CaseInsensitive) ? boxName.sliced(boxPrefix.size()) : boxName;
}

bool mayOwnBox(const Node& node) {
    static const QSet<QString> boxless = classesWithNoBox();
    const auto* entity = node.as<plb::Entity>();
    return entity && !node.name().isEmpty() && !boxless.contains(entity->scriptClass.text.toLower());
}

BoxPairs::BoxPairs(const Level& level) {
    level.forEach([this](const Node& node) {
        if (mayBeBox(node)) {
            m_byName[pairKey(node)].boxes.push_back(node.id);
        } else if (mayOwnBox(node)) {
            m_byName[pairKey(node)].entities.push_back(node.id);
        }
    });
}

const BoxPairs::Namesakes* BoxPairs::namesakesOf(const Node& node) const {
    const auto found = mayBeBox(node) || mayOwnBox(node) ? m_byName.find(pairKey(node)) : m_byName.end();
    return found == m_byName.end() ? nullptr : &*found;
}

NodeId BoxPairs::boxOf(const Node& entity) const {
    const Namesakes* named = entity.kind() == NodeKind::Entity ? namesakesOf(entity) : nullptr;
    return named && !named->boxes.empty() ? named->boxes.front() : noNode;
}

NodeId BoxPairs::partnerOf(const Node& node) const {
    const Namesakes* named = namesakesOf(node);
    if (!named || named->entities.size() != 1 || named->boxes.size() != 1) {
        return noNode;
    }
    return node.kind() == NodeKind::Entity ? named->boxes.front() : named->entities.front();
}

NodeId boxOf(const Level& level, NodeId entity) {
    return mayOwnBox(level[entity]) ? BoxPairs(level).boxOf(level[entity]) : noNode;
}

NodeIds withBoxes(const Level& level, std::span<const NodeId> ids) {
    NodeIds all = withLinked(level, ids);
    NodeIds owners;
    for (const NodeId id : all) {
        if (!level[id].mesh()) {
            level.forEach(
                [&](const Node& node) {
                    if (mayOwnBox(node)) {
                        owners.push_back(node.id);
                    }
                },
                id);
        }
    }
    addPartnersOf(level, owners, all);
    return owners.empty() ? all : topmost(level, all);
}

NodeIds withPartners(const Level& level, std::span<const NodeId> ids) {
    NodeIds all(ids.begin(), ids.end());
    NodeIds boxes = all;
    std::erase_if(boxes, [&](NodeId id) { return !level.find(id) || !mayBeBox(level[id]); });
    addPartnersOf(level, boxes, all);
    return withBoxes(level, all);
}

} // namespace psy
