#include "press/print/inked_room.h"

#include <QPaintEngine>
#include <opencv2/imgproc.hpp>
#include <optional>
#include <span>

#include "press/rooms/room_shapes.h"

namespace sleuth::print {
namespace {

// Qt's unions flatten curves, so they work on enlarged copies.
constexpr double kEnlargement = 10;

// Leaves out the points that a printer could not show. Clips are most of a Room's bytes in a PDF.
QPainterPath thinned(const QPainterPath& path) {
  constexpr double kToleranceMm = 0.025;
  QPainterPath thin;
  thin.setFillRule(path.fillRule());
  for (const QPolygonF& ring : path.toSubpathPolygons(QTransform::fromScale(kEnlargement, kEnlargement))) {
    std::vector<cv::Point2f> all;
    for (const QPointF point : ring) all.emplace_back(point.x() / kEnlargement, point.y() / kEnlargement);
    std::vector<cv::Point2f> few;
    cv::approxPolyDP(all, few, kToleranceMm, /*closed=*/true);
    QPolygonF kept;
    for (const cv::Point2f point : few) kept << QPointF(point.x, point.y);
    thin.addPolygon(kept);
    thin.closeSubpath();
  }
  return thin;
}

// Passes flat shapes on to another painter, within `area` and with their colours multiplied by an ink: the
// blend mode that PDF output lacks.
class InkLayer : public QPaintDevice, private QPaintEngine {
 public:
  InkLayer(QPainter& target, const QPainterPath& area, rooms::Rgb ink)
      : QPaintEngine(AllFeatures),
        target_(&target),
        base_(target.transform()),
        area_(thinned(area)),
        ink_(ink) {}

  [[nodiscard]] QPaintEngine* paintEngine() const override { return engine_; }

 private:
  [[nodiscard]] int metric(PaintDeviceMetric metric) const override {
    constexpr int kAnySize = 1000;
    if (metric == PdmDevicePixelRatio) return 1;
    return metric == PdmDevicePixelRatioScaled ? static_cast<int>(devicePixelRatioFScale()) : kAnySize;
  }
  [[nodiscard]] Type type() const override { return User; }

  bool begin(QPaintDevice* /*device*/) override {
    target_->save();
    return true;
  }
  bool end() override {
    target_->restore();
    return true;
  }

  // A PDF repeats every clip whenever one changes, so changes are passed on only when something is drawn.
  void updateState(const QPaintEngineState& changed) override {
    if (!changed.state().testAnyFlags(DirtyClipPath | DirtyClipRegion)) return;
    if (changed.clipOperation() != Qt::IntersectClip) clips_.clear();
    if (changed.clipOperation() != Qt::NoClip) clips_.push_back(changed.transform().map(changed.clipPath()));
  }

  // False if the shape cannot show.
  bool prepare(const QRectF& bounds) {
    const QRectF reach = state->transform().mapRect(rooms::inset(bounds, -state->pen().widthF()));
    if (!area_.intersects(reach)) return false;
    if (clips_ != passed_clips_) {
      target_->setTransform(base_);
      target_->setClipPath(area_);
      for (const QPainterPath& clip : clips_) target_->setClipPath(thinned(clip), Qt::IntersectClip);
      passed_clips_ = clips_;
    }
    target_->setTransform(state->transform() * base_);
    QPen pen = state->pen();
    pen.setColor(inked(pen.color()));
    target_->setPen(pen);
    target_->setBrush({inked(state->brush().color()), state->brush().style()});
    return true;
  }

  void drawPath(const QPainterPath& path) override {
    if (prepare(path.controlPointRect())) target_->drawPath(path);
  }
  using QPaintEngine::drawPolygon;
  void drawPolygon(const QPointF* points, int count, PolygonDrawMode mode) override {
    const std::span corners(points, count);
    const QPolygonF polygon(QList<QPointF>(corners.begin(), corners.end()));
    if (!prepare(polygon.boundingRect())) return;
    if (mode == PolylineMode) {
      target_->drawPolyline(polygon);
    } else {
      target_->drawPolygon(polygon, mode == WindingMode ? Qt::WindingFill : Qt::OddEvenFill);
    }
  }
  // The Rooms hold no pictures.
  void drawPixmap(const QRectF& /*to*/, const QPixmap& /*picture*/, const QRectF& /*from*/) override {}

  [[nodiscard]] QColor inked(const QColor& color) const {
    return QColor::fromRgb(rooms::multiply(color.rgb(), ink_));
  }

  QPaintEngine* engine_ = this;
  QPainter* target_;
  QTransform base_;
  QPainterPath area_;
  rooms::Rgb ink_;
  std::vector<QPainterPath> clips_;
  std::optional<std::vector<QPainterPath>> passed_clips_;
};

void paintInLayers(QPainter& painter, const rooms::Room& room, rooms::Rgb red_ink, rooms::Rgb blue_ink) {
  rooms::Room unlit = room;
  unlit.lasers.clear();
  rooms::paintRoom(painter, unlit);

  const QTransform enlarge = QTransform::fromScale(kEnlargement, kEnlargement);
  QPainterPath red;
  QPainterPath blue;
  for (const rooms::Laser& laser : room.lasers)
    (laser.red ? red : blue) |= enlarge.map(rooms::laserOutline(laser));
  QPainterPath solids = enlarge.map(rooms::outerWallOutline(room.size));
  for (const Polyline& wall : room.walls) solids |= enlarge.map(rooms::wallOutline(wall));
  for (const rooms::PlacedProp& piece : room.furniture) solids |= enlarge.map(outlineOf(piece));
  for (const rooms::PlacedProp& icon : room.icons) solids |= enlarge.map(outlineOf(icon));

  // Only the ground shows in a beam. The furniture stays for its shadow.
  unlit.icons.clear();
  for (rooms::PlacedProp& piece : unlit.furniture) piece.prop.paint = [](rooms::Canvas&, const QRectF&) {};
  const std::array<std::pair<QPainterPath, rooms::Rgb>, 3> layers{
      {{blue, blue_ink}, {red, red_ink}, {red & blue, rooms::multiply(red_ink, blue_ink)}}};
  for (const auto& [beams, ink] : layers) {
    if (beams.isEmpty()) continue;
    InkLayer layer(painter, enlarge.inverted().map(beams - solids), ink);
    QPainter inking(&layer);
    rooms::paintRoom(inking, unlit);
  }
}

}  // namespace

void paintInkedRoom(QPainter& painter, const rooms::Room& room, rooms::Rgb red_ink, rooms::Rgb blue_ink) {
  // A rock at the edge may reach past the sheet.
  rooms::Canvas(painter).clipped(rooms::boxOutline({0, 0, room.size.width, room.size.height}),
                                 [&] { paintInLayers(painter, room, red_ink, blue_ink); });
}

}  // namespace sleuth::print
