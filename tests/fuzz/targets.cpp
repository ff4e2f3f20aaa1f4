#include "tests/fuzz/targets.h"

#include "core/author/cutting/cutters.h"
#include "core/author/edit_vars.h"
#include "core/author/mesh_draft.h"
#include "core/author/note.h"
#include "core/author/painting/vertex_paint.h"
#include "core/author/prefabs/array_edits.h"
#include "core/author/prefabs/overrides.h"
#include "core/author/prefabs/prefab_edits.h"
#include "core/author/shape_edits.h"
#include "core/author/terrain/editing/terrain_edits.h"
#include "core/base/error.h"
#include "core/base/files.h"
#include "core/check/check.h"
#include "core/collision/collision_world.h"
#include "core/exchange/assimp/fbx_objects.h"
#include "core/exchange/assimp/text_models.h"
#include "core/exchange/gltf/gltf_reader.h"
#include "core/exchange/model/assembly.h"
#include "core/install/pack.h"
#include "core/level/collision_edits.h"
#include "core/level/queries.h"
#include "core/level/scene_conversion.h"
#include "core/level/settle.h"
#include "core/level/transform_edits.h"
#include "core/logic/lua/lua4.h"
#include "core/logic/lua/machine.h"
#include "core/mesh/terrain/sculpting.h"
#include "core/mod/game_build.h"
#include "core/octree/inference.h"
#include "core/plb/serializer.h"
#include "core/project/new_level.h"
#include "core/project/side_file.h"
#include "render/draw_list.h"
#include "tests/fuzz/animation_targets.h"
#include "tests/support/fixtures.h"
#include "tests/support/packs.h"

