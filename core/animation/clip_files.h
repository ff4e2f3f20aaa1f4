#pragma once

#include <QByteArray>

namespace psy {

/// The files of one clip, which share a path but for their extension. Those that are not there are empty.
struct ClipFiles {
    QByteArray jan, pba, eve;

    bool isEmpty() const { return jan.isEmpty() && pba.isEmpty(); }
    void fields(auto&& field) {
        field("jan", jan);
        field("pba", pba);
        field("eve", eve);
    }
    bool operator==(const ClipFiles&) const = default;
};

} // namespace psy
