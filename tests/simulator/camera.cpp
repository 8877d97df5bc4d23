#include "tests/simulator/camera.h"

#include <algorithm>
#include <opencv2/imgproc.hpp>

#include "tests/simulator/conditions.h"
#include "tests/simulator/scenery.h"

namespace sleuth::simulator {
namespace {

// Works out a smooth function of the pixel on a coarse grid, and interpolates between.
template <typename Value, typename Function>
cv::Mat_<Value> smoothField(cv::Size size, int step_px, const Function& function) {
  cv::Mat_<Value> coarse((size.height / step_px) + 3, (size.width / step_px) + 3);
  for (int y = 0; y < coarse.rows; ++y) {
    for (int x = 0; x < coarse.cols; ++x) {
      coarse(y, x) = function(cv::Point2d(((x - 0.5) * step_px) - 0.5, ((y - 0.5) * step_px) - 0.5));
    }
  }
  cv::Mat_<Value> fine;
  cv::resize(coarse, fine, {}, step_px, step_px, cv::INTER_LINEAR);
  return fine(cv::Rect({step_px, step_px}, size));
}

template <typename Locate>
cv::Mat seen(const Surface& surface, const Viewpoint& view, cv::BorderTypes border, const Locate& locate) {
  const cv::Mat2f sources = smoothField<cv::Vec2f>(view.sizePx(), 8, [&](cv::Point2d pixel) {
    const PointMm source = locate(pixel) * surface.px_per_mm;
    return cv::Vec2d(source.x + surface.border_px - 0.5, source.y + surface.border_px - 0.5);
  });
  // A sensor's pixel averages all that it covers.
  const double shrink = surface.px_per_mm / view.pxPerMm();
  cv::Mat averaged;
  if (shrink > 1) cv::GaussianBlur(surface.pixels, averaged, {}, 0.4 * shrink);
  cv::Mat picture;
  cv::remap(shrink > 1 ? averaged : surface.pixels, picture, sources, {}, cv::INTER_LINEAR, border);
  return picture;
}

struct LaidSheet {
  const Sheet* sheet = nullptr;
  PointMm corner;
  PointMm along{1, 0};  // The direction of its top edge.
};

void layOver(cv::Mat3b& scene, const cv::Mat4b& paper) {
  for (int y = 0; y < scene.rows; ++y) {
    for (int x = 0; x < scene.cols; ++x) {
      const cv::Vec4b& over = paper(y, x);
      for (int c = 0; c < 3; ++c)
        scene(y, x)[c] = cv::saturate_cast<uchar>(over[c] + (scene(y, x)[c] * (255 - over[3]) / 255));
    }
  }
}

cv::Mat3b sceneOf(const std::vector<LaidSheet>& sheets, SizeMm extent, const Viewpoint& view,
                  const CameraOptions& options) {
  Random random(options.seed, 6);
  std::vector<cv::Mat4b> papers;
  papers.reserve(sheets.size());
  for (const LaidSheet& laid : sheets) {
    papers.emplace_back(seen(printedPaper(bandedAndCreased(*laid.sheet, options), options, random), view,
                             cv::BORDER_CONSTANT, [&](cv::Point2d pixel) {
                               const PointMm offset = view.sheetFromPhoto(pixel) - laid.corner;
                               return PointMm{dot(laid.along, offset), cross(laid.along, offset)};
                             }));
  }
  cv::Mat3b scene = seen(tableTop(extent, options, random), view, cv::BORDER_REFLECT,
                         [&](cv::Point2d pixel) { return view.tableFromPhoto(pixel); });
  for (const cv::Mat4b& paper : papers) layOver(scene, paper);
  if (options.finger_at) addHand(scene, extent, *options.finger_at, view, random);
  if (options.litter_at) addLitter(scene, options.litter, *options.litter_at, view, random);
  return scene;
}

double rampAt(double mm, double width_mm) {
  const double t = std::clamp(0.5 + (mm / width_mm), 0.0, 1.0);
  return t * t * (3 - (2 * t));
}

// For each pixel, the share of the light that arrives and the share that the lamination mirrors.
cv::Mat2f lightOf(SizeMm sheet, const Viewpoint& view, const CameraOptions& options) {
  constexpr double kSoftEdgeMm = 45;
  constexpr double kHardEdgeMm = 2.5;
  Random random(options.seed, 7);
  const auto somewhere = [&] {
    return PointMm{sheet.width * random.between(0.15, 0.85), sheet.height * random.between(0.15, 0.85)};
  };
  const PointMm lamp_way = random.direction();
  const PointMm soft_at = somewhere();
  const PointMm soft_way = random.direction();
  const PointMm hard_at = somewhere();
  const PointMm hard_way = random.direction();
  const double hard_width_mm = random.between(35, 90);
  const PointMm glare_at = options.glare_at.value_or(somewhere());
  const SmoothNoise ripple(random);
  return smoothField<cv::Vec2f>(view.sizePx(), 6, [&](cv::Point2d pixel) {
    const PointMm point = view.tableFromPhoto(pixel);
    const PointMm from_center = point - PointMm{sheet.width, sheet.height} * 0.5;
    const double slope = view.heightMm(point + lamp_way) - view.heightMm(point);
    double light = options.exposure * (1 - (0.5 * slope));
    light *= 1 - (options.uneven_light * rampAt(-dot(from_center, lamp_way), 1.5 * sheet.width));
    const double ragged_mm = 12 * ripple(point.x / 60, point.y / 60);
    light *= 1 - (options.soft_shadow * rampAt(dot(point - soft_at, soft_way) + ragged_mm, kSoftEdgeMm));
    // The shadow of an arm or a phone: a band with one end.
    const double inside_mm = std::min(dot(point - hard_at, hard_way),
                                      (hard_width_mm / 2) - std::abs(cross(point - hard_at, hard_way)));
    light *= 1 - (options.hard_shadow * rampAt(inside_mm + (0.3 * ragged_mm), kHardEdgeMm));
    const double off_glare = (distanceMm(point, glare_at) + (0.3 * ragged_mm)) / options.glare_radius_mm;
    return cv::Vec2d(light, std::min(1.0, options.glare * std::exp(-off_glare * off_glare)));
  });
}

void illuminate(cv::Mat3b& scene, const cv::Mat2f& light, cv::Vec3f cast) {
  for (int y = 0; y < scene.rows; ++y) {
    for (int x = 0; x < scene.cols; ++x) {
      const cv::Vec2f& here = light(y, x);
      for (int c = 0; c < 3; ++c) {
        const float lit = scene(y, x)[c] * here[0] * cast[c];
        scene(y, x)[c] = cv::saturate_cast<uchar>(lit + ((255 - lit) * here[1]));
      }
    }
  }
}

void shake(cv::Mat3b& photo, double length_px, Random& random) {
  const int reach = cvCeil(length_px / 2);
  const PointMm half = random.direction() * (length_px / 2);
  const cv::Point tip(cvRound(half.x), cvRound(half.y));
  cv::Mat1f streak((2 * reach) + 1, (2 * reach) + 1, 0.0F);
  cv::line(streak, cv::Point(reach, reach) - tip, cv::Point(reach, reach) + tip, 1);
  // Made symmetric, so that the picture smears without moving.
  cv::Mat1f turned;
  cv::flip(streak, turned, -1);
  streak += turned;
  cv::filter2D(photo, photo, -1, streak / cv::sum(streak)[0]);
}

void expose(cv::Mat3b& photo, const CameraOptions& options) {
  constexpr double kSharpeningPx = 1.4;
  Random random(options.seed, 8);
  if (options.blur_px > 0) cv::GaussianBlur(photo, photo, {}, options.blur_px);
  if (options.shake_px > 0) shake(photo, options.shake_px, random);
  const auto noise = static_cast<float>(options.noise_levels);
  for (int y = 0; y < photo.rows && noise > 0; ++y) {
    for (int x = 0; x < photo.cols; ++x) {
      const float grain = noise * random.bell();
      const float tint = 0.6F * noise * random.bell();
      photo(y, x) = cv::Vec3f(photo(y, x)) + cv::Vec3f(grain + tint, grain, grain - tint);
    }
  }
  if (options.sharpening <= 0) return;
  cv::Mat3b soft;
  cv::GaussianBlur(photo, soft, {}, kSharpeningPx);
  cv::addWeighted(photo, 1 + options.sharpening, soft, -options.sharpening, 0, photo);
}

Shot shoot(const std::vector<LaidSheet>& sheets, SizeMm extent, const CameraOptions& options) {
  const Viewpoint view(extent, options);
  cv::Mat3b photo = sceneOf(sheets, extent, view, options);
  illuminate(photo, lightOf(extent, view, options), options.cast);
  addSleeveAndLamps(photo, view, options);
  expose(photo, options);
  process(photo, options);
  const std::string jpeg = encodeJpeg(photo, options.jpeg_quality);
  return {jpeg, decodeImage(jpeg), view};
}

}  // namespace

Shot photograph(const Sheet& sheet, const CameraOptions& options) {
  return shoot({{.sheet = &sheet}}, sheet.map.size, options);
}

Shot photographTogether(const Sheet& sheet, const Sheet& beside, const CameraOptions& options) {
  constexpr double kMostSkewRadians = 0.2;
  constexpr double kApartMm = 4;
  Random random(options.seed, 10);
  const SizeMm size = beside.map.size;
  const PointMm along = heading(random.between(-kMostSkewRadians, kMostSkewRadians));
  const PointMm half{((size.width * along.x) + (size.height * std::abs(along.y))) / 2,
                     ((size.height * along.x) + (size.width * std::abs(along.y))) / 2};
  const double height_mm = std::max(sheet.map.size.height, 2 * half.y);
  const PointMm center{sheet.map.size.width + (2 * options.margin_mm) + kApartMm + half.x,
                       random.between(half.y, height_mm - half.y)};
  const PointMm corner = center - along * (size.width / 2) - quarterTurned(along) * (size.height / 2);
  return shoot({{.sheet = &sheet}, {&beside, corner, along}}, {center.x + half.x, height_mm}, options);
}

}  // namespace sleuth::simulator
