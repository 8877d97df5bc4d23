#include "web/gallery.h"

#include <fmt/format.h>

#include "mapping/review/map_picture.h"
#include "referee/case/terms.h"
#include "vision/sheet_grid.h"

namespace sleuth::phone {
namespace {

using complices::Sheet;

// A phone's width at three pixels to a point, where the marks are still legible.
constexpr int kSheetPx = 1100;
constexpr std::string_view kPlace = "place/";
constexpr std::string_view kSpot = "spot/";

tl::unexpected<Message> noPicture() { return failure("not_found.picture", "There is no such picture."); }

cv::Mat3b legendSign(Mark mark) {
  constexpr int kSidePx = 3 * kMarkRadiusPx + 1;
  cv::Mat3b sign(kSidePx, kSidePx, cv::Vec3b::all(255));
  drawMark(sign, mark, {kSidePx / 2.0, kSidePx / 2.0});
  return sign;
}

// The whole board without the overlay's panel of words, which the page sets itself; or the photo round a
// place.
Result<cv::Mat3b> ofBoard(maquis::BoardReport report, const cv::Mat3b& flat, std::string_view name,
                          const Translator& translator) {
  constexpr PointMm kRoomForAPawn{12, 12};
  const SizeMm size = report.photo.map.size;
  report.photo.flat = flat;
  if (!name.starts_with(kPlace)) {
    const SheetGrid grid(size, kOverlaySheetPx / std::max(size.width, size.height));
    return drawBoardOverlay(report, translator)(cv::Rect({}, grid.pixels()));
  }
  const Feature* feature = findFeature(report.photo.map, name.substr(kPlace.size()));
  if (feature == nullptr) return noPicture();
  const SheetGrid grid(size, flat.size());
  const BoxMm box = boundsOf(feature->shape);
  return flat(
      cv::Rect(grid.nearestPixel(box.min - kRoomForAPawn), grid.nearestPixel(box.max + kRoomForAPawn)));
}

}  // namespace

// In hex, since a matter's name may hold anything.
std::string cropName(const complices::Matter& matter, size_t layer) {
  std::string name = fmt::format("crop/{}/", layer);
  for (const unsigned char byte : matter.name) name += fmt::format("{:02x}", byte);
  return name;
}

Result<cv::Mat3b> Gallery::ofRoom(const table::RoomView& room, std::string_view name) {
  const Case& source = *room.laid.source;
  if (name == "clean/0" || (name == "clean/1" && source.asteroid))
    return pixelsOf(codec_, (name == "clean/0" ? source.room : *source.asteroid).blank);
  if (photos_ != picturesOf(source)) {
    forget();
    Result<CasePictures> decoded = CasePictures::of(codec_, source);
    if (!decoded) return failure(decoded.error());
    pictures_ = std::move(*decoded);
    photos_ = picturesOf(source);
  }
  if (name == "sheet/0" || (name == "sheet/1" && source.asteroid)) {
    const Sheet sheet = name == "sheet/0" ? Sheet::kRoom : Sheet::kAsteroid;
    cv::Mat3b& flat = flat_.at(static_cast<size_t>(sheet));
    if (flat.empty()) flat = pictures_.wholeSheet(sheet).flat;
    const SheetPicture picture{flat, &sheetOf(source, sheet).map, &observationOf(source.current, sheet)};
    return markSheet(picture, source.current.verdict, sheet, Labels::kNumbers, kSheetPx).image;
  }
  if (name.starts_with(kSpot)) {
    constexpr double kSpotMm = 32;
    const Result<complices::CardPlace> spot = cardPlaceFrom(std::string(name.substr(kSpot.size())));
    if (!spot || (spot->sheet == Sheet::kAsteroid && !source.asteroid)) return noPicture();
    return pictures_.cropAt(spot->sheet, spot->center, kSpotMm).photo;
  }
  for (const complices::Matter& matter : room.matters) {
    if (name == cropName(matter, kFrameLayer) && !pictures_.frameFor(matter).empty())
      return pictures_.frameFor(matter);
    for (size_t layer = 0; layer < kFrameLayer; ++layer) {
      if (name != cropName(matter, layer) || matter.places.empty()) continue;
      cv::Mat3b column;  // The two ends of a path stand one over the other.
      for (const Crop& crop : pictures_.cropsFor(matter))
        column.push_back(std::array{crop.photo, crop.blank, crop.measured}.at(layer));
      return column;
    }
  }
  return noPicture();
}

Result<cv::Mat3b> Gallery::picture(const table::View& view, std::string_view name,
                                   const Translator& translator) {
  for (int mark = 0; mark < static_cast<int>(Mark::kInk); ++mark) {
    if (name == fmt::format("sign/{}", mark)) return legendSign(static_cast<Mark>(mark));
  }
  const table::SheetState& sheet = view.sheet.state;
  if (name == "blank" && view.box.has_picture) {
    return pixelsOf(codec_, sheet.blank).map([&](const cv::Mat3b& blank) {
      return drawTaughtPicture(blank, sheet.map, view.box.asked);
    });
  }
  if ((name == "board" || name.starts_with(kPlace)) && view.board) {
    return pixelsOf(codec_, view.board->seen->flat).and_then([&](const cv::Mat3b& flat) {
      return ofBoard(view.board->report, flat, name, translator);
    });
  }
  return view.room ? ofRoom(*view.room, name) : noPicture();
}

}  // namespace sleuth::phone
