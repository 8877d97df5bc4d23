#include "gui/editor/tools.h"

#include <QPainter>

#include "boardmap/map_edits.h"
#include "gui/editor/edits.h"
#include "mapping/propose/propose.h"
#include "scoring/complices/kinds.h"

namespace sleuth::gui {
namespace {

namespace kinds = complices::kinds;

// Takes the outline from the print.
class AddTool : public Tool {
 public:
  using Tool::Tool;

  [[nodiscard]] Message hint() const override {
    return message(
        "editor.add.hint",
        "{0}: click one on the sheet, and its outline is traced. Or aim with the arrows and press Space.",
        bench().kind.name);
  }

  void clicked(PointMm place) override {
    const Kind kind = bench().kind;
    bench().lookAtBlank(
        [id = kind.id, place](const cv::Mat3b& blank, SizeMm size) {
          return featurePrintedAt(blank, size, id, place);
        },
        [&bench = bench(), kind](std::optional<Feature> printed) {
          if (!printed) {
            bench.say(message("editor.add.nothing",
                              "No clear outline is printed there. Click nearer its middle, or use Draw."),
                      Tone::kWarning);
            return;
          }
          if (printed->color.empty()) printed->color = kind.color;
          int added = 0;
          bench.document.edit([&](Draft& draft) { added = addFeatures(draft, {*printed}); });
          if (added == 0)
            bench.say(message("editor.add.known", "The map has this one already."), Tone::kWarning);
        });
  }
};

// For tools that take a stroke as one drag, or as a click at each point.
class StrokeTool : public Tool {
 public:
  using Tool::Tool;

  bool pressed(PointMm place, Qt::KeyboardModifiers /*keys*/) final {
    press_ = bench().onSheet(place);
    return true;
  }

  void released(PointMm place) final {
    const std::optional<PointMm> from = std::exchange(press_, std::nullopt);
    if (!from) return;
    if (points_.empty() && !isNear(*from, bench().onSheet(place)))
      swept(*from, bench().onSheet(place));
    else
      clicked(bench().onSheet(place));
  }

  bool keyPressed(int key, Qt::KeyboardModifiers /*keys*/) override {
    if (key != Qt::Key_Escape || (points_.empty() && !press_)) return false;
    points_.clear();
    press_.reset();
    return true;
  }

 protected:
  virtual void swept(PointMm from, PointMm to) = 0;

  Polyline points_;
  std::optional<PointMm> press_;
};

class DrawTool : public StrokeTool {
 public:
  using StrokeTool::StrokeTool;

  [[nodiscard]] Message hint() const override {
    if (isLaser())
      return message("editor.draw.line", "{0}: drag from end to end, or click each bend and press Enter.",
                     bench().kind.name);
    if (bench().kind.id == kinds::kWall)
      return message("editor.draw.box", "{0}: drag a box, or click each corner and press Enter.",
                     bench().kind.name);
    return message("editor.draw.circle",
                   "{0}: drag from its middle to its edge, or click round it and press Enter.",
                   bench().kind.name);
  }

  void clicked(PointMm place) override {
    if (points_.empty() || (!isNear(place, points_.back()) && (isLaser() || !isNear(place, points_.front()))))
      points_.push_back(place);
    else
      finish();
  }

  bool keyPressed(int key, Qt::KeyboardModifiers keys) override {
    if (points_.empty() || (key != Qt::Key_Return && key != Qt::Key_Enter && key != Qt::Key_Backspace))
      return StrokeTool::keyPressed(key, keys);
    if (key == Qt::Key_Backspace)
      points_.pop_back();
    else
      finish();
    return true;
  }

  void paint(QPainter& painter, PointMm pointer) const override {
    Polyline so_far = points_;
    so_far.push_back(pointer);
    strokeBoldly(painter, press_ && points_.empty() ? pathOf(shapeOfDrag(*press_, pointer)) : pathOf(so_far),
                 bench().kind.ink, 2);
  }

 private:
  [[nodiscard]] bool isLaser() const { return bench().kind.id == kinds::kLaser; }

  [[nodiscard]] Line lineThrough(const Polyline& points) const {
    constexpr double kUsualWidthMm = 2;
    for (const Feature& feature : document().draft().map.features) {
      const auto* line = std::get_if<Line>(&feature.shape);
      if (line != nullptr && feature.kind == kinds::kLaser) return {points, line->width_mm};
    }
    return {points, kUsualWidthMm};
  }

