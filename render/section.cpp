#include "render/section.h"

#include <cmath>
#include <limits>

namespace psy {

Box3 Section::kept() const {
    // Faces often lie at the very numbers that are typed. The box keeps those, and the height takes them away.
    constexpr float slack = 0.05F;
    const Vec3 endless = Vec3::Constant(std::numeric_limits<float>::infinity());
    Box3 left =
        box ? Box3(box->min() - Vec3::Constant(slack), box->max() + Vec3::Constant(slack)) : Box3(-endless, endless);
    if (height) {
        left.max().y() = std::min(left.max().y(), *height - slack);
    }
    return left;
}

std::optional<std::array<float, 2>> Section::spanOf(const Ray& ray) const {
    return raySpanInBox(ray, kept());
}

std::optional<std::array<Vec3, 2>> Section::keptPart(const Vec3& from, const Vec3& to) const {
    if (!cuts()) {
        return std::array{from, to};
    }
    const Ray along(from, to - from);
    const auto span = spanOf(along);
    if (!span || (*span)[0] > 1) {
        return {};
    }
    return std::array<Vec3, 2>{along.pointAt((*span)[0]), along.pointAt(std::min((*span)[1], 1.0F))};
}

Section::Planes Section::planes(const Affine& world) const {
    const Box3 left = kept();
    Planes found;
    for (int side = 0; side < sideCount; ++side) {
        const bool isHigh = side % 2 == 1;
        const float limit = (isHigh ? left.max() : left.min())[side / 2];
        const Vec4 inwards = (Vec4::Unit(side / 2) - Vec4::UnitW() * limit) * (isHigh ? -1.0F : 1.0F);
        found[side] = std::isinf(limit) ? Vec4(Vec4::UnitW()) : Vec4(world.matrix().transpose() * inwards);
    }
    return found;
}

bool Section::operator==(const Section& other) const {
    return height == other.height && box.has_value() == other.box.has_value() &&
           (!box || (box->min() == other.box->min() && box->max() == other.box->max()));
}

} // namespace psy
