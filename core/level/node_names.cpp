#include "core/level/node_names.h"

#include "core/base/names.h"
#include "core/level/box_pairs.h"

#include <QRegularExpression>

namespace psy {
namespace {

/// A number with a leading zero, as in rock_03, is part of what its maker called the thing.
QRegularExpressionMatch numberOfName(const QString& name) {
    static const QRegularExpression ending(R"((?:_([1-9]\d{0,5})|\.(\d{3,6}))$)");
    return ending.match(name);
}

} // namespace

QString nameStem(const QString& name) {
    return name.chopped(numberOfName(name).capturedLength());
}

QString scriptName(const QString& name) {
    static const QRegularExpression unfit(R"([^A-Za-z0-9_]+|^(?=\d))");
    return withoutAccents(name).replace(unfit, QStringLiteral("_"));
}

NodeNames::NodeNames(const Level& level) {
    level.forEach([this](const Node& node) { reserve(node.kind(), node.name()); });
}

void NodeNames::reserve(NodeKind kind, const QString& name) {
    m_ofKind[static_cast<int>(kind)].insert(name);
    m_taken.insert(name.toLower());
    if (kind == NodeKind::Trigger) {
        m_taken.insert(entityNameFor(name).toLower());
    }
}

bool NodeNames::isFree(const QString& name) const {
    const QString lower = name.toLower();
    return !m_taken.contains(lower) && !m_taken.contains(entityNameFor(lower));
}

bool NodeNames::isTaken(NodeKind kind, const QString& name) const {
    return m_ofKind[static_cast<int>(kind)].contains(name);
}

QString NodeNames::claim(NodeKind kind, const QString& name) {
    return isFree(name) ? keepOrNumber(kind, name) : numbered(kind, name);
}

QString NodeNames::keepOrNumber(NodeKind kind, const QString& name) {
    if (isTaken(kind, name)) {
        return numbered(kind, name);
    }
    reserve(kind, name);
    return name;
}

QString NodeNames::numbered(NodeKind kind, const QString& name) {
    const QRegularExpressionMatch own = numberOfName(name);
    QString stem = name.chopped(own.capturedLength());
    if (kind == NodeKind::Entity || kind == NodeKind::Trigger) {
        stem = scriptName(stem);
    }
    int& number = m_lastNumbers[stem.toLower()];
    number = std::max({number, own.captured(1).toInt(), own.captured(2).toInt(), 1});
    QString free;
    do {
        free = stem + '_' + QString::number(++number);
    } while (!isFree(free));
    reserve(kind, free);
    return free;
}

} // namespace psy
