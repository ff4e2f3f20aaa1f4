#include "core/author/shape_edits.h"
#include "core/level/queries.h"
#include "core/level/settle.h"
#include "core/project/new_level.h"
#include "core/texture/texture.h"
#include "editor/document/selection_edits.h"
#include "tests/bench/bench_window.h"
#include "tests/bench/stopwatch.h"

namespace psy::bench {

Figures timeTexturing(const QString& /*level*/, const QString& /*scratch*/) {
    Level level;
    const plb::Material material = checkMaterial(level);
    for (int box = 0; box < 1000; ++box) {
        const int row = box / 40;
        const Vec3 corner(box % 40 * 300, 0, -300 * row);
        addShape(level, rootNode, {.min = corner, .max = corner + Vec3::Constant(200)}, material);
    }
    const Texture image = makeTexture({256, 256, std::vector<Rgba>(256 * 256, {200, 90, 40, 255})});
    for (int number = 0; number < 3000; ++number) {
        level.textures.edit().push_back(
            {{QString("image_%1.dds").arg(number)}, LevelTexture::Origin::New, std::make_shared<Texture>(image)});
    }
    settle(Level(), level);
    BenchWindow window;
    window.documents().add(level, {}, &window.document());
    window.waitUntilDrawn();
    Document& document = window.document();
    document.select(nodesOfKind(level, NodeKind::Mesh));
    Figures figures;
    figures["Textures: a step of dragging 1,000 unlocked boxes, before its frame"] = median(5, [&](int run) {
        return milliseconds([&] { document.preview(transformSelection(Affine(Eigen::Translation3f(7 + run, 0, 0)))); });
    });
    document.cancelPreview();
    document.select({});
    window.waitUntilDrawn();
    figures["Textures: open the browser on 3,000"] = window.timeShown([&] { window.showPanel("textures"); });
    return figures;
}

} // namespace psy::bench
