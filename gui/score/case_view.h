#pragma once

#include <functional>

#include "gui/score/evidence.h"
#include "gui/sheet_widget.h"
#include "referee/report/overlap_tour.h"
#include "referee/report/pins.h"

namespace sleuth::gui {

// One sheet of a case, with the path and all that was counted on it.
class CaseView : public SheetWidget {
 public:
  // Without evidence it shows an empty stage.
  void setCase(std::shared_ptr<const Case> source, complices::Sheet sheet,
               std::shared_ptr<const Evidence> evidence);
  // Shows the blank with the path as far as this, in place of the photo.
  void setReplay(std::optional<double> along_mm);
  void setSpotlights(std::vector<PointMm> places);
  void setPasses(TwoPasses passes) { passes_ = std::move(passes); }  // Of the overlap in the spotlight.
  [[nodiscard]] const std::vector<Pin>& pins() const { return pins_; }

  // With an empty name for a place where nothing was found.
  std::function<void(const std::string& matter, PointMm place)> on_click;
  // If it is set, the Cloud Box can be dragged, and turned by its knob.
  std::function<void(const complices::CardPlace& place, bool dropped)> on_cloud_box;
  [[nodiscard]] PointMm cloudBoxKnob() const;  // The card must be on this sheet.

 protected:
  void paintInMm(QPainter& painter) override;
  void paintInPixels(QPainter& painter) override;
  bool pressed(PointMm place, Qt::KeyboardModifiers keys) override;
  void dragged(PointMm place) override;
  void released(PointMm place) override;
  void clicked(PointMm place) override;
  void hovered(PointMm place) override;

 private:
  struct Grab {
    complices::CardPlace card;
    PointMm from;
    bool turns = false;
    bool moved = false;
  };

  void choosePicture();
  void paintPath(QPainter& painter) const;
  void paintCloudBox(QPainter& painter) const;
  [[nodiscard]] const complices::CloudBox* cloudBox() const;
  [[nodiscard]] std::optional<Grab> grabAt(PointMm place) const;
  [[nodiscard]] complices::CardPlace draggedTo(PointMm place) const;
  [[nodiscard]] std::string matterAt(PointMm place) const;
  [[nodiscard]] bool reached(const Pin& pin) const { return !replay_mm_ || pin.along_mm <= *replay_mm_; }

  std::shared_ptr<const Case> case_;
  complices::Sheet sheet_ = complices::Sheet::kRoom;
  std::shared_ptr<const Evidence> evidence_;
  std::vector<Pin> pins_;
  std::optional<double> replay_mm_;
  std::vector<PointMm> spotlights_;
  TwoPasses passes_;
  std::optional<Grab> grab_;
  PointMm pointer_;
};

}  // namespace sleuth::gui
