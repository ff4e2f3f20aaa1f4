#include "core/level/migration.h"

#include "core/base/files.h"
#include "core/level/collision_edits.h"
#include "core/level/queries.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace psy::migration {
namespace {

QJsonObject baselineFromLine(const QString& line) {
    const QStringList parts = line.split('\t');
    QJsonArray looks;
    for (const QString& look : parts.value(8).split('\n', Qt::SkipEmptyParts)) {
        looks.append(QJsonObject{{"hash", look.section(' ', 0, 0)}, {"name", look.section(' ', 1)}});
    }
    return {{"link", parts.value(0)},
            {"object", parts.value(1)},
            {"parent", parts.value(2)},
            {"place", parts.value(3)},
            {"drawn", parts.value(4)},
            {"outline", parts.value(5)},
            {"collision", parts.value(6)},
            {"polygons", parts.value(7).toInt()},
            {"looks", looks}};
}

/// A link's path was absolute. In a project that was copied or moved, the model is the one that came along: the longest
/// end of that path that exists under the level's folder, or else the one above it.
QString modelPath(const QString& stored, const QString& folder) {
    if (stored.contains(QChar())) {
        return {};
    }
    const bool isStillThere = QFileInfo::exists(stored);
    if (folder.isEmpty() || (isStillThere && stored.startsWith(folder + '/'))) {
        return stored;
    }
    // Its name alone may be a stranger's, unless the model has gone or lay beside a level.
    const bool nameWillDo = !isStillThere || !QFileInfo(stored).dir().entryList({"*.psyedit.json"}).isEmpty();
    const QStringList parts = QString(stored).replace('\\', '/').split('/', Qt::SkipEmptyParts);
    for (const QString& base : {folder, QFileInfo(folder).path()}) {
        for (qsizetype first = 1; first < parts.size() - (nameWillDo ? 0 : 1); ++first) {
            if (const auto found = findIgnoringCase(base, parts.mid(first).join('/'))) {
                return *found;
            }
        }
    }
    return stored;
}

QJsonObject convertSettings(const QJsonObject& settings, const QString& folder) {
    QJsonObject components;
    QJsonArray links;
    for (auto entry = settings.begin(); entry != settings.end(); ++entry) {
        const QJsonValue value = entry.value();
        if (entry.key() == "import:node") {
            components.insert("imported", baselineFromLine(value.toString()));
        } else if (entry.key().startsWith("import:")) {
            QJsonObject link = value["link"].toObject();
            link["id"] = entry.key();
            link["file"] = modelPath(link["file"].toString(), folder);
            link["objects"] = QJsonArray::fromStringList(link["objects"].toString().split('\n'));
            links.append(link);
        } else if (entry.key() == "uvMappings") {
            QJsonArray mappings;
            for (const auto& mapping : value.toArray()) {
                mappings.append(mapping.toObject().value("uv"));
            }
            components.insert(entry.key(), QJsonObject{{"fragments", mappings}});
        } else {
            components.insert(entry.key(), value);
        }
    }
    if (!links.isEmpty()) {
        components.insert("links", QJsonObject{{"files", links}});
    }
    return components;
}

} // namespace

QJsonObject componentsFromProperties(const QJsonObject& properties) {
    const QString settings = properties[QLatin1StringView("psy_settings")].toString();
    return settings.isEmpty() ? QJsonObject()
                              : convertSettings(QJsonDocument::fromJson(settings.toUtf8()).object(), {});
}

QJsonObject currentSideFile(const QJsonObject& stored, const QString& folder) {
    if (stored["version"] != 1) {
        return stored;
    }
    QJsonArray entries;
    for (const auto& value : stored["nodes"].toArray()) {
        QJsonObject entry = value.toObject();
        entry.insert("components", convertSettings(entry.take("settings").toObject(), folder));
        entry.insert("optional", stored["midSave"].toBool());
        entries.append(entry);
    }
    return {{"version", 2}, {"components", convertSettings(stored["settings"].toObject(), folder)}, {"nodes", entries}};
}

QJsonObject afterKilledSave(const QJsonObject& older, const QJsonObject& pending) {
    if (pending["version"] != 1) {
        return {};
    }
    QJsonArray entries = pending["nodes"].toArray();
    for (const auto& entry : older["nodes"].toArray()) {
        entries.append(entry);
    }
    QJsonObject both = pending;
    both.insert("nodes", entries);
    both.insert("midSave", true);
    return both;
}

void markCollisionParts(Level& level) {
    static const QRegularExpression partName(R"(\.collision\d+([._]\d+)?$)");
    for (const NodeId id : nodesOfKind(level, NodeKind::Mesh)) {
        if (const Node& node = level[id]; node.collision() && node.mesh()->fragments.empty() &&
                                          node.children->empty() && node.name().contains(partName)) {
            level.edit(id).components.set(CollisionPart());
        }
    }
}

} // namespace psy::migration
