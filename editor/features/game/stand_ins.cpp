#include "editor/features/game/stand_ins.h"

#include "core/author/entity_classes.h"

namespace psy {
namespace {

/// Parts are given in a box that runs from -1 to 1 across and along, and from 0 to 1 upwards.
class StandInBuilder {
public:
    StandInBuilder(const Vec3& size, Rgba colour)
        : m_scale(Eigen::Scaling(Vec3(size.x() / 2, size.y(), size.z() / 2))), m_colour(colour) {}

    /// For the parts that follow.
    void darken() {
        for (u8* channel : {&m_colour.r, &m_colour.g, &m_colour.b}) {
            *channel = static_cast<u8>(*channel * 0.55F);
        }
    }

    void box(const Vec3& low, const Vec3& high) { mesh.addBoxFaces({low, high}, m_colour, m_scale); }
    void boxOnBothSides(const Vec3& low, const Vec3& high) {
        box(low, high);
        box({-high.x(), low.y(), low.z()}, {-low.x(), high.y(), high.z()});
    }

    /// Turns an outline of radii and heights, from the bottom up, about the upright axis.
    void lathe(std::initializer_list<Vec2> outline, int sides = 8) {
        const auto at = [&](const Vec2& point, int side) -> Vec3 {
            const float angle = 2 * pi * side / sides;
            return m_scale * Vec3(point.x() * std::cos(angle), point.y(), point.x() * std::sin(angle));
        };
        for (const Vec2* low = outline.begin(); low + 1 != outline.end(); ++low) {
            for (int side = 0; side < sides; ++side) {
                if (low[0].x() > 0) {
                    mesh.addTriangle({at(low[0], side), at(low[0], side + 1), at(low[1], side)}, m_colour);
                }
                if (low[1].x() > 0) {
                    mesh.addTriangle({at(low[0], side + 1), at(low[1], side + 1), at(low[1], side)}, m_colour);
                }
            }
        }
    }

    void web() {
        constexpr int spokes = 8;
        const auto at = [&](float radius, int spoke) -> Vec3 {
            const float angle = 2 * pi * spoke / spokes;
            return m_scale * Vec3(radius * std::cos(angle), 0.5F + radius * std::sin(angle) / 2, 0);
        };
        for (int spoke = 0; spoke < spokes; ++spoke) {
            mesh.addLine(at(0, spoke), at(1, spoke), m_colour);
            for (const float radius : {0.3F, 0.6F, 0.9F}) {
                mesh.addLine(at(radius, spoke), at(radius, spoke + 1), m_colour);
            }
        }
    }

    OverlayMesh mesh;

private:
    Affine m_scale;
    Rgba m_colour;
};

Rgba standInColour(EntityClass::Category category) {
    constexpr std::array<Rgba, 7> colours{{{120, 215, 140, 255},
                                           {250, 215, 95, 255},
                                           {190, 160, 235, 255},
                                           {110, 200, 220, 255},
                                           {235, 105, 100, 255},
                                           {90, 150, 225, 255},
                                           {190, 160, 235, 255}}};
    return colours[static_cast<int>(category)];
}

} // namespace

OverlayMesh standInMesh(const QString& scriptClass) {
    const EntityClass* known = builtInClass(scriptClass);
    return known && !known->isUnseen ? standInMesh(*known) : OverlayMesh();
}

OverlayMesh standInMesh(const EntityClass& known) {
    using Shape = EntityClass::Shape;
    StandInBuilder parts(known.size, standInColour(known.category));
    switch (known.shape) {
    case Shape::None:
        break;
    case Shape::Figure:
        parts.lathe({{0, 0}, {0.6F, 0}, {1, 0.5F}, {0.3F, 0.66F}, {0.7F, 0.76F}, {0.65F, 0.92F}, {0, 1}});
        parts.darken();
        parts.box({-0.45F, 0.79F, 0.3F}, {0.45F, 0.89F, 0.85F});
        break;
    case Shape::Beast:
        parts.box({-1, 0.3F, -1}, {1, 0.85F, 0.55F});
        parts.box({-0.6F, 0.55F, 0.5F}, {0.6F, 1, 1});
        parts.darken();
        parts.boxOnBothSides({0.4F, 0, -0.9F}, {0.95F, 0.3F, -0.6F});
        parts.boxOnBothSides({0.4F, 0, 0.15F}, {0.95F, 0.3F, 0.45F});
        break;
    case Shape::Flag:
        parts.box({-0.03F, 0.68F, 0.06F}, {0.03F, 0.98F, 1});
        parts.darken();
        parts.lathe({{0, 0}, {1, 0}, {0.07F, 0.06F}, {0.07F, 1}, {0, 1}});
        break;
    case Shape::Card:
    case Shape::Crate:
    case Shape::Water:
        parts.box({-1, 0, -1}, {1, 1, 1});
        break;
    case Shape::Gem:
        parts.lathe({{0, 0}, {1, 0.55F}, {0, 1}}, 4);
        break;
    case Shape::Ball:
        parts.lathe({{0, 0}, {0.7F, 0.15F}, {1, 0.5F}, {0.7F, 0.85F}, {0, 1}});
        break;
    case Shape::Web:
        parts.web();
        break;
    case Shape::Case:
        parts.box({-1, 0, -1}, {1, 0.8F, 1});
        parts.darken();
        parts.boxOnBothSides({0.25F, 0.8F, -0.2F}, {0.4F, 0.92F, 0.2F});
        parts.box({-0.4F, 0.92F, -0.2F}, {0.4F, 1, 0.2F});
        break;
    case Shape::Pad:
        parts.lathe({{0.8F, 0.6F}, {0.8F, 1}, {0, 1}}, 12);
        parts.darken();
        parts.lathe({{0, 0}, {1, 0}, {1, 0.6F}, {0.8F, 0.6F}}, 12);
        break;
    case Shape::Door:
        parts.box({-0.85F, 0, -0.4F}, {0.85F, 0.92F, 0.4F});
        parts.darken();
        parts.boxOnBothSides({0.85F, 0, -1}, {1, 0.92F, 1});
        parts.box({-1, 0.92F, -1}, {1, 1, 1});
        break;
    case Shape::Ladder:
        parts.boxOnBothSides({0.8F, 0, -1}, {1, 1, 1});
        for (int rung = 1; rung < 8; ++rung) {
            parts.box({-0.8F, rung / 8.0F - 0.008F, -0.6F}, {0.8F, rung / 8.0F + 0.008F, 0.6F});
        }
        break;
    case Shape::Line:
        parts.box({-0.4F, 0.85F, -0.97F}, {0.4F, 0.98F, 0.97F});
        parts.darken();
        parts.box({-1, 0, -1}, {1, 1, -0.97F});
        parts.box({-1, 0, 0.97F}, {1, 1, 1});
        break;
    }
    return std::move(parts.mesh);
}

} // namespace psy
