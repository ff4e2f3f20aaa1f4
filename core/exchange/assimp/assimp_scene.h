#pragma once

#include "core/base/progress.h"
#include "core/exchange/assimp/fbx_objects.h"
#include "core/level/report.h"

struct aiScene;
struct aiString;

namespace psy {

/// A model that Assimp has read, with what else is known of its file.
struct AssimpFile {
    /// Triangles, in metres. Each step of an FBX node's transform may be a node of its own.
    std::shared_ptr<const aiScene> scene;
    /// The extension, in lower case.
    QString format;
    bool fromBlender = false;
    int firstUvSet = 0;
    /// Empty in other formats.
    FbxObjects fbx;
};

/// Runs Assimp on a model whose file holds `bytes`. Throws the cause of a failure.
AssimpFile loadAssimpFile(const QString& path, QByteArray bytes, Report& report, const Progress& progress);

/// Text of that file. The report is told if it is not UTF-8.
QString textOf(const aiString& text, Report& report);

} // namespace psy
