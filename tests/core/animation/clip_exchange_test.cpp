#include "core/animation/serializer.h"
#include "core/base/files.h"
#include "core/exchange/gltf_export.h"
#include "core/exchange/import.h"
#include "core/exchange/raz_model.h"
#include "core/level/clip_fitting.h"
#include "core/level/queries.h"
#include "core/logic/rule_kinds.h"
#include "core/mod/mod_export.h"
#include "core/project/open_level.h"
#include "tests/support/fixtures.h"
#include "tests/support/models.h"
#include "tests/support/packs.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTemporaryDir>

namespace psy::test {

/// Clips to and from glTF and FBX. tests/tools/blender_rig.py made the rig, and noted its poses in Blender.
class ClipExchangeTest : public QObject {
    Q_OBJECT

    QString pathOf(const QString& name) const { return m_folder->filePath(name); }
    Level opened(const QString& path) { return openLevel(path, nullptr, m_notes); }
    QString convert(const QString& in, const QString& out, const QStringList& options = {}) const {
        const QStringList game = options.contains("--game") ? QStringList() : QStringList{"--game", "none"};
        return runCli(QStringList{"convert", in, pathOf(out)} + options + game).errors;
    }

    static Clip clipNamed(const Level& level, const QString& name) {
        const std::vector<OwnClip>& clips = ownClips(level).list;
        return clips
            .at(std::ranges::find(clips, name, [](const OwnClip& clip) { return clipName(clip.path); }) - clips.begin())
            .clip();
    }

    struct Posed {
        QMap<QString, Vec3> joints;
        std::vector<Vec3> skin;
    };
    static Posed posed(const Level& level, const QString& name, int frame) {
        const Clip clip = clipNamed(level, name);
        const ClipFitter::Fit fit = ClipFitter(level).bestFor(clip).value();
        const Rig rig(level[fit.mesh].mesh()->skeletons);
        RigPose pose = rig.bindPose();
        clip.applyTo(pose, fit.binding, static_cast<float>(frame) / 30, false);
        const Affine world = worldTransform(level, fit.mesh);
        Posed found;
        for (std::size_t joint = 0; joint < pose.size(); ++joint) {
            found.joints[rig.joints()[joint].name] = world * rig.worlds(pose)[joint].translation();
        }
        for (const auto& fragment : level[fit.mesh].mesh()->fragments) {
            const Geometry geometry = unpackFragment(*fragment);
            for (std::size_t vertex = 0; vertex < geometry.positions.size(); ++vertex) {
                const auto& [joints, weights] = geometry.influences.at(vertex);
                const int joint = rig.indexOfId(joints[weights[1] > weights[0] ? 1 : 0]);
                found.skin.push_back(world * rig.skinMatrices(pose).at(joint) * geometry.positions[vertex]);
            }
        }
        return found;
    }

    /// The clips in which a joint or a vertex is further than half a unit from where Blender has it.
    static QString strayClips(const Level& level) {
        const QJsonObject truth = QJsonDocument::fromJson(readFile(dataPath("blender/rig.json"))).object();
        const auto pointOf = [](const QJsonValue& json) {
            return Eigen::Vector3d(json[0].toDouble(), json[1].toDouble(), json[2].toDouble()).cast<float>().eval();
        };
        QStringList strays;
        for (const auto& [action, name] :
             {std::pair("Walk", "Walk"), {"../Wavé: 1?", "__Wave_ 1_"}, {"Grow", "Grow"}, {"con", "_con"}}) {
            float worst = truth[action].toArray().isEmpty() ? 1e9F : 0;
            for (const QJsonValue wanted : truth[action].toArray()) {
                const Posed found = posed(level, name, wanted[u"frame"].toInt());
                for (const QString& joint : wanted[u"joints"].toObject().keys()) {
                    const Vec3 place = found.joints.value(joint, Vec3::Constant(1e9F));
                    worst = std::max(worst, (place - pointOf(wanted[u"joints"][joint])).norm());
                }
                // That one shears the hand, which a JAN cannot.
                for (const QJsonValue vertex :
                     QLatin1StringView(action) == "con" ? QJsonArray() : wanted[u"skin"].toArray()) {
                    const auto distance = [&](const Vec3& point) { return (point - pointOf(vertex)).norm(); };
                    worst = std::max(worst, distance(std::ranges::min(found.skin, {}, distance)));
                }
            }
            if (!(worst < 0.5F)) {
                strays.append(QString("%1 by %2").arg(name).arg(worst));
            }
        }
        return strays.join(", ");
    }

