#include "tests/support/fixtures.h"

#include "core/base/files.h"
#include "core/level/collision_edits.h"
#include "core/level/scene_conversion.h"
#include "core/level/settle.h"
#include "core/plb/serializer.h"
#include "tests/support/system.h"

#include <QDir>
#include <QDirIterator>
#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>
#include <QTemporaryDir>
#include <cmath>

namespace psy::test {

QString sourcePath(const QString& relativePath) {
    return QDir(PSYEDIT_SOURCE_DIR).filePath(relativePath);
}

QString dataPath(const QString& relativePath) {
    return sourcePath("tests/data/" + relativePath);
}

void copyFolder(const QString& from, const QString& to) {
    // MinGW's std::filesystem::copy takes any two folders for the same.
    for (QDirIterator files(from, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories); files.hasNext();) {
        const QString file = files.next();
        const QFileInfo copy(QDir(to).filePath(QDir(from).relativeFilePath(file)));
        if (!QDir().mkpath(copy.path()) || !QFile::copy(file, copy.filePath())) {
            throw std::runtime_error("cannot copy " + file.toStdString());
        }
    }
}

Level sampleLevel(const QString& name) {
    return levelFromScene(plb::read(readFile(dataPath("plb/" + name + ".plb"))));
}

QByteArray bytesOf(const Level& level) {
    return plb::write(sceneFromLevel(level));
}

NodeId nodeNamed(const Level& level, const QString& name, NodeKind kind) {
    NodeId found = noNode;
    level.forEach([&](const Node& node) {
        found = found == noNode && node.kind() == kind && node.name() == name ? node.id : found;
    });
    if (found == noNode) {
        throw std::runtime_error("no node is named " + name.toStdString());
    }
    return found;
}

Geometry boxGeometry(const Box3& box) {
    Geometry geometry;
    geometry.uvSets.resize(1);
    for (int axis = 0; axis < 3; ++axis) {
        for (int side = 0; side < 2; ++side) {
            const auto base = static_cast<u32>(geometry.positions.size());
            for (const Vec2& uv : {Vec2(0, 0), Vec2(1, 0), Vec2(1, 1), Vec2(0, 1)}) {
                Vec3 unit;
                unit[axis] = side;
                unit[(axis + 1 + side) % 3] = uv.x();
                unit[(axis + 2 - side) % 3] = uv.y();
                geometry.positions.emplace_back(box.min() + box.sizes().cwiseProduct(unit));
                geometry.normals.emplace_back(Vec3::Unit(axis) * (2 * side - 1));
                geometry.uvSets[0].push_back(uv);
            }
            geometry.indices.insert(geometry.indices.end(), {base, base + 1, base + 2, base, base + 2, base + 3});
        }
    }
    return geometry;
}

Geometry terrainGeometry(int side, float spacing) {
    Geometry geometry;
    for (int z = 0; z <= side; ++z) {
        for (int x = 0; x <= side; ++x) {
            geometry.positions.emplace_back(spacing * Vec3(x, 3 * std::sin(0.21F * x) * std::cos(0.17F * z), z));
            if (x < side && z < side) {
                const u32 at = z * (side + 1) + x;
                const u32 below = at + side + 1;
                geometry.indices.insert(geometry.indices.end(), {at, at + 1, below, at + 1, below + 1, below});
            }
        }
    }
    return geometry;
}

NodeId addMesh(Level& level, const QString& name, const Geometry& geometry, NodeId parent) {
    const Level before = level;
    plb::MeshBody mesh;
    mesh.name = name;
    mesh.fragments = packFragments(geometry, {});
    const NodeId id = level.add(parent, {mesh});
    generateCollision(level, std::array{id});
    settle(before, level);
    return id;
}

Run runProgram(const QString& program, const QStringList& arguments) {
    if (isOutsideWine(program)) {
        return runOutsideWine(program, arguments);
    }
    QProcess process;
    process.start(program, arguments);
    const bool exited = process.waitForFinished(240'000) && process.exitStatus() == QProcess::NormalExit;
    return {exited ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
}

Run runCli(const QStringList& arguments) {
    return runProgram(QCoreApplication::applicationDirPath() + "/psyedit-cli", arguments);
}

Run runTool(const QString& script, const QStringList& arguments) {
    return runProgram(PSYEDIT_PYTHON, QStringList(sourcePath("tests/tools/" + script)) + arguments);
}

QJsonObject plbcheck(const QString& path, const QStringList& options) {
    const Run run = runTool("plbcheck.py", QStringList(path) + options);
    const QJsonDocument summary = QJsonDocument::fromJson(run.output.toUtf8());
    return summary.isObject() ? summary.object()
                              : QJsonObject{{"faults", QJsonArray{"plbcheck.py failed: " + run.errors}}};
}

QJsonObject plbcheck(const Level& level, const QStringList& options) {
    const QTemporaryDir folder;
    writeFile(folder.filePath("level.plb"), bytesOf(level));
    return plbcheck(folder.filePath("level.plb"), options);
}

QString faultsIn(const QJsonObject& summary) {
    return summary["faults"].toVariant().toStringList().join('\n');
}

QString toText(const Vec3& vector) {
    return QString("(%1, %2, %3)").arg(vector.x()).arg(vector.y()).arg(vector.z());
}

QString mismatch(const Vec3& actual, const Vec3& expected, double tolerance) {
    return (actual - expected).norm() <= tolerance ? QString() : toText(actual) + " is not " + toText(expected);
}

} // namespace psy::test

#if defined(__clang__) && defined(__linux__)
#if __has_feature(thread_sanitizer)
// QProcess starts a program with a clone that shares memory, at which ThreadSanitizer's own version of this aborts.
extern "C" int __clone(int (*run)(void*), void* stack, int flags, void* argument, ...);
extern "C" int cloneUnwatched(int (*run)(void*), void* stack, int flags, void* argument, int* descriptor) asm("clone");
int cloneUnwatched(int (*run)(void*), void* stack, int flags, void* argument, int* descriptor) {
    return __clone(run, stack, flags, argument, descriptor);
}
#endif
#endif
