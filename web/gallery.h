#pragma once

#include <array>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "referee/maquis/board_photo.h"
#include "referee/report/case_pictures.h"

// The pictures on the page.
namespace sleuth::phone {

// Keeps the last case's photos decoded, so that a ruling only draws the marks anew.
class Gallery {
 public:
  // Saves decoding and flattening again a photo that has just been scored.
  void remember(const Case& source, const cv::Mat3b& flat_room);

  Result<cv::Mat3b> markedSheet(const Case& source, complices::Sheet sheet);
  Result<std::vector<Crop>> crops(const Case& source, const complices::Matter& matter);

 private:
  void turnTo(const Case& source);
  Result<CasePictures> decoded(const Case& source);

  std::mutex mutex_;
  std::vector<PictureBytes> photos_;
  std::optional<CasePictures> pictures_;
  std::array<cv::Mat3b, 2> flat_;
};

cv::Mat3b markedBoard(const maquis::BoardReport& report);
// The photo round a feature of the board. Empty if it has none of that id.
cv::Mat3b boardCrop(const maquis::BoardPhoto& photo, const std::string& feature_id);
cv::Mat3b legendSign(Mark mark);

}  // namespace sleuth::phone
