#pragma once

#include "referee/report/case_pictures.h"
#include "referee/table/view.h"

// The pictures on the page.
namespace sleuth::phone {

inline constexpr size_t kFrameLayer = 3;  // After those of cropTitles.

std::string cropName(const complices::Matter& matter, size_t layer);

// Keeps the last case's photos decoded, so that a ruling only draws the marks anew. For one thread at a time.
class Gallery {
 public:
  explicit Gallery(const Codec& codec) : codec_(codec) {}

  // `name` is what follows "picture/" in an address of the view. Refuses with not_found.
  Result<cv::Mat3b> picture(const table::View& view, std::string_view name, const Translator& translator);
  void forget() {
    photos_.clear();
    pictures_ = {};
    flat_ = {};
  }

 private:
  Result<cv::Mat3b> ofRoom(const table::RoomView& room, std::string_view name);

  const Codec& codec_;
  std::vector<PictureBytes> photos_;
  CasePictures pictures_;
  std::array<cv::Mat3b, 2> flat_;
};

}  // namespace sleuth::phone
