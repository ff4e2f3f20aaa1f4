#include "core/base/files.h"
#include "core/lighting/bake_cache.h"
#include "core/mod/game_build.h"
#include "core/project/level_file.h"
#include "core/project/open_level.h"
#include "tests/core/lightmaps/lit_places.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QTemporaryDir>
#include <thread>

namespace psy::test {

class BakeCacheTest : public QObject {
    Q_OBJECT

    static LitPlace smallPlace() {
        LitPlace place;
        place.lighting.sunStrength = place.lighting.skyStrength = 1;
        place.lighting.texelsPerMetre = 6;
        place.box({-300, -20, -300}, {300, 0, 300}, place.striped({{200, 40, 0, 255}, {0, 90, 200, 255}}));
        place.box({0, 0, 0}, {150, 200, 90});
        place.box({-90, 0, 0}, {-50, 40, 40});
        place.lamp({-100, 100, -100}, {});
        return place;
    }
    /// All that the game would get.
    static QByteArray builtBytes(Level level, const LightBake& bake) {
        applyBake(level, bake);
        QByteArray bytes = bytesOf(level);
        for (const LevelTexture& texture : *level.textures) {
            bytes += writeDds(texture.image->frames.front());
        }
        return bytes;
    }
    static QStringList filesIn(const QTemporaryDir& folder) { return QDir(folder.path()).entryList(QDir::Files); }

private Q_SLOTS:
    void aKeptBakeGivesTheSameBytes() {
        for (const Lighting::Kind kind : {Lighting::Kind::Lightmap, Lighting::Kind::Vertex}) {
            const QTemporaryDir folder;
            const BakeCache cache(folder.path(), 1 << 24);
            LitPlace place = smallPlace();
            place.lighting.kind = kind;
            const Level level = place.finished();
            QVERIFY(!cache.load(level));
            const LightBake bake = bakeLight(level);
            cache.store(level, bake);
            QVERIFY(cache.load(level).value().isOf(level));
            QVERIFY(builtBytes(level, cache.load(level).value()) == builtBytes(level, bake));
        }
    }

    void oneThreadGivesTheSameBytesAsAll() {
        const Level level = smallPlace().finished();
        // While an outer loop holds every core, the loops inside it get no helper.
        std::atomic<bool> isDone = false;
        QByteArray alone;
        parallelFor(std::thread::hardware_concurrency() + 1, [&](std::size_t index) {
            if (index == 0) {
                alone = builtBytes(level, bakeLight(level));
                isDone = true;
                isDone.notify_all();
            }
            isDone.wait(false);
        });
        QVERIFY(alone == builtBytes(level, bakeLight(level)));
    }

    void itIsFoundAfterReopening() {
        const QTemporaryDir folder;
        const BakeCache cache(folder.filePath("bakes"), 1 << 24);
        LitPlace place = smallPlace();
        place.striped({{1, 2, 3, 255}});
        place.level.erase(std::array{place.box({0, 0, 0}, {9, 9, 9})});
        const NodeId domain = place.level.add(rootNode, {.record = plb::DomainBody{.name = QString("cellar")}});
        addShape(place.level, domain, {}, {});
        place.box({200, 0, 0}, {250, 300, 50}, {}, 33);
        const Level level = place.finished();
        cache.store(level, bakeLight(level));
        saveLevelFile(level, folder.filePath("place.plb"));
        Notes notes;
        const Level reopened = openLevel(folder.filePath("place.plb"), nullptr, notes);
        QVERIFY(builtBytes(reopened, cache.load(reopened).value()) == builtBytes(reopened, bakeLight(reopened)));
    }

