#pragma once

#include "core/geometry/geometry.h"
#include "core/level/level.h"

#include <QJsonObject>
#include <QTest>

namespace psy::test {

/// A file of the checkout, and one under tests/data.
QString sourcePath(const QString& relativePath);
QString dataPath(const QString& relativePath);

/// Copies what is in one folder into another.
void copyFolder(const QString& from, const QString& to);

/// A scene of tests/data/plb, such as "hills".
Level sampleLevel(const QString& name);
QByteArray bytesOf(const Level& level);
/// Fails the test if there is no such node.
NodeId nodeNamed(const Level& level, const QString& name, NodeKind kind = NodeKind::Mesh);

/// A closed box that faces outwards, with a normal and UVs for each face.
Geometry boxGeometry(const Box3& box);
/// Rolling ground of 2 × side × side triangles, starting at the origin.
Geometry terrainGeometry(int side, float spacing = 100);
/// Adds a mesh with collision, and settles the level.
NodeId addMesh(Level& level, const QString& name, const Geometry& geometry, NodeId parent = rootNode);

struct Run {
    int status;
    QString output;
    QString errors;
};
Run runProgram(const QString& program, const QStringList& arguments);
Run runCli(const QStringList& arguments);
/// A Python script of tests/tools.
Run runTool(const QString& script, const QStringList& arguments);

/// What the second reader, tests/tools/plbcheck.py, says of a file or level.
QJsonObject plbcheck(const QString& path, const QStringList& options = {});
QJsonObject plbcheck(const Level& level, const QStringList& options = {});
/// The faults in such a summary, a line each.
QString faultsIn(const QJsonObject& summary);

QString toText(const Vec3& vector);
/// Empty if the two are within `tolerance` of each other.
QString mismatch(const Vec3& actual, const Vec3& expected, double tolerance);

} // namespace psy::test

#define PSY_COMPARE_NEAR(actual, expected, tolerance)                                                                  \
    do {                                                                                                               \
        const QString mismatchText = psy::test::mismatch(actual, expected, tolerance);                                 \
        QVERIFY2(mismatchText.isEmpty(), qPrintable(mismatchText));                                                    \
    } while (false)
