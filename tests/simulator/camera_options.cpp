#include "tests/simulator/camera_options.h"

#include <array>
#include <functional>
#include <stdexcept>

#include "tests/simulator/random.h"

namespace sleuth::simulator {
namespace {

cv::Vec3d colorCast(double strength, Random& random) {
  const double warmth = random.between(-0.6, 1) * strength;
  const double greenness = random.between(-0.2, 0.2) * strength;
  return {1 - std::max(0.0, warmth), 1 - (std::abs(warmth) * 0.4) + greenness, 1 + std::min(0.0, warmth)};
}

CameraOptions everyday(Random& random) {
  const std::array<cv::Size, 4> sizes = {{{2000, 1500}, {1920, 1440}, {1600, 1200}, {1920, 1080}}};
  return {.margin_mm = random.between(5, 16),
          .print_shift = random.between(0.2, 0.8),
          .size_px = sizes.at(random.below(sizes.size())),
          .fill = random.between(0.8, 0.98),
          .turn_degrees = std::invoke([&] {
            const double nearest_square = 90.0 * random.below(4);
            const double reach = random.chance(0.25) ? 45 : 12;
            return nearest_square + random.between(-reach, reach);
          }),
          .tilt_degrees = random.between(0, 30),
          .curl_mm = random.between(0, 3.5),
          .table = static_cast<Table>(random.below(5)),
          .clutter = random.below(6),
          .exposure = random.between(0.8, 1),
          .uneven_light = random.between(0.05, 0.25),
          .soft_shadow = random.chance(0.6) ? random.between(0.15, 0.4) : 0,
          .glare = random.chance(0.25) ? random.between(0.05, 0.2) : 0,
          .cast = colorCast(0.13, random),
          .blur_px = random.between(0.6, 1.1),
          .noise_levels = random.between(1.5, 4),
          .sharpening = random.between(0, 0.7),
          .jpeg_quality = 70 + random.below(23)};
}

CameraOptions rough(Random& random) {
  CameraOptions options = everyday(random);
  options.print_shift = random.between(0.5, 1);
  options.fill = random.between(0.8, 1.08);
  options.tilt_degrees = random.between(15, 45);
  options.curl_mm = random.between(2, 9);
  options.exposure = random.between(0.65, 1.05);
  options.hard_shadow = random.chance(0.6) ? random.between(0.3, 0.55) : 0;
  options.glare = random.chance(0.5) ? random.between(0.25, 0.6) : 0;
  options.cast = colorCast(0.3, random);
  options.blur_px = random.between(0.8, 1.5);
  options.shake_px = random.chance(0.4) ? random.between(2, 5) : 0;
  options.noise_levels = random.between(3, 7);
  options.jpeg_quality = 55 + random.below(30);
  if (random.chance(0.3)) options.finger_at = PointMm{random.between(2, 8), random.between(30, 150)};
  return options;
}

CameraOptions scan(Random& random) {
  const double nearest_square = 90.0 * random.below(4);
  return {.margin_mm = random.between(5, 16),
          .print_shift = random.between(0.2, 0.8),
          .size_px = {1754, 1275},
          .fill = 1,
          .turn_degrees = nearest_square + random.between(-1.5, 1.5),
          .table = Table::kWhite,
          .exposure = random.between(0.98, 1.06),
          .cast = colorCast(0.03, random),
          .blur_px = 0.6,
          .noise_levels = 1.5,
          .sharpening = 0.3,
          .jpeg_quality = 88};
}

}  // namespace

CameraOptions cameraPreset(const std::string& name, std::uint64_t seed) {
  if (name != "everyday" && name != "rough" && name != "scan") {
    throw std::invalid_argument("the presets are everyday, rough and scan, not " + name);
  }
  Random random(seed, 4);
  CameraOptions options = name == "everyday" ? everyday(random)
                          : name == "rough"  ? rough(random)
                                             : scan(random);
  options.seed = seed;
  return options;
}

}  // namespace sleuth::simulator
