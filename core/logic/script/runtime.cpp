#include "core/logic/script/runtime.h"

#include "core/base/files.h"
#include "core/base/hash.h"

#include <QByteArrayList>
#include <QRegularExpression>

namespace psy {
namespace {

ScriptClass runtimeClass(const QString& function, const QStringList& parts) {
    static const QRegularExpression global(R"(\b(PsyRuntime|PsyRules|PsyActor)\b)");
    QByteArrayList texts;
    for (const QString& part : parts) {
        texts.append(readFile(":/lua/runtime_" + part + ".lua").replace('\r', ""));
    }
    const QByteArray text = texts.join('\n');
    const QString suffix = '_' + hashText(hashOf(text)).right(8);
    return {"PsyEdit." + function + suffix, QString::fromLatin1(text).replace(global, "\\1" + suffix).toLatin1()};
}

} // namespace

const ScriptClass& rulesRuntime() {
    static const ScriptClass script = runtimeClass("PsyRules", {"rules", "verbs", "poses", "things", "zones", "movers",
                                                                "clips", "takes", "cutscenes", "director"});
    return script;
}

const ScriptClass& actorRuntime() {
    static const ScriptClass script = runtimeClass("PsyActor", {"actor"});
    return script;
}

} // namespace psy
