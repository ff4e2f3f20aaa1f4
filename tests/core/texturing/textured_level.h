#pragma once

#include "core/author/material_edits.h"
#include "core/author/shape_edits.h"
#include "core/level/texture_edits.h"
#include "core/level/transform_edits.h"
#include "core/texture/texture.h"
#include "tests/core/mesh/faces.h"
#include "tests/support/drawn_uvs.h"
#include "tests/support/fixtures.h"

namespace psy::test {

/// A level with a square image and one that is twice as wide as it is high. Each edit is settled.
struct TexturedLevel {
    static constexpr u32 square = 0, wide = 1;

    TexturedLevel() {
        addNewTexture(level, "square", makeTexture({8, 8, std::vector<Rgba>(64, {255, 0, 0, 255})}));
        addNewTexture(level, "wide", makeTexture({16, 8, std::vector<Rgba>(128, {0, 255, 0, 255})}));
    }

    void edit(const std::function<void()>& change) {
        const Level before = level;
        change();
        settle(before, level);
    }
    NodeId add(const Vec3& min, const Vec3& max, ShapeKind kind = ShapeKind::Box,
               const Affine& frame = Affine::Identity()) {
        plb::Material material;
        material.textures = {square};
        NodeId id = noNode;
        edit([&] { id = addShape(level, rootNode, {.kind = kind, .min = min, .max = max}, material, frame); });
        return id;
    }
    void transform(NodeId id, const Affine& change) {
        edit([&] { transformNodes(level, std::array{id}, change); });
    }
    void move(NodeId id, const Vec3& offset) { transform(id, Affine(Eigen::Translation3f(offset))); }
    void paint(const LookTarget& target, u32 texture) {
        edit([&] { editLooks(level, target, textureSetter(level, texture)); });
    }

    LookTarget side(NodeId id, const Vec3& normal = Vec3::UnitZ()) const { return {id, sideFacing(level[id], normal)}; }
    Vec2 uv(NodeId id, const Vec3& point, const Vec3& normal = Vec3::UnitZ()) const {
        return drawnUvAt(level, id, point, normal);
    }
    /// With its whole repeats.
    Vec3 uvStep(NodeId id, const Vec3& from, const Vec3& to, const Vec3& normal = Vec3::UnitZ()) const {
        const Vec2 step = uv(id, to, normal) - uv(id, from, normal);
        return {step.x(), step.y(), 0};
    }

    Level level;
};

} // namespace psy::test
