#include "core/project/new_level.h"

#include "core/author/place_edits.h"
#include "core/author/shape_edits.h"
#include "core/author/uv_mapping.h"
#include "core/level/identity.h"
#include "core/level/settle.h"
#include "core/level/structure_edits.h"
#include "core/level/texture_edits.h"
#include "core/lighting/bake_settings.h"
#include "core/texture/texture.h"

namespace psy {
namespace {

Image checkImage() {
    constexpr int side = 256;
    constexpr int metre = static_cast<int>(side * unitsPerMetre / unitsPerRepeat);
    static constexpr std::array<std::string_view, 5> label{" #       ", "##  #### ", " #  # # #", " #  # # #",
                                                           "### # # #"};
    Image image{side, side, {}};
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const auto row = static_cast<std::size_t>(y / 2 - 3);
            const auto column = static_cast<std::size_t>(x / 2 - 3);
            int grey = (x / metre + y / metre) % 2 == 0 ? 176 : 200;
            if (row < label.size() && column < label[row].size() && label[row][column] == '#') {
                grey = 250;
            } else if (x % (metre / 4) == 0 || y % (metre / 4) == 0) {
                grey -= x % metre == 0 || y % metre == 0 ? 40 : 14;
            }
            const auto value = static_cast<u8>(grey);
            image.pixels.push_back({value, value, value, 255});
        }
    }
    return image;
}

} // namespace

Level newLevel(const Conventions& conventions) {
    Level level;
    level.conventions = conventions;
    const Level empty = level;
    const Shape floor{.min = {-1500, -50, -1500}, .max = {1500, 0, 1500}};
    renameNode(level, addShape(level, rootNode, floor, checkMaterial(level)), "floor");
    // He faces away from the opening view, towards where the user will build.
    const Affine start = composeTransform(Vec3::Zero(), {0, pi, 0}, Vec3::Ones());
    renameNode(level, addEntity(level, rootNode, playerStartClass, start), "start");
    level.components.set(newIdentity());
    level.components.set(Lighting{.enabled = true});
    settle(empty, level);
    return level;
}

plb::Material checkMaterial(Level& level) {
    static const Texture check = makeTexture(checkImage());
    plb::Material material;
    material.textures = {addNewTexture(level, "check", check)};
    return material;
}

} // namespace psy
