#pragma once

#include "core/logic/play/played_entities.h"

namespace psy {

/// The boxes and planes of a level and the spheres of its scripts, and which of them Raz is in.
class PlayedTriggers {
public:
    using Id = u32;

    struct Event {
        /// The stand-in's Lua knows them by number.
        enum class Kind { Enters, Leaves, CrossesFromFront, CrossesFromBack };
        Id trigger;
        Kind kind;
    };

    explicit PlayedTriggers(const PlayedEntities& entities) : m_entities(entities) {}

    /// Before any sphere.
    void addScene(const Level& scene);
    /// Those of the scenes have the ids below this.
    Id placedCount() const { return static_cast<Id>(m_boxes.size()); }
    const QString& nameOf(Id placed) const { return m_boxes[placed].name; }
    bool isPlane(Id placed) const { return m_boxes[placed].planeNormal.has_value(); }
    float lowestY() const;

    /// Throws an Error if there are too many.
    Id addSphere(const Vec3& centre, float radius, std::optional<PlayedEntities::Id> owner);
    void removeSphere(Id id);

    /// A figure is the line from its feet to its head, and any other entity a point, of no height.
    bool holds(Id id, const Vec3& feet, float height) const;
    /// The first few.
    std::vector<Id> boxesAround(const Vec3& point) const;
    /// What Raz sets off by going straight from one place to the other, in the order in which he does.
    std::vector<Event> sweep(const Vec3& from, const Vec3& to);

private:
    struct Box {
        QString name;
        Vec3 centre;
        /// A column for each half edge.
        Mat3 halfEdges;
        Box3 around;
        /// A plane goes through `origin`, and is bounded by the box unless that has no size.
        std::optional<Vec3> planeNormal;
        Vec3 origin;
        bool isEndless = false;
        bool holdsRaz = false;
    };
    struct Sphere {
        Vec3 centre;
        float radius;
        std::optional<PlayedEntities::Id> owner;
        bool exists = false;
        bool holdsRaz = false;
    };
    struct Sweep;

    static bool meets(const Box& box, const Sweep& sweep);
    static std::optional<Event::Kind> crossing(const Box& plane, const Sweep& sweep);
    bool meets(const Sphere& sphere, const Sweep& sweep) const;
    Vec3 centreOf(const Sphere& sphere) const;

    const PlayedEntities& m_entities;
    std::vector<Box> m_boxes;
    std::vector<Sphere> m_spheres;
    std::vector<u32> m_freeSpheres;
};

} // namespace psy