    void whateverChangesTheResultIsNotFound() {
        const QTemporaryDir folder;
        const BakeCache cache(folder.path(), 1 << 24);
        const LitPlace place = smallPlace();
        const LightBake bake = bakeLight(place.finished());
        cache.store(place.finished(), bake);
        const NodeId floor = nodeNamed(place.level, "box"), lamp = nodesOfKind(place.level, NodeKind::Light).front();
        const std::vector<std::function<void(LitPlace&)>> changes{
            [](LitPlace& it) { it.lighting.texelsPerMetre = 7; },
            [](LitPlace& it) { it.lighting.propSize = 10; },
            [](LitPlace& it) { it.lighting.bounces = 1; },
            [](LitPlace& it) { it.lighting.sunSizeDegrees = 5; },
            [](LitPlace& it) { it.lighting.kind = Lighting::Kind::Vertex; },
            [&](LitPlace& it) { it.level.edit(lamp).components.set(LampSettings{.radius = 50}); },
            [&](LitPlace& it) { it.level.edit(floor).components.set(MeshLighting{.densityScale = 2}); },
            [&](LitPlace& it) { it.level.edit(floor).mesh()->fragments[0].edit().uvScale *= 2; },
            [&](LitPlace& it) { it.level.edit(floor).mesh()->fragments[0].edit().lod = 1; },
            [](LitPlace& it) {
                const u32 mirrored = it.striped({{0, 90, 200, 255}, {200, 40, 0, 255}}).textures[0];
                it.level.textures.edit()[0].image = (*it.level.textures)[mirrored].image;
                it.level.textures.edit().pop_back();
            }};
        for (std::size_t index = 0; index < changes.size(); ++index) {
            LitPlace changed = place;
            changes[index](changed);
            QVERIFY2(!cache.load(changed.finished()) && !bake.isOf(changed.finished()), QByteArray::number(index));
        }
    }

    void aDamagedFileIsNotUsed() {
        const QTemporaryDir folder;
        const BakeCache cache(folder.path(), 1 << 24);
        const Level level = smallPlace().finished();
        const LightBake bake = bakeLight(level);
        cache.store(level, bake);
        const QString path = folder.filePath(filesIn(folder).front());
        const QByteArray whole = readFile(path);
        QByteArray changed = whole;
        changed[whole.size() / 2] ^= 1;
        for (const QByteArray& bytes : {QByteArray(), whole.left(5), whole.chopped(1), changed}) {
            writeFile(path, bytes);
            QVERIFY(!cache.load(level));
        }
        cache.store(level, bake);
        QVERIFY(cache.load(level));

        const BakeCache underAFile(path + "/bakes", 1 << 24);
        underAFile.store(level, bake);
        QVERIFY(!underAFile.load(level));
    }

    void theLeastUsedMakeRoom() {
        const QTemporaryDir folder;
        LitPlace place = smallPlace();
        std::vector<Level> levels;
        for (const float height : {30.0F, 40.0F, 50.0F}) {
            place.lighting.sunHeightDegrees = height;
            levels.push_back(place.finished());
        }
        BakeCache(folder.path(), 1 << 24).store(levels[0], bakeLight(levels[0]));
        const BakeCache cache(folder.path(), QFileInfo(folder.filePath(filesIn(folder).front())).size() * 5 / 2);
        cache.store(levels[1], bakeLight(levels[1]));
        for (const QString& name : filesIn(folder)) {
            QFile file(folder.filePath(name));
            QVERIFY(file.open(QIODevice::Append));
            QVERIFY(file.setFileTime(QDateTime::currentDateTimeUtc().addDays(-1), QFileDevice::FileModificationTime));
        }
        QVERIFY(cache.load(levels[0]));
        cache.store(levels[2], bakeLight(levels[2]));
        QVERIFY(cache.load(levels[0]) && !cache.load(levels[1]) && cache.load(levels[2]));
    }

    void aDraftIsCloseButNeverFinal() {
        const Level level = smallPlace().finished();
        const LightBake draft = draftLight(level);
        QVERIFY(draft.isDraft() && !draft.isOf(level));
        PSY_COMPARE_NEAR(BakedLevel(level, draft).lightFrom({200, 1, -200}),
                         BakedLevel(level).lightFrom({200, 1, -200}), 0.15);
    }

    void theBuildIsSoundAndBuildingAgainChangesNothing() {
        Notes notes;
        const Level built = buildForGame(smallPlace().finished(), {}, notes);
        QCOMPARE(faultsIn(plbcheck(built)), "");
        QVERIFY(bytesOf(buildForGame(built, {}, notes)) == bytesOf(built));
    }
};

PSY_TEST_SUITE(BakeCacheTest)

} // namespace psy::test

#include "bake_cache_test.moc"