  [[nodiscard]] Shape shapeOfDrag(PointMm from, PointMm to) const {
    if (isLaser()) return lineThrough({from, to});
    if (bench().kind.id != kinds::kWall) return Circle{from, distanceMm(from, to)};
    // A box with no thickness is meant as a thin wall.
    if (isNear({from.x, 0}, {to.x, 0}) || isNear({0, from.y}, {0, to.y})) return lineThrough({from, to});
    return Polygon{{from, {to.x, from.y}, to, {from.x, to.y}}};
  }

  void swept(PointMm from, PointMm to) override { add(shapeOfDrag(from, to)); }

  void finish() {
    if (points_.size() < (isLaser() ? 2 : 3)) return;
    const Polyline points = std::exchange(points_, {});
    add(isLaser() ? Shape(lineThrough(points)) : Shape(Polygon{points}));
  }

  void add(const Shape& shape) {
    const Feature drawn{.kind = bench().kind.id, .shape = rounded(shape), .color = bench().kind.color};
    document().edit([&](Draft& draft) { draft.select({addFeature(draft.map, drawn)}); });
  }
};

class SplitTool : public StrokeTool {
 public:
  using StrokeTool::StrokeTool;

  [[nodiscard]] Message hint() const override {
    return message(
        "editor.split.hint",
        "Click a laser where it should part. To cut a wall, drag across it or click on either side.");
  }

  void clicked(PointMm place) override {
    if (!points_.empty()) {
      swept(std::exchange(points_, {}).front(), place);
      return;
    }
    const Feature* feature = featureNear(document().draft().map, place, bench().mmOf(kReachPx));
    bool parted = false;
    if (feature != nullptr)
      document().edit([&, id = feature->id](Draft& draft) { parted = splitLineAt(draft, id, place); });
    if (!parted) points_ = {place};
  }

  void paint(QPainter& painter, PointMm pointer) const override {
    if (points_.empty() && !press_) return;
    strokeBoldly(painter, pathOf(Polyline{points_.empty() ? *press_ : points_.front(), pointer}), Qt::white,
                 2, Qt::DashLine);
  }

 private:
  void swept(PointMm from, PointMm to) override {
    bool parted = false;
    document().edit([&](Draft& draft) { parted = splitAlong(draft, from, to); });
    if (!parted)
      bench().say(message("editor.split.nothing", "That cut parts nothing. It must go right across."),
                  Tone::kWarning);
  }
};

class JoinTool : public Tool {
 public:
  using Tool::Tool;

  [[nodiscard]] Message hint() const override {
    return hasFirst()
               ? message("editor.join.second", "Now click the one to join it with.")
               : message("editor.join.first", "Click two pieces of one laser or wall, one after the other.");
  }

  void clicked(PointMm place) override {
    const Feature* feature = featureNear(document().draft().map, place, bench().mmOf(kReachPx));
    const std::string id = feature != nullptr ? feature->id : "";
    if (!hasFirst() || id.empty() || id == first_) {
      first_ = id;
      document().select({id});
      return;
    }
    Result<void> joined;
    document().edit([&](Draft& draft) { joined = joinFeatures(draft, std::exchange(first_, {}), id); });
    if (!joined) bench().say(joined.error(), Tone::kWarning);
  }

 private:
  [[nodiscard]] bool hasFirst() const { return document().draft().isSelected(first_); }

  std::string first_;
};

}  // namespace

std::unique_ptr<Tool> makeAddTool(Workbench& bench) { return std::make_unique<AddTool>(bench); }
std::unique_ptr<Tool> makeDrawTool(Workbench& bench) { return std::make_unique<DrawTool>(bench); }
std::unique_ptr<Tool> makeSplitTool(Workbench& bench) { return std::make_unique<SplitTool>(bench); }
std::unique_ptr<Tool> makeJoinTool(Workbench& bench) { return std::make_unique<JoinTool>(bench); }

void strokeBoldly(QPainter& painter, const QPainterPath& path, const QColor& color, double width_px,
                  Qt::PenStyle style) {
  painter.strokePath(path, screenPen(QColor(0, 0, 0, 190), width_px + 2));
  painter.strokePath(path, screenPen(color, width_px, style));
}

}  // namespace sleuth::gui
