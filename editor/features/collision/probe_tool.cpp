#include "editor/features/collision/probe_tool.h"

#include "core/base/tr.h"
#include "editor/features/collision/legend.h"
#include "editor/features/collision/palette.h"
#include "editor/features/collision/pick_tools.h"

namespace psy {
namespace {

const QString probeOverlayName = "collision.5.probe";
/// How far a ray starts above the point that was clicked, and runs on past the one that it is aimed at.
constexpr float probeDrop = 4 * raz::height;
constexpr float probeOvershoot = raz::height;

} // namespace

std::optional<Vec3> solidPointAt(const Picker& picker, const Pointer& pointer, const CollisionDisplay& display) {
    if (const auto solid = collisionUnder(picker, pointer.ray(), display)) {
        return solid->point;
    }
    const auto drawn = picker.surfaceOrGrid(pointer.camera, pointer.pixel);
    return drawn ? std::optional(drawn->point) : std::nullopt;
}

ProbeTool::ProbeTool(const ToolContext& context, Form form)
    : m_views(context.document.state<Views>()), m_state(context.document.state<CollisionState>()), m_form(form) {}

void ProbeTool::activate() {
    m_listener = std::make_unique<QObject>();
    m_state.trees().use(this, true);
    QObject::connect(&m_state.trees(), &ShownTrees::changed, m_listener.get(), [this] {
        m_world.reset();
        run();
    });
    QObject::connect(&m_state, &CollisionState::displayChanged, m_listener.get(), [this] { run(); });
}

void ProbeTool::deactivate() {
    m_listener.reset();
    m_state.trees().use(this, false);
    m_world.reset();
    m_to.reset();
    run();
}

bool ProbeTool::press(const Pointer& pointer) {
    m_to = solidPointAt(m_views.picker(), pointer, m_state.display());
    m_pressed = m_to.value_or(Vec3::Zero());
    m_pressedPixel = pointer.pixel;
    m_from = m_pressed + probeDrop * Vec3::UnitY();
    run();
    return true;
}

void ProbeTool::drag(const Pointer& pointer) {
    const auto point = solidPointAt(m_views.picker(), pointer, m_state.display());
    if (m_to && point && (pointer.pixel - m_pressedPixel).norm() > 4) {
        m_to = point;
        m_from = m_pressed + raz::height * Vec3::UnitY();
        run();
    }
}

void ProbeTool::run() {
    m_outcome = {};
    m_views.resketch();
    if (!m_to) {
        m_views.setOverlay(probeOverlayName, {});
        return;
    }
    if (!m_world) {
        m_world.emplace(m_state.trees().level());
    }
    const RayFilter everyPolygon{.collision = true, .backs = true, .ignoresSection = true};
    CollisionWorld::Trace trace;
    if (m_form == Form::Sphere) {
        m_outcome.contacts = m_world->touchSphere(*m_to, m_state.display().probeRadius, &trace);
        const Ray down(*m_to + Vec3::UnitY(), -Vec3::UnitY());
        const auto real = m_views.picker().surface(down, everyPolygon);
        m_outcome.fellThrough =
            m_outcome.contacts.empty() && real && (real->point - *m_to).norm() < m_state.display().probeRadius;
    } else {
        const Ray ray = Ray::Through(m_from, *m_to);
        const float length = (*m_to - m_from).norm() + probeOvershoot;
        const auto hit = m_world->castRay(ray, length, CollisionWorld::Sides::Both, &trace);
        const auto real = m_views.picker().surface(ray, everyPolygon);
        m_outcome.fellThrough = real && (real->point - m_from).norm() + 1 < (hit ? hit->distance : length);
        if (hit) {
            m_outcome.contacts.push_back(*hit);
        }
    }
    std::sort(trace.polygons.begin(), trace.polygons.end());
    trace.polygons.erase(std::unique(trace.polygons.begin(), trace.polygons.end()), trace.polygons.end());
    m_outcome.cells = trace.cells.size();
    m_outcome.tested = trace.polygons.size();
    m_outcome.total = m_world->polygonCount();
    show(trace);
}

void ProbeTool::show(const CollisionWorld::Trace& trace) {
    OverlayMesh nodes;
    OverlayMesh found;
    const auto& bodies = m_world->bodies();
    for (const auto [body, position] : trace.cells) {
        const OctreeView::Cell& cell = m_world->viewOf(body).cells()[position];
        const bool isNode = cell.kind == OctreeView::Kind::Node;
        (isNode ? nodes : found)
            .addBoxEdges(cell.cube.box(), palette::faded(palette::litCell, isNode ? 130 : 255), bodies[body].world);
    }
    const auto addPart = [&](OverlayMesh& mesh, const CollisionWorld::Part& polygon, Rgba colour) {
        addPolygons(mesh, *bodies[polygon.body].collision, std::array{polygon.index}, colour,
                    bodies[polygon.body].world);
    };
    for (const CollisionWorld::Part& polygon : trace.polygons) {
        addPart(nodes, polygon, palette::tested);
    }
    for (const CollisionWorld::Contact& contact : m_outcome.contacts) {
        addPart(found, contact.polygon, palette::touched);
    }
    OverlayMesh ball;
    if (const float radius = m_state.display().probeRadius; m_form == Form::Sphere) {
        ball.addSolidCapsule(*m_to - radius * Vec3::UnitY(), radius, 2 * radius, {255, 255, 255, 150});
    }
    using Depth = OverlayItem::Depth;
    Overlay overlay{{.mesh = std::move(nodes), .depth = Depth::XRay},
                    {.mesh = std::move(found), .depth = Depth::XRay, .lineWidth = 2},
                    {.mesh = std::move(ball), .depth = Depth::XRay, .shaded = true, .hideBackFaces = true}};
    for (OverlayItem& item : overlay) {
        item.nearerPixels = 1;
    }
    if (!m_state.display().showsThinLines()) {
        overlay.insert(overlay.begin(), veilOverlay());
    }
    m_views.setOverlay(probeOverlayName, std::move(overlay));
}

void ProbeTool::sketch(Sketch& sketch) const {
    if (!m_to) {
        return;
    }
    if (m_form == Form::Ray) {
        const Vec3 end = *m_to + (*m_to - m_from).normalized() * probeOvershoot;
        const Vec3 stop = m_outcome.contacts.empty() ? end : m_outcome.contacts.front().point;
        sketch.line(stop, end, QColor(255, 255, 255, 110), 1.2F, Qt::DashLine);
        sketch.line(m_from, stop, Qt::white, 2.5F);
        sketch.dot(m_from, Qt::white);
        sketch.dot(stop, toColour(m_outcome.contacts.empty() ? palette::normal : palette::touched), 5);
    }
    const double percent = m_outcome.total > 0 ? 100.0 * m_outcome.tested / m_outcome.total : 0;
    LegendGroup readout{
        m_form == Form::Ray ? Tr::tr("Ray probe") : Tr::tr("Sphere probe"),
        {{palette::litCell, Tr::tr("Cells visited: %L1").arg(m_outcome.cells), LegendEntry::Mark::Outline},
         {palette::tested, Tr::tr("Polygons tested: %L1 of %L2 (%L3%)")
                               .arg(m_outcome.tested)
                               .arg(m_outcome.total)
                               .arg(percent, 0, 'f', percent < 1 ? 3 : 1)},
         {palette::touched, Tr::tr("Polygons hit: %L1").arg(m_outcome.contacts.size())}}};
    if (!m_state.trees().isUpToDate()) {
        readout.entries.push_back({selectionColour, Tr::tr("Out of date…"), LegendEntry::Mark::Stripes});
    } else if (m_outcome.fellThrough) {
        readout.entries.push_back({palette::fault, Tr::tr("There is a polygon here that the tree does not find")});
    }
    sketchLegend(sketch, {readout}, Qt::AlignHCenter);
}

QString ProbeTool::hint() const {
    return m_form == Form::Ray ? Tr::tr("Click: a ray straight down · Drag: a ray from head height to the pointer")
                               : Tr::tr("Click or drag: place the sphere");
}

} // namespace psy
