#pragma once

#include <QByteArray>
#include <QString>

/// The Lua of resources/lua/runtime_*.lua, which is the same in every mod. All mods overlay one tree of files and share
/// their globals, so each name ends in a hash of the text, and another version's cannot be taken for it.
namespace psy {

struct ScriptClass {
    /// Such as "Hi.Hills". Its last part is the global function that `text` defines.
    QString name;
    QByteArray text;

    QString function() const { return name.section('.', -1); }
    /// In the mod.
    QString path() const { return "Scripts/" + QString(name).replace('.', '/') + ".lua"; }
};

/// What a level's rules derive from.
const ScriptClass& rulesRuntime();
/// The class of the entity that stands for a mesh.
const ScriptClass& actorRuntime();

} // namespace psy
