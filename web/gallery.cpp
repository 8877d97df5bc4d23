#include "web/gallery.h"

#include "vision/sheet_grid.h"

namespace sleuth::phone {
namespace {

// A phone's width at three pixels to a point, where the marks are still legible.
constexpr int kSheetPx = 1100;

}  // namespace

void Gallery::turnTo(const Case& source) {
  std::vector<PictureBytes> photos;
  photos.reserve(2 * kMostPhotosOfASheet);
  for (const CasePhoto& photo : source.room.photos) photos.push_back(photo.picture);
  if (source.asteroid) {
    for (const CasePhoto& photo : source.asteroid->photos) photos.push_back(photo.picture);
  }
  if (photos == photos_) return;
  photos_ = std::move(photos);
  pictures_.reset();
  flat_ = {};
}

Result<CasePictures> Gallery::decoded(const Case& source) {
  if (pictures_) return *pictures_;
  Result<CasePictures> made = CasePictures::of(source);
  if (made) pictures_ = *made;
  return made;
}

void Gallery::remember(const Case& source, const cv::Mat3b& flat_room) {
  const std::lock_guard lock(mutex_);
  turnTo(source);
  flat_.front() = flat_room;
}

Result<cv::Mat3b> Gallery::markedSheet(const Case& source, complices::Sheet sheet) {
  const std::lock_guard lock(mutex_);
  turnTo(source);
  cv::Mat3b& flat = flat_.at(static_cast<size_t>(sheet));
  if (flat.empty()) {
    const Result<CasePictures> pictures = decoded(source);
    if (!pictures) return failure(pictures.error());
    flat = pictures->wholeSheet(sheet).flat;
  }
  const SheetPicture picture{flat, &sheetOf(source, sheet).map, &observationOf(source.current, sheet)};
  return markSheet(picture, source.current.verdict, sheet, kSheetPx).image;
}

Result<std::vector<Crop>> Gallery::crops(const Case& source, const complices::Matter& matter) {
  const std::lock_guard lock(mutex_);
  turnTo(source);
  return decoded(source).map([&](const CasePictures& pictures) { return pictures.cropsFor(matter); });
}

// Without the overlay's panel of words, which the page sets itself.
cv::Mat3b markedBoard(const maquis::BoardReport& report) {
  const SizeMm size = report.photo.map_file->map.size;
  const SheetGrid grid(size, kOverlaySheetPx / std::max(size.width, size.height));
  return drawBoardOverlay(report)(cv::Rect({}, grid.pixels()));
}

cv::Mat3b boardCrop(const maquis::BoardPhoto& photo, const std::string& feature_id) {
  constexpr PointMm kRoomForAPawn{12, 12};
  const Feature* feature = findFeature(photo.map_file->map, feature_id);
  if (feature == nullptr) return {};
  const SheetGrid grid(photo.map_file->map.size, photo.flat.size());
  const BoxMm box = boundsOf(feature->shape);
  return photo.flat(
      cv::Rect(grid.nearestPixel(box.min - kRoomForAPawn), grid.nearestPixel(box.max + kRoomForAPawn)));
}

cv::Mat3b legendSign(Mark mark) {
  constexpr int kSidePx = 3 * kMarkRadiusPx + 1;
  cv::Mat3b sign(kSidePx, kSidePx, cv::Vec3b::all(255));
  drawMark(sign, mark, {kSidePx / 2.0, kSidePx / 2.0});
  return sign;
}

}  // namespace sleuth::phone
