#pragma once

#include "core/install/pack.h"
#include "core/logic/playable.h"
#include "tests/support/fixtures.h"

namespace psy::test {

/// A level named Yard for the playtest, built by hand, with scripts written by hand.
struct ScriptedLevel {
    static constexpr const char* file = "Scripts/Ya/Yard.lua";

    /// The floor is at height 0, and reaches that far from the origin.
    explicit ScriptedLevel(float floorReach = 3000) {
        playable.name = "Yard";
        if (floorReach > 0) {
            solid({Vec3(-floorReach, -50, -floorReach), Vec3(floorReach, 0, floorReach)});
        }
        script("");
    }

    void solid(const Box3& box) { addMesh(playable.scene, "solid", boxGeometry(box)); }

    NodeId entity(const QString& name, const QString& scriptClass, const Vec3& position, const QString& variables = {},
                  float yawDegrees = 0) {
        const plb::Entity record{
            {name}, {scriptClass}, plb::String{variables}, position, {0, toRadians(yawDegrees), 0}};
        return playable.sources[name] = playable.scene.add(rootNode, {record});
    }

    void trigger(const QString& name, const Vec3& position, const Box3& extent, float yawDegrees = 0,
                 std::optional<Vec3> planeNormal = {}) {
        plb::Trigger record{.name = {name}, .position = position, .rotation = {0, toRadians(yawDegrees), 0}};
        record.extent = extent;
        if (planeNormal) {
            record.plane = plb::Trigger::Plane{.normal = *planeNormal};
        }
        if (triggerHolder == noNode) {
            triggerHolder = playable.scene.add(rootNode, {plb::MeshBody()});
        }
        playable.scene.add(triggerHolder, {record});
    }
    /// A cube of 200 that stands there.
    void trigger(const QString& name, const Vec3& position) {
        trigger(name, position, {Vec3(-100, 0, -100), Vec3(100, 200, 100)});
    }

    /// The box is in the model's own space. Its meshName is NAME.plb.
    void model(const QString& name, const Box3& box) {
        addMesh(playable.models[sceneKey(name + ".plb")], name, boxGeometry(box));
    }

    /// The methods begin on line 2.
    void scriptClass(const QString& path, const QByteArray& parent, const QByteArray& methods) {
        const QByteArray name = path.section('/', -1).toLatin1();
        playable.scripts["Scripts/" + path + ".lua"].text = "function " + name +
                                                            "(Ob) if not Ob then Ob = CreateObject('" + parent +
                                                            "') end\n" + methods + "\nreturn Ob end\n";
    }
    void script(const QByteArray& methods) { scriptClass("Ya/Yard", "LevelScript", methods); }

    /// The code is the level's state, which runs once from the first frame, and begins on line 3. It has `raz`, `cs`
    /// and `say`, which shows its arguments as one message.
    void run(const QByteArray& code, const QByteArray& methods = {}) {
        script("function Ob:stateMain()\n" + code + "\nself:setState(nil) end\n" + methods + R"(
            function say(...)
                local text = tostring(arg[1])
                for at = 2, arg.n do text = text .. ' ' .. tostring(arg[at]) end
                PrintMessage(text)
            end
            function Ob:onPostBeginLevel()
                %Ob.Parent.onPostBeginLevel(self)
                raz, cs = Global.player, Global.cutsceneScript
                self:setState('Main')
            end)");
    }

    Playable playable;
    NodeId triggerHolder = noNode;
};

} // namespace psy::test