namespace psy::test {
namespace {

/// Every kind of record, without the bulk that would slow each run.
QByteArray slimScene(const char* sample) {
    plb::Scene scene = sceneFromLevel(sampleLevel(sample));
    Level small;
    const plb::MeshBody& ground = *small[addMesh(small, "ground", terrainGeometry(4))].mesh();
    scene.root.meshes[0].fragments = ground.fragments;
    scene.root.meshes[0].collision = ground.collision;
    scene.visibility =
        plb::Visibility{(*ground.collision)->octree, std::vector<u32>((*ground.collision)->octree.leafCount, 5)};
    scene.root.meshes[0].lights.back().flags = 0;
    return plb::write(scene);
}

QList<QByteArray> sceneSeeds() {
    Level terrain;
    addMesh(terrain, "terrain", terrainGeometry(5));
    return {slimScene("every_field_317"), slimScene("every_field_319"), bytesOf(sampleLevel("platform")),
            bytesOf(terrain)};
}

void parseScene(const QByteArray& bytes) {
    const plb::Inspection inspection = plb::inspect(bytes);
    promise(inspection.bytesRead <= bytes.size(), "the inspector stays inside the file");
    promise(bytesOf(levelFromScene(plb::read(bytes))) == bytes, "a PLB that parses writes back the same bytes");
}

void useScene(const QByteArray& bytes) {
    Level level = levelFromScene(plb::read(bytes));
    level.conventions = levelConventions(level);

    const PlacedScene placed(level);
    const Box3 playable = placed.playableBounds();
    const Camera camera{.pivot = playable.isEmpty() ? Vec3::Zero() : playable.center().eval(),
                        .halfHeight = 5000,
                        .sceneBounds = placed.reach()};
    for (const DrawItem& item : DrawSource(placed).collect(camera, {.lod = ViewOptions::lodByDistance})) {
        for (const u16 index : drawnIndices(**item.fragment)) {
            promise(index < (*item.fragment)->vertices.size(), "only valid indices reach the GPU");
        }
        unpackFragment(**item.fragment);
    }

    CollisionWorld world(level);
    world.castRay({{310, 900, 290}, Vec3(0.1F, -1, 0.2F).normalized()});
    world.touchSphere({200, 0, 200}, 150);

    const Level before = level;
    fixProblems(level, checkLevel(level));
    settle(before, level);
    Notes notes;
    plb::read(bytesOf(buildForGame(level, {}, notes)));
}

void decodeSome(const Texture& texture) {
    for (const Texture::Frame& frame : texture.frames) {
        decodeFrame(frame, frame.mipCount - 1);
        const Image image = decodeFrame(frame);
        promise(std::ssize(image.pixels) == qint64{image.width} * image.height, "an image has all its pixels");
        writeDds(frame);
    }
}

void parsePack(const QByteArray& bytes) {
    const PackIndex index = indexPack(bytes);
    const auto slice = [&](ByteSpan span) {
        promise(span.offset >= 0 && span.size >= 0 && span.offset + span.size <= bytes.size(),
                "a span lies inside the pack");
        return bytes.sliced(span.offset, span.size);
    };
    for (const PackTexture& entry : index.textures) {
        Texture texture = entry.shape;
        for (std::size_t frame = 0; frame < texture.frames.size(); ++frame) {
            texture.frames[frame].pixels = slice(entry.pixels.at(frame));
        }
        decodeSome(texture);
    }
    for (const PackModel& model : index.models) {
        slice(model.span);
    }
    splitTail(slice(index.tail), "level");
}

QList<QByteArray> packSeeds() {
    QList<QByteArray> seeds;
    for (const bool isDiscRelease : {false, true}) {
        seeds.append(readFile(
            dataPath(QString(isDiscRelease ? "game_2005" : "game") + "/WorkResource/PCLevelPackFiles/common.ppf")));
        seeds.append(StoredPack{
            {{"a"}, {"b", 9, 0, 4, 4, 1, QByteArray(8, 7)}}, {}, bytesOf(sampleLevel("platform")), isDiscRelease}
                         .bytes());
    }
    return seeds;
}

QList<QByteArray> ddsSeeds() {
    QList<QByteArray> seeds{writeDds({PixelFormat::Bgra8, 2, 2, 1, 1, {}, QByteArray(16, 9)}),
                            writeDds({PixelFormat::R5G6B5, 2, 1, 1, 6, {}, QByteArray(24, 9)})};
    for (const u8 alpha : {255, 100}) {
        seeds.append(writeDds(makeTexture({8, 4, std::vector(32, Rgba{200, 30, 90, alpha})}).frames.front()));
    }
    return seeds;
}

/// A little of everything that keeps its source in the side file.
Level modelledLevel() {
    Level level = newLevel();
    const auto edit = [&](const std::function<void()>& change) {
        const Level before = level;
        change();
        settle(before, level);
    };
    const Dab dab{.centre = {100, 200, 100}, .radius = 300, .falloff = 1};
    HeightField ground({HeightField::tileCells + 3, 3}, {1000, 400});
    raiseGround(ground, dab);
    paintLayer(ground, HeightField(ground), dab, 1);
    NodeId wall = noNode;
    edit([&] {
        addTerrain(level, rootNode, {-400, 100, 0}, ground, {});
        wall = addShape(level, rootNode, {}, {});
        addShape(level, rootNode,
                 {.kind = ShapeKind::Sweep, .sides = 3, .path = {{{900, 0, 0}, {900, 0, 900}, {1800, 0, 900}}}}, {});
    });
    edit([&] { PaintStroke(level, wall, {Vec3::UnitX(), 0.5F}).apply(level, std::array{dab}); });
    edit([&] {
        MeshDraft draft(level[wall]);
        draft.mesh();
        draft.deformers = {{.kind = Deformer::Kind::Taper, .amount = 20}, {.kind = Deformer::Kind::Lean, .amount = 5}};
        draft.store(level.edit(wall));
    });
    edit([&] {
        makeCutter(level, addShape(level, rootNode, {.min = {-30, 50, -150}, .max = {60, 150, 150}}, {}), wall);
    });
    NodeId array = noNode;
    edit([&] {
        const NodeId post = addShape(level, rootNode, {.min = {-900, 0, 0}, .max = {-880, 200, 20}}, {});
        const NodeId prefab = makePrefab(level, std::array{post});
        array = makeArray(level, std::array{prefab}, {.count = 3, .offset = {0, 0, 100}});
    });
    const NodeId item = level[array].children->back();
    setOverride(level, level[item].children->front(), {}, prefabOf(level[item]).prefab);
    return level;
}

/// Has everything that is derived from the side file made again.
void disturb(Level level) {
    const Level before = level;
    for (const NodeId id : nodesOfKind(level, NodeKind::Mesh)) {
        if (isCutter(&level[id])) {
            transformNodes(level, std::array{id}, Affine(Eigen::Translation3f(7, 0, 0)));
        } else if (const Terrain* terrain = terrainOf(level[id])) {
            HeightField ground = terrain->ground;
            raiseGround(ground, Dab());
            setGround(level, id, ground);
        } else {
            PaintStroke(level, id, {Vec3::UnitY()}).apply(level, std::array{Dab{.radius = 1000}});
        }
    }
    for (const NodeId id : nodesOfKind(level, NodeKind::Mesh)) {
        if (const ObjectArray* array = arrayOf(level.find(id)); array && measured(*array).count < 50) {
            setArray(level, id, *array, true);
        }
    }
    settle(before, level);
}

void useSideFile(const QByteArray& bytes) {
    static const Level saved = levelFromScene(sceneFromLevel(modelledLevel()));
    Level level = saved;
    applySideFile(level, parseSideFile(bytes), 0, {});
    promise(bytesOf(level) == bytesOf(saved), "a side file changes no record");
    disturb(level);
    for (const NodeId id : nodesOfKind(level, NodeKind::Mesh)) {
        rebuildCollision(level, std::array{id});
        if (const auto shape = shapeOf(level[id])) {
            setShape(level, id, *shape);
        }
    }
    writeSideFile(level, 0, {});
}

QList<QByteArray> sideFileSeeds() {
    Level level = modelledLevel();
    level.edit(nodesOfKind(level, NodeKind::Mesh).front()).components.set(OctreeSettings{.cubeEdge = 800});
    addNote(level, rootNode, Vec3::Zero(), {"text", {{2}}});
    return {readFile(dataPath("released/project/level.psyedit.json")), writeSideFile(level, 0, {}),
            writeSideFile(level, 1, {})};
}

void parseVariables(const QByteArray& bytes) {
    const QString text = QString::fromLatin1(bytes);
    promise(textOfLuaString(luaString(text)) == text, "any text comes back from its Lua literal");
    luaValueFromTyped(text);
    EditVars variables(text);
    variables.set("added", luaString(text));
    promise(variables.text("added") == text, "a variable that is set can be read");
    for (const EditVars::Variable& variable : variables.variables()) {
        variables.text(variable.name);
    }
    variables.rename("added", "renamed");
    variables.remove("renamed");
}

void parseGltf(const QByteArray& bytes) {
    Report report;
    Model model = readGltfModel(":/none/model.glb", bytes, unitsPerMetre, report);
    plb::read(bytesOf(assembleLevel(std::move(model), {}, report, {}).level));
}

/// What we read of other formats ourselves, before Assimp gets them.
void prepareModel(const QByteArray& bytes) {
    readFbxObjects(bytes);
    for (const char* path : {"a.obj", "a.mtl", "a.stl", "a.ply", "a.dae"}) {
        runFuzzTarget({[path](const QByteArray& text) { preparedForAssimp(path, text); }}, bytes);
    }
}

void runLua(const QByteArray& bytes) {
    compileLua4("a.lua", bytes);
    LuaMachine machine({.steps = 200'000, .bytes = 4 << 20});
    machine.runHost("host.lua", R"(
        game.Yield = coroutine.yield
        function load(text) thread = coroutine.create(compile('a.lua', text)) end
        function step() return coroutine.status(thread) == 'dead' or resume(thread) end)");
    try {
        machine.call("load", {bytes});
    } catch (const LuaError& error) {
        promise(!error.cause.contains("expected") && !error.cause.contains("ambiguous"), "a translation is Lua 5.1");
        throw;
    }
    machine.call("step");
    machine.call("step");
}

QList<QByteArray> luaSeeds() {
    QList<QByteArray> seeds{"--[[ [[ ]] ]] while 1 do if x then break elseif y then else Yield(random(2)) end end"};
    for (const QByteArray& line : readFile(dataPath("lua/results.txt")).split('\n')) {
        if (line.contains(" => ") && !line.startsWith('#')) {
            seeds.append(line.first(line.indexOf(" => ")));
        }
    }
    return seeds;
}

QList<QByteArray> dataFiles(const QStringList& paths) {
    QList<QByteArray> files;
    for (const QString& path : paths) {
        files.append(readFile(dataPath(path)));
    }
    return files;
}

std::map<QString, FuzzTarget> everyFuzzTarget() {
    std::map<QString, FuzzTarget> targets{
        {"plb", {parseScene, sceneSeeds}},
        {"level", {useScene, sceneSeeds}},
        {"ppf", {parsePack, packSeeds}},
        {"dds", {[](const QByteArray& bytes) { decodeSome(readDds(bytes)); }, ddsSeeds}},
        {"side", {useSideFile, sideFileSeeds}},
        {"lua", {runLua, luaSeeds}},
        {"vars",
         {parseVariables,
          [] {
              return QList<QByteArray>{
                  "self.meshName='a\\'b' self.n=-1.5e3 self.t={1,{\"x\"}} -- note\nf(1) self.s=[[long]]"};
          }}},
        {"image",
         {decodeImageFile,
          [] {
              return dataFiles({"faults/rle8.bmp", "faults/noalpha.tga", "faults/dx10_565.dds"});
          }}},
        {"model",
         {prepareModel,
          [] {
              return dataFiles({"faults/hidden.fbx", "faults/hole.dae", "faults/tiled.mtl",
                                "faults/names_with_spaces.obj", "faults/uppercase.stl"});
          }}},
        {"gltf", {parseGltf, [] {
                      return dataFiles({"blender/scene.glb", "faults/inst.gltf", "faults/morph_weight.gltf"});
                  }}}};
    targets.merge(animationFuzzTargets());
    return targets;
}

} // namespace

void promise(bool kept, const char* what) {
    if (!kept) {
        qFatal("Broken promise: %s", what);
    }
}

const std::map<QString, FuzzTarget>& fuzzTargets() {
    static const std::map<QString, FuzzTarget> targets = everyFuzzTarget();
    return targets;
}

bool runFuzzTarget(const FuzzTarget& target, const QByteArray& input) {
    try {
        target.run(input);
        return true;
    } catch (const Error&) {
        return false;
    }
}

} // namespace psy::test