    struct Curve {
        const char* name;
        std::vector<float> times, values;
        const char* interpolation = "LINEAR";
    };
    /// A skin on a root and joints 1 m above it. Each curve is a clip that moves the root.
    QString smallRig(const std::vector<Curve>& curves, int jointCount = 2, const QString& prefix = "bone") const {
        ForeignGltf file;
        gltf::Writer& writer = file.writer();
        const auto numbers = [&](const std::vector<float>& values, int width) {
            gltf::Stream stream =
                gltf::streamOf(std::span(values), gltf::Float, QLatin1StringView(width == 1 ? "SCALAR" : "VEC3"));
            stream.accessor["count"] = static_cast<int>(values.size()) / width;
            stream.stride = gltf::Stream::matrices;
            return writer.addAccessor(std::move(stream));
        };
        QJsonArray joints, others;
        for (int joint = 1; joint < jointCount; ++joint) {
            others.append(file.addNode(prefix + QString::number(joint), {{"translation", QJsonArray{0, 1, 0}}}));
        }
        const int root = file.addNode(prefix + '0', {{"children", others}});
        (joints = others).prepend(root);
        Geometry box = boxGeometry({Vec3::Zero(), Vec3::Constant(50)});
        box.influences.resize(box.positions.size());
        const QJsonObject primitive =
            addPrimitive(writer, gltf::primitiveOf(box, {{0, 0}}), writer.add("materials", {}));
        file.addNode("body", {{"mesh", writer.add("meshes", {{"primitives", QJsonArray{primitive}}})},
                              {"skin", writer.add("skins", {{"joints", joints}})}});
        for (const Curve& curve : curves) {
            const QJsonObject sampler{{"input", numbers(curve.times, 1)},
                                      {"output", numbers(curve.values, 3)},
                                      {"interpolation", curve.interpolation}};
            const QJsonObject channel{{"sampler", 0}, {"target", QJsonObject{{"node", root}, {"path", "translation"}}}};
            writer.add("animations",
                       {{"name", curve.name}, {"samplers", QJsonArray{sampler}}, {"channels", QJsonArray{channel}}});
        }
        return file.save(pathOf(prefix + ".glb"));
    }
    static Curve slide(const char* name, float metres = 1) { return {name, {0, 1}, {0, 0, 0, metres, 0, 0}}; }

    std::optional<QTemporaryDir> m_folder;
    Notes m_notes;

private Q_SLOTS:
    void init() {
        m_folder.emplace();
        m_notes.clear();
    }

    void clipsFromBlenderGoToJanAndBack_data() {
        QTest::addColumn<QString>("model");
        QTest::addColumn<QStringList>("options");
        QTest::newRow("glTF") << "rig.glb" << QStringList();
        QTest::newRow("FBX") << "rig.fbx" << QStringList();
        QTest::newRow("glTF with its transforms") << "rig.glb" << QStringList("--keep-transforms");
    }
    void clipsFromBlenderGoToJanAndBack() {
        QFETCH(QString, model);
        QFETCH(QStringList, options);
        QCOMPARE(convert(dataPath("blender/" + model), "hero.plb", options), "");
        QStringList check{"check"};
        for (const QString& name : filesUnder(pathOf("Anims/hero")).keys()) {
            check.append(pathOf("Anims/hero/" + name));
        }
        QCOMPARE(check.filter(".jan").size(), 4);
        QCOMPARE(runTool("janref.py", check).status, 0);
        QCOMPARE(strayClips(opened(pathOf("hero.plb"))), "");
        QCOMPARE(convert(pathOf("hero.plb"), "back.glb"), "");
        QCOMPARE(strayClips(opened(pathOf("back.glb"))), "");
    }

    void shapeKeysGoToPbaAndBack() {
        exportGltf(opened(dataPath("blender/rig.glb")), pathOf("back.gltf"), m_notes);
        const Level back = opened(pathOf("back.gltf"));
        const Clip walk = clipNamed(back, "Walk");
        QCOMPARE(walk.shapes().size(), 1U);
        for (const auto& [share, weight] : {std::pair(0.0F, 0.0F), {0.25F, 0.15625F}, {0.5F, 0.5F}, {1.0F, 1.0F}}) {
            QVERIFY(std::abs(walk.shapeWeight("Smile", share * 0.4F, false).value() - weight) < 0.01F);
        }
        QVERIFY(clipNamed(back, "Grow").shapes().empty());
        QVERIFY2(m_notes.filter("skin may bend").join("").endsWith(": 'con'."), qPrintable(m_notes.join('\n')));
    }

