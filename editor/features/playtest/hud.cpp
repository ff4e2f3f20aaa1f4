#include "editor/features/playtest/hud.h"

#include "core/base/tr.h"
#include "editor/tools/arithmetic.h"

#include <QFontDatabase>
#include <QPainter>

namespace psy {
namespace {

constexpr float hudMargin = 10;
const QColor hudPlateColour(18, 20, 25, 215), hudQuietColour(170, 178, 192), hudHarmColour(255, 120, 128);

struct HudLine {
    QString text;
    QColor colour = Qt::white;
    /// Of the window's font.
    double scale = 1;
    bool isCode = false;
};

/// Wrapped plain text on a plate in the middle of the view's width. `anchor` is 0 to put its top at `y`, and 1 for its
/// bottom.
void sketchPlate(Sketch& sketch, std::vector<HudLine> lines, double y, double anchor) {
    constexpr int longestText = 400;
    constexpr double padding = 12, gap = 6;
    QPainter& painter = sketch.painter();
    const QFont usual = painter.font();
    const double viewWidth = sketch.camera().size.x();
    std::erase_if(lines, [](const HudLine& line) { return line.text.isEmpty(); });
    if (lines.empty()) {
        return;
    }
    const auto useFont = [&](const HudLine& line) {
        QFont font = line.isCode ? QFontDatabase::systemFont(QFontDatabase::FixedFont) : usual;
        font.setPointSizeF(QFontInfo(usual).pointSizeF() * line.scale);
        painter.setFont(font);
    };
    QTextOption wrapped(Qt::AlignHCenter);
    wrapped.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    const double room = std::min(viewWidth - 2 * (padding + hudMargin), 760.0);
    QSizeF size(0, 2 * padding - gap);
    std::vector<double> heights;
    for (HudLine& line : lines) {
        line.text.truncate(longestText);
        useFont(line);
        const QSizeF own = painter.boundingRect(QRectF(0, 0, room, 0), line.text, wrapped).size();
        heights.push_back(own.height());
        size = {std::max(size.width(), own.width() + 2 * padding), size.height() + own.height() + gap};
    }
    const QRectF plate({(viewWidth - size.width()) / 2, y - anchor * size.height()}, size);
    painter.setPen(Qt::NoPen);
    painter.setBrush(hudPlateColour);
    painter.drawRoundedRect(plate, 7, 7);
    double top = plate.top() + padding;
    for (std::size_t index = 0; index < lines.size(); top += heights[index++] + gap) {
        useFont(lines[index]);
        painter.setPen(lines[index].colour);
        painter.drawText(QRectF((viewWidth - room) / 2, top, room, heights[index]), lines[index].text, wrapped);
    }
    painter.setFont(usual);
}

void sketchHealth(Sketch& sketch, const Hud& hud) {
    constexpr double padding = 8, barHeight = 8, leastBarWidth = 140;
    QPainter& painter = sketch.painter();
    QString text = Tr::tr("Health %1 of %2").arg(formatNumber(hud.health), formatNumber(hud.fullHealth));
    if (hud.deaths > 0) {
        text = Tr::tr("%1 · Deaths: %2").arg(text).arg(hud.deaths);
    }
    const QSizeF textSize = painter.fontMetrics().size(0, text);
    const QPointF corner(hudMargin + padding, hudMargin + padding / 2);
    QRectF bar(corner + QPointF(0, textSize.height() + 3),
               QSizeF(std::max(textSize.width(), leastBarWidth), barHeight));
    painter.setPen(Qt::NoPen);
    painter.setBrush(hudPlateColour);
    painter.drawRoundedRect(QRectF(QPointF(hudMargin, hudMargin), bar.bottomRight() + QPointF(padding, padding)), 5, 5);
    painter.fillRect(bar, QColor(70, 76, 90));
    const double share = hud.health > 0 ? std::min(hud.health / hud.fullHealth, 1.0F) : 0;
    bar.setWidth(bar.width() * share);
    painter.fillRect(bar, share > 0.3 ? QColor(138, 208, 62) : hudHarmColour);
    painter.setPen(Qt::white);
    painter.drawText(corner + QPointF(0, painter.fontMetrics().ascent()), text);
}

std::vector<HudLine> bannerOf(const Hud& hud) {
    const HudLine keys{Tr::tr("R: restart · Shift+R: restart with the saved game · Escape: stop"), hudQuietColour};
    switch (hud.status) {
    case Playtest::Status::Dying:
        return {{Tr::tr("Raz has died"), hudHarmColour, 2}};
    case Playtest::Status::Left:
        return {{Tr::tr("Raz leaves for the level %1").arg(hud.nextLevel), Qt::white, 1.8}, keys};
    case Playtest::Status::Failed:
        return {{Tr::tr("A Lua error stopped the playtest"), hudHarmColour, 1.6},
                {hud.fault.message, Qt::white, 1.1},
                {hud.fault.lineText, QColor(255, 226, 140), 1.1, true},
                keys};
    default:
        return {};
    }
}

} // namespace

void sketchHud(Sketch& sketch, const Hud& hud) {
    constexpr qsizetype mostMessages = 4;
    const Vec2 size = sketch.camera().size;
    if (const Vec4 fade = hud.fade.cwiseMax(0).cwiseMin(1); fade.allFinite() && fade.w() > 0) {
        sketch.painter().fillRect(QRectF(QPointF(), toPoint(size)),
                                  QColor::fromRgbF(fade.x(), fade.y(), fade.z(), fade.w()));
    }
    if (hud.showing == Playtest::Showing::Game) {
        sketchHealth(sketch, hud);
    }
    QString corner = Tr::tr("Playtest · Escape to stop");
    if (hud.showing == Playtest::Showing::SkippableCutscene) {
        corner += '\n' + Tr::tr("Enter: skip the cutscene");
    }
    if (!hud.music.isEmpty()) {
        corner += '\n' + Tr::tr("Music: %1").arg(hud.music.left(40).simplified());
    }
    sketch.label(Vec2(size.x(), hudMargin), corner, hudQuietColour);
    if (hud.enemy && hud.status == Playtest::Status::Playing) {
        sketch.label(*hud.enemy, Tr::tr("F: defeat"), QColor(255, 226, 90));
    }
    std::vector<HudLine> messages;
    for (const QString& message : hud.messages.last(std::min(hud.messages.size(), mostMessages))) {
        messages.push_back({message, Qt::white, 1.4});
    }
    sketchPlate(sketch, messages, size.y() * 0.92, 1);
    sketchPlate(sketch, bannerOf(hud), size.y() * 0.3, 0.5);
}

} // namespace psy
