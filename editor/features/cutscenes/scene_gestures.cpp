#include "editor/features/cutscenes/scene_gestures.h"

#include "core/level/queries.h"
#include "editor/features/movers/stop_gestures.h"
#include "editor/tools/arithmetic.h"
#include "editor/tools/constraints.h"
#include "editor/tools/snapping.h"

namespace psy {
namespace {

class GripGesture : public Gesture {
public:
    GripGesture(const ToolContext& context, const SceneGrip& grip, const Pointer& press)
        : m_context(context), m_grip(grip), m_press(press), m_frustum(press.camera, grip.stance) {
        auto& open = context.document.state<OpenCutscene>();
        m_scene = open.id();
        m_block = *findBlock(open.scene(), grip.block);
        m_actor = open.scene().tracks[trackOfBlock(open.scene(), grip.block)].actor;
        m_shot = open.staging().along(m_block, m_block.shareAt(grip.time));
        const Vec3& at = grip.stance.position;
        if (grip.part == Part::Roll) {
            m_circle.emplace(press, m_frustum.centre, grip.stance.pose().linear().col(2), 50);
        } else if (grip.part == Part::Heading) {
            m_circle.emplace(press, at, Vec3::UnitY(), 60);
        } else if (grip.part == Part::End && m_block.kind == BlockKind::Orbit) {
            Vec3 centre = open.staging().actorAt(m_block.target, grip.time).position;
            centre.y() = at.y();
            m_circle.emplace(press, centre, Vec3::UnitY(),
                             std::max((at - centre).norm() / press.camera.unitsPerPixel(centre), 10.0F));
        }
        const auto ground = isShot(m_block) ? std::nullopt : groundAlong({at + Vec3(0, 50, 0), -Vec3::UnitY()});
        m_isOnGround = ground && std::abs(ground->y() - at.y()) < 10 && grip.part != Part::Path;
    }

    QString label() const override {
        if (m_grip.part == Part::Path || m_grip.part == Part::End) {
            return Tr::tr("Move Path");
        }
        return m_grip.part == Part::Insert ? Tr::tr("Add Key") : Tr::tr("Change Key");
    }
    QString hint() const override {
        return moves() ? Tr::tr("Shift: up and down · %1").arg(snapKeyHint(m_context.options))
                       : snapKeyHint(m_context.options);
    }
    Document::Repeatable repeatable() const override { return Document::Repeatable::No; }
    void sketch(Sketch& /*sketch*/) const override {}

    std::optional<Step> follow(const Pointer& pointer, std::optional<float> typed) override {
        if (moves()) {
            return move(pointer, typed);
        }
        switch (m_grip.part) {
        case Part::Aim:
            return aim(pointer);
        case Part::Lens:
            return zoom(pointer, typed);
        case Part::End:
            return lengthen(pointer, typed);
        default:
            const auto member = m_grip.part == Part::Roll ? &Stance::roll : &Stance::yaw;
            const float degrees = turned(m_grip.stance.*member, pointer, typed);
            return Step{changing([=](Stance& stance) { stance.*member = degrees; }), formatNumber(degrees, 1) + u'°'};
        }
    }

private:
    using Part = SceneGrip::Part;

    bool moves() const {
        return m_grip.part == Part::Position || m_grip.part == Part::Insert || m_grip.part == Part::Path;
    }

    std::optional<Vec3> groundAlong(const Ray& ray) const {
        constexpr float walkableSlope = 0.7F;
        const Level& level = m_context.document.level();
        const Node* actor = level.find(m_actor.node.id);
        const auto isActor = [&](NodeId id) {
            return actor && (id == actor->linkedMesh || isWithin(level, id, actor->id));
        };
        const auto hit = m_context.picker.surface(ray, {.skip = isActor});
        return hit && hit->normal.y() > walkableSlope ? std::optional(hit->point) : std::nullopt;
    }

