#include "render/sky_pass.h"

namespace psy {
namespace {

Rgba skyBytes(const Vec3& colour, u8 alpha = 255) {
    const Eigen::Vector3<u8> bytes = (colour.cwiseMax(0.0F).cwiseMin(1.0F) * 255).cast<u8>();
    return {bytes.x(), bytes.y(), bytes.z(), alpha};
}

/// Joins circles of the unit sphere about an axis, each given by its angle from that axis and its colour.
void addSkyBands(OverlayMesh& mesh, const Vec3& axis, std::initializer_list<std::pair<float, Rgba>> circles) {
    constexpr int sides = 24;
    const auto vertexAt = [&](const std::pair<float, Rgba>& circle, int side) {
        const Vec3 outwards =
            Eigen::AngleAxisf(2 * pi * static_cast<float>(side % sides) / sides, axis) * axis.unitOrthogonal();
        const float angle = toRadians(circle.first);
        return OverlayMesh::Vertex{axis * std::cos(angle) + outwards * std::sin(angle), circle.second};
    };
    for (const auto* circle = circles.begin(); circle + 1 < circles.end(); ++circle) {
        for (int side = 0; side < sides; ++side) {
            const auto a = vertexAt(circle[0], side), b = vertexAt(circle[1], side + 1);
            mesh.triangles.insert(mesh.triangles.end(),
                                  {a, vertexAt(circle[0], side + 1), b, a, b, vertexAt(circle[1], side)});
        }
    }
}

OverlayMesh skyDome(const Sky& sky, const Vec3& horizon, const Vec3& ground) {
    OverlayMesh dome;
    addSkyBands(dome, Vec3::UnitY(),
                {{0, skyBytes(sky.zenith)},
                 {45, skyBytes(sky.zenith)},
                 {76, skyBytes(0.6F * sky.zenith + 0.4F * horizon)},
                 {90, skyBytes(horizon)},
                 {95, skyBytes(ground)},
                 {180, skyBytes(ground)}});
    if (const auto& sun = sky.sun) {
        addSkyBands(dome, sun->towards,
                    {{0, skyBytes(sun->colour)},
                     {1.3F, skyBytes(sun->colour)},
                     {1.7F, skyBytes(sun->colour, 90)},
                     {9, skyBytes(sun->colour, 0)}});
    }
    return dome;
}

} // namespace

void drawSky(const Sky& sky, const Camera& camera, const std::optional<Fog>& fog, LevelPass& levelPass,
             OverlayPass& overlayPass) {
    Camera centred = camera;
    centred.setDistance(1000);
    centred.pivot = centred.forward() * centred.distance();
    centred.sceneBounds = {Vec3::Constant(-centred.distance()), Vec3::Constant(centred.distance())};
    overlayPass.draw({{.mesh = skyDome(sky, fog ? fog->colour : sky.horizon, fog ? fog->colour : sky.ground),
                       .world = Affine(Eigen::Scaling(centred.distance())),
                       .depth = OverlayItem::Depth::OnTop}},
                     centred, 1);
    if (sky.model) {
        centred.sceneBounds.extend(sky.model->reach());
        const ViewOptions options{.shadeUnlit = false, .animateTextures = false};
        const std::vector<DrawItem> items = DrawSource(*sky.model).collect(centred, options);
        std::vector<const DrawItem*> drawn(items.size());
        std::ranges::transform(items, drawn.begin(), [](const DrawItem& item) { return &item; });
        levelPass.draw(std::move(drawn), centred, options, 0);
    }
}

} // namespace psy
