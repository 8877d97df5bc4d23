#include <QPainter>

#include "boardmap/map_edits.h"
#include "boardmap/shape_edits.h"
#include "gui/editor/edits.h"
#include "gui/editor/tools.h"

namespace sleuth::gui {
namespace {

constexpr double kNudgeMm = 0.2;
constexpr double kLongNudgeMm = 2;

// Selects, moves and reshapes.
class SelectTool : public Tool {
 public:
  using Tool::Tool;

  [[nodiscard]] bool aims() const override { return false; }

  [[nodiscard]] Message hint() const override {
    const Draft& draft = document().draft();
    if (draft.handle)
      return message("editor.select.point",
                     "Drag the point or use the arrows. Delete removes it, and P goes to the next.");
    if (!draft.selected.empty())
      return message(
          "editor.select.some",
          "Drag it or use the arrows. Drag a square to reshape it (P), or a dot to add a point (Insert).");
    if (isMaquis(draft.map))
      return message("editor.select.board",
                     "Drag each ring onto its location, and each box onto its day. The roads follow. N goes "
                     "through them.");
    return message(
        "editor.select.none",
        "Compare the outlines with the print. Click one to change it, or press N to go through them.");
  }

  bool pressed(PointMm place, Qt::KeyboardModifiers keys) override {
    start_ = place;
    moved_ = false;
    inserts_ = false;
    if (grabHandle(place)) return true;
    const Draft& draft = document().draft();
    const Feature* feature = featureNear(draft.map, place, bench().mmOf(kReachPx));
    if (feature == nullptr) return false;
    std::vector<std::string> ids = draft.selected;
    toggles_ = keys.testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier);
    pressed_id_ = feature->id;
    if (!toggles_ && !draft.isSelected(feature->id)) ids = {feature->id};
    if (toggles_ && std::erase(ids, feature->id) == 0) ids.push_back(feature->id);
    document().select(ids);
    return true;
  }

  void dragged(PointMm place) override {
    moved_ = moved_ || distanceMm(place, start_) > bench().mmOf(kReachPx / 2);
    if (moved_) document().preview([&](Draft& draft) { drag(draft, place); });
  }

  void released(PointMm place) override {
    if (moved_ || inserts_)
      document().edit([&](Draft& draft) { drag(draft, place); });
    else if (!document().draft().handle && !toggles_)
      document().select({pressed_id_});
  }

  void clicked(PointMm /*place*/) override { document().select({}); }

  bool keyPressed(int key, Qt::KeyboardModifiers keys) override {
    const Draft& draft = document().draft();
    const bool shifted = keys.testFlag(Qt::ShiftModifier);
    if (key == Qt::Key_Escape && !draft.selected.empty()) {
      document().select(draft.handle ? draft.selected : std::vector<std::string>());
    } else if (wayOfKey(key) != PointMm{} && !draft.selected.empty()) {
      document().edit([&](Draft& next) { shift(next, wayOfKey(key) * (shifted ? kLongNudgeMm : kNudgeMm)); },
                      "nudge");
    } else if (key == Qt::Key_P && draft.only() != nullptr) {
      const Polyline handles = handlesOf(draft.only()->shape);
      const size_t next =
          draft.handle ? (*draft.handle + (shifted ? handles.size() - 1 : 1)) % handles.size() : 0;
      document().select(draft.selected, next);
      bench().canvas->reveal(handles[next]);
    } else if (key == Qt::Key_Insert || key == Qt::Key_I) {
      document().edit(insertHandle);
    } else {
      return false;
    }
    return true;
  }

  void paint(QPainter& painter, PointMm /*pointer*/) const override {
    const Draft& draft = document().shown();
    if (draft.only() == nullptr) return;
    const Polyline handles = handlesOf(draft.only()->shape);
    painter.setPen(screenPen(Qt::black, 1));
    painter.setBrush(Qt::white);
    for (const auto& [after, middle] : middlesOf(draft.only()->shape))
      painter.drawEllipse(pointOf(middle), bench().mmOf(2.5), bench().mmOf(2.5));
    for (size_t i = 0; i < handles.size(); ++i) {
      const QPointF half = QPointF(1, 1) * bench().mmOf(draft.handle == i ? 5.5 : 3.5);
      painter.setBrush(draft.handle == i ? QColor(255, 140, 0) : QColor(Qt::white));
      painter.drawRect(QRectF(pointOf(handles[i]) - half, pointOf(handles[i]) + half));
    }
  }

 private:
  // Of the edges that are long enough on screen to be given a new point, by the handle that each follows.
  [[nodiscard]] std::vector<std::pair<size_t, PointMm>> middlesOf(const Shape& shape) const {
    const Polyline handles = handlesOf(shape);
    std::vector<std::pair<size_t, PointMm>> middles;
    for (size_t i = 0; i < handles.size(); ++i) {
      const std::optional<PointMm> middle = middleAfter(shape, i);
      if (middle && distanceMm(*middle, handles[i]) > bench().mmOf(3 * kReachPx))
        middles.emplace_back(i, *middle);
    }
    return middles;
  }

  bool grabHandle(PointMm place) {
    const Draft& draft = document().draft();
    if (draft.only() == nullptr) return false;
    const Polyline handles = handlesOf(draft.only()->shape);
    const auto nearest =
        std::ranges::min_element(handles, {}, [&](PointMm at) { return distanceMm(at, place); });
    if (isNear(*nearest, place)) {
      document().select(draft.selected, nearest - handles.begin());
      return true;
    }
    for (const auto& [after, middle] : middlesOf(draft.only()->shape)) {
      if (!isNear(middle, place)) continue;
      inserts_ = true;
      document().select(draft.selected, after);
      break;
    }
    return inserts_;
  }

  static void insertHandle(Draft& draft) {
    if (!draft.handle || !middleAfter(draft.only()->shape, *draft.handle)) return;
    draft.reshapeSelected([&](const Shape& shape) { return withHandleAfter(shape, *draft.handle); });
    ++*draft.handle;
  }

  static void shift(Draft& draft, PointMm step) {
    draft.reshapeSelected([&](const Shape& shape) {
      return draft.handle ? withHandleAt(shape, *draft.handle, handlesOf(shape).at(*draft.handle) + step)
                          : placed(shape, 0, step);
    });
  }

  void drag(Draft& draft, PointMm to) const {
    if (inserts_) insertHandle(draft);
    shift(draft, bench().onSheet(to) - start_);
  }

  PointMm start_;
  std::string pressed_id_;
  bool moved_ = false;
  bool inserts_ = false;
  bool toggles_ = false;
};

}  // namespace

std::unique_ptr<Tool> makeSelectTool(Workbench& bench) { return std::make_unique<SelectTool>(bench); }

}  // namespace sleuth::gui
