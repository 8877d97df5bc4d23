#include "referee/report/case_pictures.h"

#include <opencv2/imgproc.hpp>

#include "referee/case/case_frames.h"
#include "referee/report/marks.h"
#include "referee/report/overlap_tour.h"
#include "vision/pixels.h"

namespace sleuth {
namespace {

using complices::Sheet;

constexpr int kCropPx = 480;
constexpr double kCropSideMm = 24;
constexpr double kOverlapSideMm = 31;
constexpr double kWidestCropMm = 120;
constexpr double kFarthestInOneCropMm = 25;
constexpr int kFineBits = 4;

bool hides(const CasePhoto& photo, PointMm place, double reach_mm) {
  const PointPx pixel = photo.warp.photoFromSheet(place);
  return !cv::Rect2d({}, cv::Size2d(photo.size_px)).contains({pixel.x, pixel.y}) ||
         std::ranges::any_of(photo.hidden, [&](const HiddenRegion& region) {
           return signedDistanceMm(Polygon{region.outline}, place) < reach_mm;
         });
}

double hiddenMm2(const CasePhoto& photo) {
  double area_mm2 = 0;
  for (const HiddenRegion& region : photo.hidden) {
    const BoxMm box = boundsOf(Polygon{region.outline});
    area_mm2 += (box.max.x - box.min.x) * (box.max.y - box.min.y);
  }
  return area_mm2;
}

size_t bestPhotoAt(const std::vector<CasePhoto>& photos, PointMm place, double side_mm) {
  const auto merit = [&](const CasePhoto& photo) {
    return std::tuple(!hides(photo, place, 0), !hides(photo, place, side_mm / 2),
                      photo.warp.pxPerMmAt(place));
  };
  return std::ranges::max_element(photos, {}, merit) - photos.begin();
}

// Pixels of a crop, from millimetres of the sheet.
struct CropGrid {
  PointMm origin;
  SheetGrid grid;

