#pragma once

#include <array>
#include <opencv2/core/mat.hpp>
#include <string>
#include <vector>

#include "referee/case/case.h"
#include "referee/report/overlay.h"
#include "scoring/complices/matters.h"

namespace sleuth {

// One square of a sheet, enlarged and seen square on. The three images cover the same area.
struct Crop {
  cv::Mat3b photo;  // Only straightened: no colour is changed, and nothing is drawn on it.
  cv::Mat3b blank;
  // The blank with the ink as it was measured, and the feature's edge and gap, or an overlap's two passes.
  cv::Mat3b measured;
  BoxMm area;
  size_t photo_index = 0;  // Of the sheet's photos, the one that shows this place best.
  double scale_mm = 0;     // A round length for a scale bar.
};

// The titles of the photo, the blank and the measured image.
std::array<Message, 3> cropTitles(complices::Question question);

// A case's pictures, decoded once. Cheap to copy, and safe to share between threads. It holds the evidence
// and not the verdict, so it serves until a photo is added.
class CasePictures {
 public:
  // Refuses with unreadable_file.
  static Result<CasePictures> of(const Codec& codec, const Case& source);

  // One crop for each of the matter's places, or one for both if they are close.
  [[nodiscard]] std::vector<Crop> cropsFor(const complices::Matter& matter) const;
  // `feature_id` names the feature whose edge and gap are drawn, if any.
  [[nodiscard]] Crop cropAt(complices::Sheet sheet, PointMm center, double side_mm,
                            const std::string& feature_id = {}) const;
  // How the matter looked as it happened. Empty unless a film kept that.
  [[nodiscard]] cv::Mat3b frameFor(const complices::Matter& matter) const;
  // For markSheet and drawOverlay. Its pointers live as long as this object or a copy.
  [[nodiscard]] SheetPicture wholeSheet(complices::Sheet sheet) const;
  [[nodiscard]] cv::Mat3b overlay(const complices::Verdict& verdict) const;

 private:
  struct Decoded {
    CaseSheet sheet;
    Observation observation;
    cv::Mat3b blank;
    std::vector<Photo> photos;
    std::vector<cv::Mat3b> frames;
  };
  std::vector<std::shared_ptr<const Decoded>> sheets_;
};

}  // namespace sleuth
