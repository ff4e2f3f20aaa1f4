#include "core/author/texturing/texture_alignment.h"

#include "core/author/image_proportions.h"
#include "core/author/world_textures.h"
#include "core/base/error.h"
#include "core/mesh/matching.h"

#include <algorithm>

namespace psy {
namespace {

using TextureIsland = FaceTextures::Island;

void forEachIsland(Level& level, const LookTarget& target,
                   const std::function<void(FaceTextures&, const TextureIsland&)>& change) {
    FaceTextures textures(level, target);
    for (const TextureIsland& island : textures.islands()) {
        change(textures, island);
    }
    textures.store(level);
}

void expectTextureAmounts(const Vec2& amounts, float least) {
    if (!(amounts.cwiseAbs().minCoeff() >= least && amounts.cwiseAbs().maxCoeff() <= 1e5F && amounts.allFinite())) {
        throw Error(Tr::tr("A texture cannot be changed by that amount."));
    }
}

void changeAbout(FaceTextures& textures, const TextureIsland& island, const Eigen::Matrix2f& linear,
                 const std::optional<Vec3>& pivot) {
    const Vec2 fixed = pivot && island.isFlat ? textures.laidOn(island.largest).frame.uvAt(*pivot)
                                              : Vec2(textures.uvBounds(island.faces).center());
    Eigen::Affine2f change = Eigen::Affine2f::Identity();
    change.linear() = linear;
    change.translation() = fixed - linear * fixed;
    textures.changeUvs(island, change);
}

/// The size of the rectangle round an outline that has a side along `right`.
Vec2 extentAlong(const std::vector<Segment>& outline, const Vec3& right, const Vec3& normal) {
    Eigen::AlignedBox2f bounds;
    for (const Segment& edge : outline) {
        const Vec3 step = edge[0] - outline[0][0];
        bounds.extend(Vec2(right.dot(step), right.cross(normal).dot(step)));
    }
    return bounds.sizes();
}

/// A side of the tightest rectangle round an outline: that which is nearest to `wanted`.
Vec3 squaredUp(std::vector<Segment> outline, const Vec3& wanted, const Vec3& normal) {
    constexpr std::size_t mostTried = 16;
    std::ranges::sort(outline, std::greater(), [](const Segment& edge) { return (edge[1] - edge[0]).squaredNorm(); });
    Vec3 best = wanted;
    float least = extentAlong(outline, wanted, normal).prod();
    for (const Segment& edge : std::span(outline).first(std::min(outline.size(), mostTried))) {
        const Vec3 along = (edge[1] - edge[0]).normalized();
        const Vec2 extent = extentAlong(outline, along, normal);
        // A disc or a gable has no better rectangle by enough to be worth turning the image for.
        if (extent.prod() < 0.98F * least) {
            least = extent.prod();
            const Vec3 across = normal.cross(along);
            const Vec3& nearer = std::abs(along.dot(wanted)) >= std::abs(across.dot(wanted)) ? along : across;
            best = nearer * std::copysign(1.0F, nearer.dot(wanted));
        }
    }
    return best;
}

/// Lays the image on a flat side in its own proportions, at any size and place.
void squareUp(FaceTextures& textures, const TextureIsland& island, float proportions) {
    const LaidTexture laid = textures.laidOn(island.largest);
    const std::vector<Segment> outline = textures.outline(island.faces);
    const Vec3& normal = laid.normal;
    const bool isKept = laid.frame.isByHand() && laid.repeatSpans().allFinite();
    const Vec3 wanted = isKept ? Vec3(laid.repeatSpans().col(0)) : worldFrame(normal).u;
    Vec3 right = squaredUp(outline, (wanted - normal * normal.dot(wanted)).normalized(), normal);
    // On a floor no way is up, so the image lies along it.
    if (const Vec2 extent = extentAlong(outline, right, normal);
        !isKept && std::abs(normal.y()) > 0.999F && (extent.x() / extent.y() - 1) * (proportions - 1) < -1e-3F) {
        right = normal.cross(right);
    }
    const float mirror = isKept && laid.frame.u.cross(normal).dot(laid.frame.v) < 0 ? -1 : 1;
    TextureFrame frame{right / unitsPerRepeat, right.cross(normal) * mirror * proportions / unitsPerRepeat};
    frame.offset = -frame.change(laid.point);
    for (const u32 face : island.faces) {
        textures.setFrame(face, frame);
    }
}

/// The edge that the image would stand on after the least turn anticlockwise.
Segment nextEdge(const std::vector<Segment>& outline, const LaidTexture& laid) {
    return std::ranges::min(outline, {}, [&](const Segment& edge) {
        const Vec3 right = edge[0] - edge[1];
        const float angle = std::atan2(laid.frame.u.cross(right).dot(laid.normal), laid.frame.u.dot(right));
        // Of edges that run the same way, the lowest comes first.
        const Vec3 up = laid.normal.cross(right).normalized();
        return std::pair(std::lround(100 * (angle > 0.01F ? angle : angle + 2 * pi)), up.dot(edge[0] - laid.point));
    });
}

/// Gives the faces that a shape makes with UVs of their own those again, and returns the rest.
FaceIndices wrapAgain(FaceTextures& textures) {
    const PolyMesh& mesh = textures.mesh();
    const PolyMesh made = shapeMesh(*textures.shape(), textures.world().linear().colwise().norm().cwiseMax(1e-6F));
    const FaceTriangles madeTriangles = trianglesIn(made, anySlot);
    std::vector<Triangle> firsts;
    for (const u32 face : textures.faces()) {
        firsts.push_back(mesh.triangle(mesh[face], 0));
    }
    const std::vector<u32> twins = matchTriangles(firsts, placesOf(made, madeTriangles));
    FaceIndices rest;
    for (std::size_t at = 0; at < twins.size(); ++at) {
        const u32 face = textures.faces()[at];
        const Face* twin = twins[at] == plb::noIndex ? nullptr : &made[madeTriangles[twins[at]].face];
        if (!twin || twin->frame) {
            rest.push_back(face);
            continue;
        }
        std::vector<Vec2> uvs;
        for (const Vec3& position : mesh.outline(mesh[face])) {
            const auto distance = [&](const Corner& corner) { return (made.positionOf(corner) - position).norm(); };
            uvs.push_back(
                made.wedges[twin->slot]->uvSets[0][std::ranges::min(made.cornersOf(*twin), {}, distance).wedge]);
        }
        textures.setOwnUvs(face, std::move(uvs));
    }
    return rest;
}

} // namespace

void fitTextures(Level& level, const LookTarget& target, Fit fit, const Vec2& repeats) {
    expectTextureAmounts(repeats, 1e-3F);
    forEachIsland(level, target, [&](FaceTextures& textures, const TextureIsland& island) {
        if (island.isFlat && !textures.outline(island.faces).empty()) {
            squareUp(textures, island, proportionsOf(level, textures.materialOf(island.largest)));
        }
        const Eigen::AlignedBox2f bounds = textures.uvBounds(island.faces);
        Vec2 factors = repeats.cwiseQuotient(bounds.sizes());
        if (fit != Fit::Both) {
            factors = Vec2::Constant(fit == Fit::Width ? factors.x() : factors.y());
        }
        if (factors.allFinite()) {
            textures.changeUvs(island, Eigen::Scaling(factors) * Eigen::Translation2f(-bounds.min()), fit == Fit::Both);
        }
    });
}

void turnTextures(Level& level, const LookTarget& target, float degreesAnticlockwise,
                  const std::optional<Vec3>& pivot) {
    expectTextureAmounts(Vec2::Constant(degreesAnticlockwise), 0);
    forEachIsland(level, target, [&](FaceTextures& textures, const TextureIsland& island) {
        changeAbout(textures, island, textures.laidOn(island.largest).turnOfUvs(toRadians(degreesAnticlockwise)),
                    pivot);
    });
}

void scaleTextures(Level& level, const LookTarget& target, const Vec2& factors, const std::optional<Vec3>& pivot) {
    expectTextureAmounts(factors, 1e-3F);
    forEachIsland(level, target, [&](FaceTextures& textures, const TextureIsland& island) {
        changeAbout(textures, island, Vec2(factors.cwiseInverse()).asDiagonal(), pivot);
    });
}

void shiftTextures(Level& level, const LookTarget& target, const Vec2& repeats) {
    expectTextureAmounts(repeats, 0);
    FaceTextures textures(level, target);
    textures.changeUvs({textures.faces(), 0, false}, Eigen::Affine2f(Eigen::Translation2f(-repeats)));
    textures.store(level);
}

void justifyTextures(Level& level, const LookTarget& target, Justify to) {
    forEachIsland(level, target, [&](FaceTextures& textures, const TextureIsland& island) {
        const Eigen::AlignedBox2f bounds = textures.uvBounds(island.faces);
        const std::array<Vec2, 5> shifts{Vec2(-bounds.min().x(), 0), Vec2(1 - bounds.max().x(), 0),
                                         Vec2(0, -bounds.min().y()), Vec2(0, 1 - bounds.max().y()),
                                         Vec2(0.5F, 0.5F) - bounds.center()};
        textures.changeUvs(island, Eigen::Affine2f(Eigen::Translation2f(shifts[static_cast<int>(to)])));
    });
}

void alignTextures(Level& level, const LookTarget& target, const std::optional<Segment>& edge) {
    forEachIsland(level, target, [&](FaceTextures& textures, const TextureIsland& island) {
        const LaidTexture laid = textures.laidOn(island.largest);
        const std::vector<Segment> outline = textures.outline(island.faces);
        const auto isInPlane = [&](const Vec3& point) {
            return std::abs(laid.normal.dot(point - laid.point)) < 0.1F + 1e-3F * (point - laid.point).norm();
        };
        if (!island.isFlat || outline.empty() || (edge && !std::ranges::all_of(*edge, isInPlane))) {
            return;
        }
        const auto [rightEnd, leftEnd] = edge ? *edge : nextEdge(outline, laid);
        const Vec3 right = (rightEnd - leftEnd).normalized();
        const Vec2 density(laid.frame.u.norm(), laid.frame.v.norm());
        const Vec2 size = density.minCoeff() > 0 ? density : Vec2(Vec2::Constant(1 / unitsPerRepeat));
        TextureFrame frame{right * size.x(), right.cross(laid.normal) * size.y()};
        frame.offset = Vec2(0, 1) - frame.change(leftEnd);
        for (const u32 face : island.faces) {
            textures.setFrame(face, frame);
        }
    });
}

void resetTextures(Level& level, const LookTarget& target) {
    FaceTextures textures(level, target);
    layInWorld(textures.draft(), textures.shape() ? wrapAgain(textures) : textures.faces(), textures.world(),
               textures.shape().has_value());
    textures.store(level);
    const auto isStretched = [&](const Look& look) {
        return look.mapping.tiling.x() == look.mapping.tiling.y() && proportionsOf(level, look.material) != 1;
    };
    if (const auto look = lookOf(level, target); look && isStretched(*look)) {
        editLooks(level, target, [&](Look& each) {
            each.mapping.tiling.y() *= isStretched(each) ? proportionsOf(level, each.material) : 1;
        });
    }
}

} // namespace psy