  [[nodiscard]] cv::Point2d pixelOf(PointMm place) const { return grid.pixelFromSheet(place - origin); }
  [[nodiscard]] cv::Point finePixelOf(PointMm place) const { return pixelOf(place) * (1 << kFineBits); }
};

constexpr double kWidestMm = 20;

bool reaches(const CropGrid& crop, PointMm place) {
  const SizeMm size = crop.grid.size();
  return distanceMm(BoxMm{crop.origin, crop.origin + PointMm{size.width, size.height}}, place) <= kWidestMm;
}

cv::Mat1b inkOf(const CropGrid& crop, const std::vector<Stroke>& strokes) {
  constexpr int kStepsBetweenPoints = 6;
  cv::Mat1b ink = cv::Mat1b::zeros(crop.grid.pixels());
  for (const Stroke& stroke : strokes) {
    for (size_t i = 0; i < stroke.size(); ++i) {
      const PathPoint& from = stroke[i];
      const PathPoint& to = stroke[std::min(i + 1, stroke.size() - 1)];
      for (int step = 0; step < kStepsBetweenPoints && reaches(crop, from.at); ++step) {
        const double share = 1.0 * step / kStepsBetweenPoints;
        const double width_mm = std::clamp(std::lerp(from.width_mm, to.width_mm, share), 0.0, kWidestMm);
        cv::circle(ink, crop.finePixelOf(from.at + (to.at - from.at) * share),
                   cvRound(width_mm / 2 * crop.grid.pxPerMm() * (1 << kFineBits)), 255, cv::FILLED,
                   cv::LINE_8, kFineBits);
      }
    }
  }
  return ink;
}

void drawPasses(cv::Mat3b& image, const CropGrid& crop, const Observation& observation,
                const TwoPasses& passes) {
  constexpr double kPaleShare = 0.6;
  constexpr double kArrowPx = 26;
  image.convertTo(image, -1, 1 - kPaleShare, 255 * kPaleShare);
  image.setTo(cv::Scalar::all(185), inkOf(crop, observation.strokes));
  cv::Mat1b shared = inkOf(crop, {passes.earlier}) & inkOf(crop, {passes.meeting});
  // A rim round it, since the two lines would hide a crossing's few pixels.
  for (const auto& [side_px, color] : {std::pair(25, cv::Scalar::all(30)), {21, colorOf(Mark::kCloseCall)}}) {
    cv::Mat1b grown;
    cv::dilate(shared, grown, cv::getStructuringElement(cv::MORPH_ELLIPSE, {side_px, side_px}));
    image.setTo(color, grown);
  }
  for (const auto& [pass, mark, width_px] :
       {std::tuple(&passes.earlier, Mark::kEarlierPass, 11), {&passes.later, Mark::kLaterPass, 6}}) {
    std::vector<Polyline> lines = arrowsOn(*pass, kArrowPx / crop.grid.pxPerMm());
    std::ranges::transform(*pass, std::back_inserter(lines.emplace_back()), &PathPoint::at);
    for (const Polyline& line : lines) {
      std::vector<cv::Point> points;
      for (const PointMm point : line) points.push_back(crop.finePixelOf(point));
      if (!points.empty())
        cv::polylines(image, points, false, colorOf(mark), width_px, cv::LINE_AA, kFineBits);
    }
  }
}

void drawInk(cv::Mat3b& image, const CropGrid& crop, const Observation& observation) {
  constexpr double kInkShare = 0.55;
  cv::Mat3b inked = image.clone();
  inked.setTo(colorOf(Mark::kOverlap), inkOf(crop, observation.strokes));
  cv::addWeighted(inked, kInkShare, image, 1 - kInkShare, 0, image);
  for (const Stroke& stroke : observation.strokes) {
    for (size_t i = 1; i < stroke.size(); ++i) {
      if (!reaches(crop, stroke[i].at) || (stroke[i].inferred && i % 2 == 0)) continue;
      cv::line(image, crop.finePixelOf(stroke[i - 1].at), crop.finePixelOf(stroke[i].at),
               cv::Scalar::all(255), 2, cv::LINE_AA, kFineBits);
    }
  }
}

CropGrid gridOver(const BoxMm& area) {
  const PointMm size = area.max - area.min;
  return {area.min, SheetGrid({size.x, size.y}, cv::Size(kCropPx, kCropPx))};
}

void drawEdge(cv::Mat3b& image, const CropGrid& crop, const Shape& shape) {
  constexpr int kCoarsePx = 120;
  const SheetGrid coarse(crop.grid.size(), cv::Size(kCoarsePx, kCoarsePx));
  cv::Mat1f distance_mm(coarse.pixels());
  for (int y = 0; y < kCoarsePx; ++y) {
    for (int x = 0; x < kCoarsePx; ++x)
      distance_mm(y, x) =
          static_cast<float>(signedDistanceMm(shape, crop.origin + coarse.sheetFromPixel(cv::Point(x, y))));
  }
  cv::resize(distance_mm, distance_mm, image.size(), 0, 0, cv::INTER_LINEAR);
  image.setTo(cv::Scalar::all(30), cv::abs(distance_mm) < 0.9 / crop.grid.pxPerMm());
}

// A ring round the place, and across a gap a line from the ink's edge to the feature's.
void drawGap(cv::Mat3b& image, const CropGrid& crop, const Shape& shape, const Contact& contact) {
  constexpr double kNudgeMm = 0.05;
  constexpr double kRingMm = 2.5;
  const auto fall = [&](PointMm step) {
    return signedDistanceMm(shape, contact.at - step) - signedDistanceMm(shape, contact.at + step);
  };
  const double gap_mm = std::clamp(signedDistanceMm(shape, contact.at), 0.0, crop.grid.size().width);
  const PointMm edge = contact.at + directionOf({fall({kNudgeMm, 0}), fall({0, kNudgeMm})}) * gap_mm;
  if (gap_mm > 0) drawTrace(image, Mark::kCloseCall, {crop.pixelOf(contact.at), crop.pixelOf(edge)});
  std::vector<cv::Point2d> ring;
  cv::ellipse2Poly(crop.pixelOf((contact.at + edge) * 0.5),
                   cv::Size2d(1, 1) * ((kRingMm + gap_mm / 2) * crop.grid.pxPerMm()), 0, 0, 360, 6, ring);
  drawTrace(image, Mark::kCloseCall, ring, true);
}

}  // namespace

std::array<Message, 3> cropTitles(complices::Question question) {
  return {message("crop.photo", "The photo"), message("crop.blank", "The blank sheet"),
          question == complices::Question::kOverlap
              ? message("crop.passes", "Blue first, then orange, their shared ink yellow")
              : message("crop.measured", "As measured")};
}

Result<CasePictures> CasePictures::of(const Codec& codec, const Case& source) {
  CasePictures pictures;
  for (const Sheet sheet : {Sheet::kRoom, Sheet::kAsteroid}) {
    if (sheet == Sheet::kAsteroid && !source.asteroid) break;
    const Result<cv::Mat3b> blank = pixelsOf(codec, sheetOf(source, sheet).blank);
    if (!blank) return failure(blank.error());
    Decoded decoded{sheetOf(source, sheet), observationOf(source.current, sheet), *blank};
    for (const CasePhoto& stored : decoded.sheet.photos) {
      Result<Photo> photo = photoOf(codec, stored);
      if (!photo) return failure(photo.error());
      decoded.photos.push_back(std::move(*photo));
    }
    for (const CaseFrame& stored : decoded.sheet.frames) {
      const Result<cv::Mat3b> frame = pixelsOf(codec, stored.picture);
      if (!frame) return failure(frame.error());
      decoded.frames.push_back(*frame);
    }
    pictures.sheets_.push_back(std::make_shared<const Decoded>(std::move(decoded)));
  }
  return pictures;
}

std::vector<Crop> CasePictures::cropsFor(const complices::Matter& matter) const {
  const std::vector<PointMm>& places = matter.places;
  if (places.empty()) return {};
  if (matter.question == complices::Question::kContact) {
    // Wide enough to hold both sides of the gap.
    const Feature* feature = findFeature(sheets_.at(static_cast<size_t>(matter.sheet))->sheet.map, matter.id);
    const double gap_mm = feature == nullptr ? 0 : signedDistanceMm(feature->shape, places.front());
    return {
        cropAt(matter.sheet, places.front(), std::clamp(3 * gap_mm, kCropSideMm, kWidestCropMm), matter.id)};
  }
  const Observation& observation = sheets_.at(static_cast<size_t>(matter.sheet))->observation;
  if (const TwoPasses passes =
          matter.question == complices::Question::kOverlap ? passesOf(observation, matter) : TwoPasses();
      !passes.meeting.empty()) {
    double reach_mm = 0;
    for (const PathPoint& point : passes.meeting)
      reach_mm = std::max(reach_mm, distanceMm(point.at, places.front()));
    Crop crop =
        cropAt(matter.sheet, places.front(), std::min(kOverlapSideMm + (2 * reach_mm), kWidestCropMm));
    crop.blank.copyTo(crop.measured);
    drawPasses(crop.measured, gridOver(crop.area), observation, passes);
    return {crop};
  }
  const double apart_mm = distanceMm(places.front(), places.back());
  if (apart_mm <= kFarthestInOneCropMm)
    return {cropAt(matter.sheet, (places.front() + places.back()) * 0.5, kCropSideMm + apart_mm)};
  // An end of the path may lie some way past its Footprints.
  return {cropAt(matter.sheet, places.front(), 1.5 * kCropSideMm),
          cropAt(matter.sheet, places.back(), 1.5 * kCropSideMm)};
}

Crop CasePictures::cropAt(Sheet sheet, PointMm center, double side_mm, const std::string& feature_id) const {
  const Decoded& decoded = *sheets_.at(static_cast<size_t>(sheet));
  const SizeMm size = decoded.sheet.map.size;
  const PointMm half{side_mm / 2, side_mm / 2};
  Crop crop{.area = {center - half, center + half},
            .photo_index = bestPhotoAt(decoded.sheet.photos, center, side_mm),
            .scale_mm = side_mm < 2 * kCropSideMm ? 5.0 : 10.0};
  const CropGrid grid = gridOver(crop.area);
  crop.photo = decoded.sheet.photos[crop.photo_index].warp.flatten(decoded.photos[crop.photo_index],
                                                                   crop.area, grid.grid.pxPerMm());
  // A wide crop at the edge reaches past the margin, and a stored photo may show what lay there.
  cv::Mat1b beyond(crop.photo.size(), 255);
  cv::rectangle(beyond, grid.pixelOf({-kKeptMarginMm, -kKeptMarginMm}),
                grid.pixelOf({size.width + kKeptMarginMm, size.height + kKeptMarginMm}), 0, cv::FILLED);
  crop.photo.setTo(0, beyond);
  const double across = decoded.blank.cols / size.width;
  const double down = decoded.blank.rows / size.height;
  crop.blank = SheetWarp({across, 0, -0.5, 0, down, -0.5, 0, 0, 1}, size)
                   .flatten({decoded.blank}, crop.area, grid.grid.pxPerMm());
  crop.measured = crop.blank.clone();
  drawInk(crop.measured, grid, decoded.observation);
  const Feature* feature = findFeature(decoded.sheet.map, feature_id);
  const auto contact = std::ranges::find(decoded.observation.contacts, feature_id, &Contact::feature_id);
  if (feature != nullptr && contact != decoded.observation.contacts.end()) {
    drawEdge(crop.measured, grid, feature->shape);
    if (distanceMm(crop.area, contact->at) == 0) drawGap(crop.measured, grid, feature->shape, *contact);
  }
  return crop;
}

cv::Mat3b CasePictures::frameFor(const complices::Matter& matter) const {
  constexpr int kSidePx = 384;
  const Decoded& decoded = *sheets_.at(static_cast<size_t>(matter.sheet));
  const CaseFrame* frame = frameOf(decoded.sheet, matter);
  cv::Mat3b shown;
  if (frame != nullptr)
    cv::resize(decoded.frames.at(frame - decoded.sheet.frames.data()), shown, {kSidePx, kSidePx}, 0, 0,
               cv::INTER_CUBIC);
  return shown;
}

SheetPicture CasePictures::wholeSheet(Sheet sheet) const {
  const Decoded& decoded = *sheets_.at(static_cast<size_t>(sheet));
  const std::vector<CasePhoto>& photos = decoded.sheet.photos;
  const SizeMm size = decoded.sheet.map.size;
  const size_t clearest = std::ranges::min_element(photos, {}, hiddenMm2) - photos.begin();
  const SheetGrid grid(size, kOverlaySheetPx / std::max(size.width, size.height));
  return {photos[clearest].warp.flatten(decoded.photos[clearest], grid), &decoded.sheet.map,
          &decoded.observation};
}

cv::Mat3b CasePictures::overlay(const complices::Verdict& verdict) const {
  const SheetPicture room = wholeSheet(Sheet::kRoom);
  std::optional<SheetPicture> asteroid;
  if (sheets_.size() > 1) asteroid = wholeSheet(Sheet::kAsteroid);
  return drawOverlay(room.flat, *room.map, *room.observation, verdict, asteroid);
}

}  // namespace sleuth