    EditFunction changing(const std::function<void(Stance&)>& change) const {
        return [change, scene = m_scene, grip = m_grip, shot = m_shot, count = std::ssize(m_block.keys)](Edit& edit) {
            std::vector<KeyPlace> keys{{grip.block, grip.key}};
            if (grip.part == Part::Insert) {
                keys = {insertAtGrip(edit, scene, grip)};
            } else if (grip.part == Part::Path) {
                keys.clear();
                for (int key = 0; key < count; ++key) {
                    keys.push_back({grip.block, key});
                }
            } else if (grip.key == SceneGrip::atPlayhead) {
                Stance camera = shot;
                change(camera);
                return selectInScene(edit, scene, {keyElement(setCameraKey(edit.level, scene, grip.time, camera))});
            }
            changeKeys(edit.level, scene, keys, change);
        };
    }

    std::optional<Vec3> pointedMovement(const Pointer& pointer) const {
        const Vec3& start = m_grip.stance.position;
        if (pointer.shift()) {
            const auto from = positionOnLine(m_press, start, Vec3::UnitY());
            const auto to = positionOnLine(pointer, start, Vec3::UnitY());
            return from && to ? std::optional<Vec3>(Vec3::UnitY() * (*to - *from)) : std::nullopt;
        }
        if (const auto ground = m_isOnGround ? groundAlong(pointer.ray()) : std::nullopt) {
            return *ground - start;
        }
        const auto from = positionOnLevel(m_press, start);
        const auto to = positionOnLevel(pointer, start);
        return from && to ? std::optional<Vec3>(*to - *from) : std::nullopt;
    }

    std::optional<Step> move(const Pointer& pointer, std::optional<float> typed) const {
        const std::optional<Vec3> pointed = pointedMovement(pointer);
        if (!pointed) {
            return {};
        }
        Vec3 movement = *pointed;
        if (typed) {
            movement = (movement.isZero(1e-3F) ? Vec3::UnitY().eval() : movement.normalized()) * *typed;
        } else if (m_context.options.snaps(pointer)) {
            movement = movement.unaryExpr([&](float value) { return roundedTo(value, m_context.options.gridStep); });
        }
        if (const Vec3 to = m_grip.stance.position + movement; m_isOnGround && !pointer.shift()) {
            const auto ground = groundAlong({to + Vec3(0, 100, 0), -Vec3::UnitY()});
            movement.y() += ground && ground->y() > to.y() - 200 ? ground->y() - to.y() : 0;
        }
        return Step{
            changing([movement](Stance& stance) { stance.position += movement; }),
            QString("X %1  Y %2  Z %3")
                .arg(formatNumber(movement.x(), 0), formatNumber(movement.y(), 0), formatNumber(movement.z(), 0))};
    }

    std::optional<Step> aim(const Pointer& pointer) const {
        const Vec3 way = m_frustum.centre - m_frustum.apex + pointer.camera.unproject(pointer.pixel, m_frustum.centre) -
                         m_press.camera.unproject(m_press.pixel, m_frustum.centre);
        const float yaw = toDegrees(std::atan2(-way.x(), -way.z()));
        const float pitch = toDegrees(std::atan2(way.y(), std::hypot(way.x(), way.z())));
        const auto turn = [=](Stance& stance) {
            stance.yaw = yaw;
            stance.pitch = pitch;
        };
        return Step{changing(turn), Tr::tr("Heading %1°, pitch %2°").arg(formatNumber(yaw, 0), formatNumber(pitch, 0))};
    }

