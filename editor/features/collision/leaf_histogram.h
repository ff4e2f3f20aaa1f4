#pragma once

#include "core/octree/tree_stats.h"

#include <QWidget>

namespace psy {

/// Leaves by the number of polygons that they list, in the heat map's colours.
class LeafHistogram : public QWidget {
public:
    using Counts = std::array<std::size_t, leafSizeClasses.size()>;

    LeafHistogram();

    /// `outlined` is another tree to compare with.
    void setCounts(const Counts& filled, const std::optional<Counts>& outlined);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Counts m_filled{};
    std::optional<Counts> m_outlined;
};

} // namespace psy
