#include "core/exchange/assimp/assimp_scene.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/exchange/assimp/collada.h"
#include "core/exchange/assimp/text_models.h"
#include "core/exchange/model/model.h"

#include <assimp/IOSystem.hpp>
#include <assimp/Importer.hpp>
#include <assimp/MemoryIOWrapper.h>
#include <assimp/commonMetaData.h>
#include <assimp/config.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>

#include <QFileInfo>

namespace psy {
namespace {

/// Reading is the only moment at which Assimp can be followed and stopped.
class WatchedStream : public Assimp::MemoryIOStream {
public:
    WatchedStream(const QByteArray& bytes, Progress progress)
        : MemoryIOStream(reinterpret_cast<const u8*>(bytes.constData()), bytes.size()), m_bytes(bytes),
          m_progress(std::move(progress)) {}

    std::size_t Read(void* buffer, std::size_t size, std::size_t count) override {
        m_progress.report(static_cast<float>(Tell()) / static_cast<float>(FileSize() + 1));
        return MemoryIOStream::Read(buffer, size, count);
    }

private:
    QByteArray m_bytes;
    Progress m_progress;
};

/// Gives Assimp the model under a plain name, and the files that it names however their paths are spelled.
class ModelFiles : public Assimp::IOSystem {
public:
    ModelFiles(QString path, QByteArray bytes, Report& report, Progress progress)
        : m_path(std::move(path)), m_bytes(std::move(bytes)), m_report(report), m_progress(std::move(progress)) {}

    QString plainName() const { return "psyedit-model." + QFileInfo(m_path).suffix().toLower(); }

    bool Exists(const char* name) const override { return isModel(name) || find(name); }
    char getOsSeparator() const override { return '/'; }
    void Close(Assimp::IOStream* stream) override { delete stream; }

    Assimp::IOStream* Open(const char* name, const char* /*mode*/) override {
        if (isModel(name)) {
            return new WatchedStream(m_bytes, m_progress);
        }
        if (const auto file = find(name)) {
            return new WatchedStream(preparedForAssimp(*file, readFile(*file)), m_progress.silent());
        }
        if (QString(name).endsWith(".mtl") && QString(name).contains("psyedit-model")) {
            m_report.add(psy::Tr::tr("The material file that it names is missing, so its materials are plain."));
        }
        return nullptr;
    }

private:
    bool isModel(const char* name) const { return QFileInfo(name).fileName() == plainName(); }
    /// Where a material file is missing, Assimp tries the one that is named after the model.
    std::optional<QString> find(const char* name) const {
        return findBesideModel(m_path, modelText(name).replace("psyedit-model", QFileInfo(m_path).completeBaseName()));
    }

    QString m_path;
    QByteArray m_bytes;
    Report& m_report;
    Progress m_progress;
};

} // namespace

QString textOf(const aiString& text, Report& report) {
    const QByteArrayView bytes(text.C_Str());
    if (!bytes.isValidUtf8()) {
        report.add(Tr::tr("The file is not UTF-8, so these names were read as Latin-1: %1."), modelText(bytes));
    }
    return modelText(bytes);
}

AssimpFile loadAssimpFile(const QString& path, QByteArray bytes, Report& report, const Progress& progress) {
    AssimpFile file{.format = QFileInfo(path).suffix().toLower(), .fromBlender = bytes.startsWith("# Blender")};
    bytes = preparedForAssimp(path, std::move(bytes));
    if (file.format == "fbx") {
        file.fbx = readFbxObjects(bytes);
    } else if (file.format == "dae") {
        file.firstUvSet = firstColladaUvSet(bytes);
    }
    Assimp::Importer importer;
    auto files = std::make_unique<ModelFiles>(path, std::move(bytes), report, progress);
    const std::string name = files->plainName().toStdString();
    importer.SetIOHandler(files.release());
    importer.SetPropertyBool(AI_CONFIG_IMPORT_FBX_PRESERVE_PIVOTS, false);
    importer.SetPropertyBool(AI_CONFIG_IMPORT_FBX_READ_ANIMATIONS, false);
#ifdef AI_CONFIG_IMPORT_FBX_IGNORE_UP_DIRECTION // Assimp 6 would turn the axes, as we do.
    importer.SetPropertyBool(AI_CONFIG_IMPORT_FBX_IGNORE_UP_DIRECTION, true);
#endif
    importer.SetPropertyBool(AI_CONFIG_IMPORT_COLLADA_USE_COLLADA_NAMES, true);
    importer.SetPropertyBool(AI_CONFIG_IMPORT_NO_SKELETON_MESHES, true);
    const aiScene* scene = importer.ReadFile(name, 0);
    progress.report(1); // Assimp takes a cancellation for a failure.
    if (!scene || !scene->mRootNode) {
        throw Error(
            Tr::tr("It cannot be read as a model: %1")
                .arg(
                    QString(importer.GetErrorString()).replace(name.c_str(), QFileInfo(path).fileName()).simplified()));
    }
    // Triangulating trusts the indices.
    for (const aiMesh* mesh : std::span(scene->mMeshes, scene->mNumMeshes)) {
        for (const aiFace& face : std::span(mesh->mFaces, mesh->mFaces ? mesh->mNumFaces : 0)) {
            if (std::any_of(face.mIndices, face.mIndices + face.mNumIndices,
                            [&](u32 index) { return !mesh->mVertices || index >= mesh->mNumVertices; })) {
                throw Error(
                    Tr::tr("A face of '%1' names a vertex that does not exist.").arg(modelText(mesh->mName.C_Str())));
            }
        }
    }
    if (!importer.ApplyPostProcessing(aiProcess_Triangulate | aiProcess_GlobalScale)) {
        throw Error(Tr::tr("It cannot be read as a model: %1").arg(importer.GetErrorString()));
    }
    file.scene.reset(importer.GetOrphanedScene());
    aiString generator;
    file.fromBlender |= file.scene->mMetaData && file.scene->mMetaData->Get(AI_METADATA_SOURCE_GENERATOR, generator) &&
                        QByteArrayView(generator.C_Str()).contains("Blender");
    return file;
}

} // namespace psy
