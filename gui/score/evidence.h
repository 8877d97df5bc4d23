#pragma once

#include <QImage>
#include <array>

#include "gui/shell/app.h"
#include "referee/report/case_pictures.h"

namespace sleuth::gui {

// A case's pictures, ready to be shown.
struct Evidence {
  CasePictures pictures;
  std::array<QImage, 2> flat;  // Both by Sheet.
  std::array<QImage, 2> blank;
};

// Decodes the pictures of the Table's case in the background, once for all screens.
class EvidenceStore : public QObject {
 public:
  static EvidenceStore& of(App& app);

  // Null until `ready` fires, and for good if a picture is damaged.
  std::shared_ptr<const Evidence> find(const std::shared_ptr<const Case>& source);
  Event ready;

 private:
  explicit EvidenceStore(App& app) : QObject(&app), app_(app) {}

  App& app_;
  std::vector<PictureBytes> wanted_;
  std::shared_ptr<const Evidence> evidence_;
};

}  // namespace sleuth::gui
