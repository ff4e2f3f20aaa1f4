#pragma once

#include "core/mesh/editing/falloff.h"

#include <QObject>
#include <mutex>

namespace psy {

struct ElementOptions {
    bool selectsThrough = false;
    /// Whether a click takes all the faces that join in one plane.
    bool picksFlatSides = true;
    bool isSoft = false;
    bool isSoftAlongEdges = false;
    /// In the world's units.
    float softRadius = 300;
    Falloff::Curve softCurve = Falloff::Curve::Smooth;
    int bevelSegments = 1;
    int loopCuts = 1;

    /// For a mesh that is placed so.
    Falloff falloff(const Affine& world) const {
        return {isSoft ? softRadius : 0, softCurve, isSoftAlongEdges, world.linear().colwise().norm().transpose()};
    }
    bool operator==(const ElementOptions&) const = default;
};

/// What the panel of the vertex, edge and face tools sets. It is a state of the document, which edits may read.
class ElementSettings : public QObject {
    Q_OBJECT

public:
    ElementOptions options() const;
    /// Keeps each number within its limits.
    void setOptions(ElementOptions options);
    template <class T>
    void set(T ElementOptions::*option, T value) {
        ElementOptions wanted = options();
        wanted.*option = value;
        setOptions(wanted);
    }

Q_SIGNALS:
    void changed();

private:
    mutable std::mutex m_mutex;
    ElementOptions m_options;
};

} // namespace psy
