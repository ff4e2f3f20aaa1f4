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

NodeIds ownersAmong(const Level& level, std::span<const NodeId> ids) {
    NodeIds owners;
    const auto addIfOwner = [&](const Node& node) {
        if (mayOwnBox(node)) {
            owners.push_back(node.id);
        }
    };
    for (const NodeId id : ids) {
        if (level.find(id) && !level[id].mesh()) {
            level.forEach(addIfOwner, id);
        }
    }
    return owners;
}

/// Most edits have none to ask about, and then the level is not walked.
NodeIds partnersOfEach(const Level& level, NodeIds ids) {
    if (!ids.empty()) {
        const BoxPairs pairs(level);
        std::ranges::transform(ids, ids.begin(), [&](NodeId id) { return pairs.partnerOf(level[id]); });
        std::erase(ids, noNode);
    }
    return ids;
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

NodeIds boxesOf(const Level& level, std::span<const NodeId> ids) {
    return partnersOfEach(level, ownersAmong(level, ids));
}

NodeIds partnersOf(const Level& level, std::span<const NodeId> ids) {
    NodeIds paired = ownersAmong(level, ids);
    std::ranges::copy_if(ids, std::back_inserter(paired),
                         [&](NodeId id) { return level.find(id) && mayBeBox(level[id]); });
    return partnersOfEach(level, std::move(paired));
}

NodeIds withBoxes(const Level& level, std::span<const NodeId> ids) {
    NodeIds all = withLinked(level, ids);
    const NodeIds boxes = boxesOf(level, all);
    all.insert(all.end(), boxes.begin(), boxes.end());
    return boxes.empty() ? all : topmost(level, all);
}

} // namespace psy
