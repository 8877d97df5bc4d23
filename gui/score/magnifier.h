#pragma once

#include <QWidget>
#include <cstdint>

#include "gui/score/evidence.h"

namespace sleuth::gui {

// A close look at one matter: its crops side by side, over a scale bar.
class Magnifier : public QWidget {
 public:
  enum class Layer : std::uint8_t { kPhoto, kBlank, kMeasured };  // In the order of cropTitles.

  explicit Magnifier(App& app);

  // Cuts the crops in the background, unless they are those that it has.
  void lookAt(const std::shared_ptr<const Evidence>& evidence, const complices::Matter& matter);
  void setLayer(Layer layer);
  [[nodiscard]] Layer layer() const { return layer_; }
  [[nodiscard]] QImage shown() const;  // The first crop. Null until it is cut.
  [[nodiscard]] QSize sizeHint() const override { return minimumSize(); }

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  struct Look {
    std::array<QImage, 3> layers;
    double side_mm = 0;
    double scale_mm = 0;
  };
  void paintLook(QPainter& painter, const Look& look, const QRectF& box) const;

  App& app_;
  std::shared_ptr<const Evidence> evidence_;
  complices::Matter matter_;
  int request_number_ = 0;
  std::vector<Look> looks_;
  Layer layer_ = Layer::kPhoto;
};

// A gap and its uncertainty, on a scale with touching to the left of zero and clear to the right.
void paintGap(QPainter& painter, const QRectF& area, Measurement gap);

}  // namespace sleuth::gui