    void clipsOfAnotherFileFitAnExistingSkeleton() {
        for (const auto& [rig, model] :
             {std::pair("rig.glb", "rig.fbx"), {"rig.fbx", "rig.glb"}, {"rig.glb", "rig_bare.fbx"}}) {
            Level level = opened(dataPath("blender/") + rig);
            OwnClips clips = importClips(dataPath("blender/") + model, level, rootNode, {}, m_notes);
            QVERIFY(clips.find(clipFolder(QFileInfo(model).completeBaseName()) + "Grow.jan"));
            // The bare armature has no other, so the rig's own follow.
            std::ranges::copy(ownClips(level).list, std::back_inserter(clips.list));
            level.components.set(clips);
            QCOMPARE(strayClips(level), "");
        }
    }

    void theModsModelMovesAsTheMeshDid() {
        Level level = opened(dataPath("blender/rig.glb"));
        Action play = newAction(Verb::PlayClip, {nodeNamed(level, "Armature")});
        play.text = "Anims/rig/Grow.jan";
        addRule(level, rootNode, {.actions = {play}});
        installSampleGame(pathOf("game"));
        const QDir mod(exportMod(level, Game(pathOf("game")), {.name = "Hills", .insist = true}).folder);
        const Level scene = opened(mod.filePath("Levels/Hills.plb"));
        Level model = opened(mod.filePath("Levels/Hills/Actors/actor1.plb"));
        const Affine place = worldTransform(scene, nodeNamed(scene, "Armature", NodeKind::Entity));
        model.components.set(OwnClips{{{play.text, readClipFiles(mod.filePath(play.text))}}});
        PSY_COMPARE_NEAR(place * posed(model, "Grow", 12).joints["hand.L"], posed(level, "Grow", 12).joints["hand.L"],
                         0.1);
    }

    void eachKindOfCurveIsSampled() {
        const Level level =
            opened(smallRig({slide("line", 3),
                             {"step", {0, 0.5F, 1}, {0, 0, 0, 1, 0, 0, 2, 0, 0}, "STEP"},
                             {"cubic", {0, 2}, {0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0}, "CUBICSPLINE"},
                             {"pose", {0}, {0, 0, 2}}}));
        PSY_COMPARE_NEAR(posed(level, "line", 10).joints["bone1"], Vec3(100, 100, 0), 0.01);
        PSY_COMPARE_NEAR(posed(level, "step", 14).joints["bone1"], Vec3(0, 100, 0), 0.01);
        PSY_COMPARE_NEAR(posed(level, "step", 15).joints["bone1"], Vec3(100, 100, 0), 0.01);
        // Half way, Hermite's curve has half the end's value, and an eighth of the first slope times the 2 seconds.
        PSY_COMPARE_NEAR(posed(level, "cubic", 30).joints["bone1"], Vec3(75, 100, 0), 0.01);
        PSY_COMPARE_NEAR(posed(level, "pose", 1).joints["bone1"], Vec3(0, 100, 200), 0.01);
        QCOMPARE(clipNamed(level, "cubic").seconds(), 2);
    }

    void aBadClipIsNamedAndTheOthersAreKept() {
        const float nan = std::numeric_limits<float>::quiet_NaN();
        const Level level = opened(smallRig({{"backwards", {1, 0}, {0, 0, 0, 1, 0, 0}},
                                             {"short", {0, 1}, {0, 0, 0}},
                                             {"nan", {0, 1}, {0, 0, 0, nan, 0, 0}},
                                             {"endless", {0, 1e30F}, {0, 0, 0, 1, 0, 0}},
                                             slide("huge", 3e38F),
                                             slide("good")}));
        QCOMPARE(ownClips(level).list.size(), 1U);
        QCOMPARE(ownClips(level).list[0].path, "Anims/bone/good.jan");
        for (const auto& [name, cause] : {std::pair("backwards", "go backwards"),
                                          {"short", "one value for each"},
                                          {"nan", "not a number"},
                                          {"endless", "36 minutes"},
                                          {"huge", "left out"}}) {
            QVERIFY2(m_notes.filter(name).filter(cause).size() == 1, qPrintable(m_notes.join('\n')));
        }
        QCOMPARE(ownClips(opened(smallRig({slide("full")}, 255))).list.size(), 1U);
        QVERIFY(ownClips(opened(smallRig({slide("crowded")}, 256))).list.empty());
        QVERIFY2(m_notes.filter("crowded").filter("255").size() == 1, qPrintable(m_notes.join('\n')));
    }

    void namesStayInTheFolderAndApart() {
        const QString model = smallRig({slide("../../up", 1), slide("C:\\x\\y", 2), slide("Walk", 3), slide("walk", 4),
                                        slide("", 5), slide("NUL", 6), slide("..", 7), slide("歩く", 8)});
        QDir().mkpath(pathOf("a/b"));
        QCOMPARE(convert(model, "a/b/My.hero.plb"), "");
        const QMap<QString, QByteArray> clips = filesUnder(pathOf("a/b/Anims/My.hero"));
        QCOMPARE(filesUnder(m_folder->path()).size(), clips.size() + 2);
        QCOMPARE(clips.keys().join(' '),
                 "C_x_y.jan Walk.jan _.jan _NUL.jan ____up.jan bone.jan u6B69u304F.jan walk_2.jan");
        QCOMPARE(QSet(clips.begin(), clips.end()).size(), 8);
    }