    std::optional<Step> zoom(const Pointer& pointer, std::optional<float> typed) const {
        const auto from = positionOnLine(m_press, m_frustum.centre, m_frustum.right.normalized());
        const auto to = positionOnLine(pointer, m_frustum.centre, m_frustum.right.normalized());
        if (!typed && !(from && to)) {
            return {};
        }
        const float growth = typed ? 1 : 1 + (*to - *from) / m_frustum.right.norm();
        const float pointed = toDegrees(2 * std::atan(growth * std::tan(toRadians(m_grip.stance.fieldOfView) / 2)));
        const float degrees = std::clamp(typed.value_or(roundedTo(pointed, m_context.options.snaps(pointer) ? 1 : 0)),
                                         narrowestView, widestView);
        return Step{changing([degrees](Stance& stance) { stance.fieldOfView = degrees; }),
                    Tr::tr("Field of view %1°").arg(formatNumber(degrees, 1))};
    }

    float turned(float degrees, const Pointer& pointer, std::optional<float> typed) {
        const float pointed = degrees + toDegrees(m_circle->follow(pointer));
        return typed.value_or(
            roundedTo(pointed, m_context.options.snaps(pointer) ? m_context.options.angleStepDegrees : 0));
    }

    std::optional<Step> lengthen(const Pointer& pointer, std::optional<float> typed) {
        const auto set = [this](float Block::*member, float value) -> EditFunction {
            return [=, scene = m_scene, id = m_grip.block](Edit& edit) {
                changeBlocks(edit.level, scene, {id}, [&](Block& block) { block.*member = value; });
            };
        };
        if (m_circle) {
            const float degrees = turned(m_block.degrees, pointer, typed);
            return Step{set(&Block::degrees, degrees), formatNumber(degrees, 1) + u'°'};
        }
        const float yaw = m_context.document.state<OpenCutscene>().staging().toWorld(m_block, m_block.keys.front()).yaw;
        const Vec3 right = Stance{.yaw = yaw}.pose().linear().col(0);
        const auto from = positionOnLine(m_press, m_grip.stance.position, right);
        const auto to = positionOnLine(pointer, m_grip.stance.position, right);
        if (!typed && !(from && to)) {
            return {};
        }
        const float distance = typed ? *typed
                                     : roundedTo(m_block.distance + *to - *from,
                                                 m_context.options.snaps(pointer) ? m_context.options.gridStep : 0);
        return Step{set(&Block::distance, distance), formatNumber(distance, 0)};
    }

    const ToolContext m_context;
    const SceneGrip m_grip;
    const Pointer m_press;
    const FrustumFigure m_frustum;
    NodeId m_scene;
    Block m_block;
    Who m_actor;
    /// Where the block has the camera at the grip's time, with no blend or shake.
    Stance m_shot;
    std::optional<CircleConstraint> m_circle;
    /// An actor's key that stands on something goes on doing so.
    bool m_isOnGround = false;
};

} // namespace

QString gripHint(const SceneGrip& grip) {
    if (grip.part == SceneGrip::Part::Position && grip.key == SceneGrip::atPlayhead) {
        return Tr::tr("Drag: move the camera, which sets a key at the playhead");
    }
    // In the order of SceneGrip::Part.
    const std::array hints{Tr::tr("Drag: move this key · Click: select it, to move, turn or delete it"),
                           Tr::tr("Drag: aim the camera"),
                           Tr::tr("Drag: set the field of view"),
                           Tr::tr("Drag: roll the camera"),
                           Tr::tr("Drag: set which way it faces"),
                           Tr::tr("Click or drag: add a key"),
                           Tr::tr("Drag: move the whole path · Click: select its block"),
                           Tr::tr("Drag: set how far it goes")};
    return hints[static_cast<std::size_t>(grip.part)];
}

std::unique_ptr<Gesture> dragGrip(const ToolContext& context, const SceneGrip& grip, const Pointer& press) {
    return std::make_unique<GripGesture>(context, grip, press);
}

KeyPlace insertAtGrip(Edit& edit, NodeId scene, const SceneGrip& grip) {
    KeyPlace place{grip.block};
    changeBlocks(edit.level, scene, {grip.block}, [&](Block& block) { place.key = insertKey(block, grip.time); });
    selectInScene(edit, scene, {keyElement(place)});
    return place;
}

} // namespace psy
