#pragma once

#include <cmath>
#include <functional>
#include <map>
#include <optional>
#include <vector>

#include "boardmap/board_map.h"
#include "gui/sheet_widget.h"
#include "scoring/maquis/state.h"

namespace sleuth::gui {

// What is drawn over the Maquis board.
struct TownScene {
  maquis::Position position;
  std::optional<int> day;
  std::optional<maquis::State> game;  // For the missions' cards, and on our own board for every token.
  bool photo = false;                 // The real pawns are in the picture, so ours stand beside them.
  std::optional<maquis::Place> selected;
  std::vector<maquis::Place> plan;
  std::map<maquis::Place, double> safe_chances;
  maquis::PlaceSet doubtful;
  maquis::PlaceSet differing;
};

// Never rounds a risk away, or up to a certainty.
inline Message percentText(double percents) { return message("town.percent", "{0}%", std::lround(percents)); }

// A Maquis board under its two mission cards. The arrows move from place to place, and Enter chooses one.
class TownWidget : public SheetWidget {
 public:
  TownWidget();

  // `picture` covers the map, which has every location.
  void setBoard(const QImage& picture, const BoardMap& map);
  void setScene(TownScene scene);

  [[nodiscard]] const TownScene& scene() const { return scene_; }
  [[nodiscard]] PointMm centerOf(maquis::Place place) const;
  [[nodiscard]] std::optional<maquis::Place> pointedAt() const { return pointed_; }

  std::function<void(maquis::Place)> on_chosen;
  std::function<void()> on_pointed;

 protected:
  void paintInMm(QPainter& painter) override;
  void clicked(PointMm point) override;
  void hovered(PointMm point) override;
  void keyPressEvent(QKeyEvent* event) override;

 private:
  [[nodiscard]] std::optional<maquis::Place> placeAt(PointMm point) const;
  void pointAt(std::optional<maquis::Place> place);

  // In town_paint.cpp.
  [[nodiscard]] QPointF spotOf(maquis::Place place) const { return pointOf(centerOf(place)); }
  [[nodiscard]] QPointF pawnSpotOf(maquis::Place place) const;
  [[nodiscard]] QPainterPath outlineOf(maquis::Place place) const;
  void paintMission(QPainter& painter, size_t slot) const;
  void paintTokens(QPainter& painter) const;
  void paintRoads(QPainter& painter) const;
  void paintWays(QPainter& painter) const;
  void paintPlace(QPainter& painter, maquis::Place place) const;

  maquis::PerPlace<QRectF> places_;  // Every board is scaled to the width of ours.
  std::map<int, QRectF> days_;
  TownScene scene_;
  std::optional<maquis::Place> pointed_;
};

}  // namespace sleuth::gui