    void animAddsAClipFromDiskOrTheGameOrSaysWhyNot() {
        QCOMPARE(convert(smallRig({slide("Far", 5)}), "other.plb"), "");
        QCOMPARE(convert(smallRig({slide("Kick")}, 2, "leg"), "leg.plb"), "");
        QCOMPARE(convert(smallRig({slide("Near")}), "hero.plb"), "");
        installSampleGame(pathOf("game"));
        runTool("jan_cases.py",
                {"package", pathOf("game/PsychonautsData2.pkg"), "../Anims/other/Far.jan=anims/x/theirs.jan"});
        QCOMPARE(convert(pathOf("hero.plb"), "out.glb",
                         {"--anim", "Anims\\X\\theirs.JAN", "--anim", pathOf("Anims/other/Far.jan"), "--game",
                          pathOf("game")}),
                 "");
        const Level level = opened(pathOf("out.glb"));
        for (const auto& [name, x] : {std::pair("Near", 100.0F), {"Far", 500.0F}, {"theirs", 500.0F}}) {
            PSY_COMPARE_NEAR(posed(level, name, 30).joints["bone0"], Vec3(x, 0, 0), 0.01);
        }

        writeFile(pathOf("cut.jan"), readFile(pathOf("Anims/other/Far.jan")).left(40));
        for (const auto& [clip, cause] : {std::pair("Anims/leg/Kick.jan", "fits no skeleton"),
                                          {"leg.glb", "matched by name"},
                                          {"cut.jan", "more than the file can hold"},
                                          {"none.jan", "no such clip"},
                                          {"leg.plb", "A clip is a"}}) {
            const QString error = convert(pathOf("hero.plb"), "never.glb", {"--anim", pathOf(clip)});
            QVERIFY2(error.contains(cause) && error.contains(QDir::toNativeSeparators(pathOf(clip))),
                     qPrintable(error));
        }
        QVERIFY(!QFileInfo::exists(pathOf("never.glb")));
    }

    void clipsAreWrittenAsTheInstallsAre() {
        installSampleGame(pathOf("game"));
        runTool("jan_cases.py", {"habits", pathOf("game/PsychonautsData2.pkg"), "order=RST", "past=1", "tag=NAJP",
                                 "flags=16", "mode=3", "rotation=1"});
        QCOMPARE(convert(dataPath("blender/rig.glb"), "hero.plb", {"--game", pathOf("game")}), "");
        const QByteArray bytes = readFile(pathOf("Anims/hero/Walk.jan"));
        QCOMPARE(bytes.left(18), "NAJP" + QByteArray::fromHex("c9000000 1000 0d00 03 05 050505 00"));
        const std::vector<JanChannel> channels = readJan(bytes).root.channels;
        QCOMPARE((QList{channels.at(0).type, channels.at(1).type, channels.at(2).type}), (QList<u16>{1, 2, 0}));
        QCOMPARE(strayClips(opened(pathOf("hero.plb"))), "");
    }

    void razIsTheModelThatHisStandingClipFits() {
        QCOMPARE(convert(smallRig({slide("Kick")}, 2, "leg"), "leg.plb"), "");
        QCOMPARE(convert(smallRig({slide("Stand")}), "raz.plb"), "");
        installPack(pathOf("game"), "common",
                    StoredPack{.models = {{"Characters\\DartNew.plb", readFile(pathOf("leg.plb"))},
                                          {"Characters\\DartNewRig.plb", readFile(pathOf("raz.plb"))}}}
                        .bytes());
        QVERIFY(errorFrom([&] { findRazModel(Game(pathOf("game")), {}); }).contains("Raz's model was not found"));
        runTool("jan_cases.py", {"package", pathOf("game/PsychonautsData2.pkg"),
                                 "../Anims/raz/Stand.jan=anims/dartnew/standstill.jan"});
        Level raz = findRazModel(Game(pathOf("game")), {}).second;
        raz.components.set(importClips(smallRig({slide("Dash", 4)}, 2, "mixamorig:Bone"), raz, rootNode, {}, m_notes));
        PSY_COMPARE_NEAR(posed(raz, "Dash", 15).joints["bone1"], Vec3(200, 100, 0), 0.01);
    }
};

PSY_TEST_SUITE(ClipExchangeTest)

} // namespace psy::test

#include "clip_exchange_test.moc"
