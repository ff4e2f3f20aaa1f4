#pragma once

#include "core/base/math.h"

#include <QPushButton>
#include <functional>

namespace psy {

class Workspace;

/// Shows a colour, and asks for another when it is clicked.
class ColourButton : public QPushButton {
public:
    /// `set` is called only with another colour than `get` gives.
    ColourButton(Workspace& workspace, const QString& title, std::function<Vec3()> get,
                 const std::function<void(const Vec3&)>& set);

    /// Asks `get` again.
    void refresh();

private:
    QColor colour() const;

    std::function<Vec3()> m_get;
};

} // namespace psy
