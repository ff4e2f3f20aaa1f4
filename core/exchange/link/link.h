#pragma once

#include "core/level/level.h"

/// Staying linked to imported files. The level and each imported node remember how they came in, as components, which
/// tells a change in the file from a change in the editor.
namespace psy {

struct ImportLink {
    FileRef file;
    float scale = 1;
    /// fileStamp when it was last imported.
    QString stamp;
    /// What its nodes know it by.
    QString id;
    /// The keys of all that the file then held. What is not among them is new, and not deleted.
    QStringList objects;
    /// The textures that were mixed from several images, one of which was not to be had.
    QStringList partialTextures;

    void fields(auto&& field) {
        field("file", file);
        field("id", id);
        field("objects", objects);
        field("partialTextures", partialTextures);
        field("scale", scale);
        field("stamp", stamp);
    }
    bool operator==(const ImportLink&) const = default;
};

/// A component of the level.
struct ImportLinks {
    static constexpr const char* key = "links";
    static constexpr bool staysOutOfModels = true;
    std::vector<ImportLink> files;

    /// Takes the place of the one with its id.
    void add(const ImportLink& link);
    void gain(const ImportLinks& other);
    void fields(auto&& field) { field("files", files); }
    bool operator==(const ImportLinks&) const = default;
};

/// A component of the node that holds one copy of an imported model.
struct ImportParent {
    static constexpr const char* key = "importParent";
    static constexpr bool staysOutOfModels = true;
    QString link;

    void fields(auto&& field) { field("link", link); }
    bool operator==(const ImportParent&) const = default;
};

/// Grafts a model that was imported from `path` under one new parent named after that file, and returns the parent. It
/// is an empty mesh, or a domain if the model has entities or domains.
NodeId addModel(Level& level, NodeId near, const Level& model, const QString& path);

/// Empty for a node that was not imported.
QString linkIdOf(const Node& node);
/// The links that some node still has.
std::vector<ImportLink> importLinks(const Level& level);
bool hasChangedOnDisk(const ImportLink& link);

/// Its nodes stay as they are.
void removeLink(Level& level, const QString& id);

} // namespace psy
