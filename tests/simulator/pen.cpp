#include "tests/simulator/pen.h"

#include "tests/simulator/random.h"

namespace sleuth::simulator {

Polyline subdivided(const Polyline& line, double step_mm) {
  if (line.empty()) return {};
  Polyline points{line.front()};
  for (std::size_t i = 1; i < line.size(); ++i) {
    const PointMm leg = line[i] - line[i - 1];
    const int steps = static_cast<int>(std::ceil(lengthMm(leg) / step_mm));
    for (int step = 1; step <= steps; ++step) points.push_back(line[i - 1] + leg * (1.0 * step / steps));
  }
  return points;
}

PenPath penThrough(const std::vector<Polyline>& strokes, const PenOptions& options) {
  constexpr double kDriftMm = 14;
  constexpr double kTremorMm = 4;
  constexpr double kPressureMm = 25;
  Random random(options.seed, 1);
  const SmoothNoise stray_x(random);
  const SmoothNoise stray_y(random);
  const SmoothNoise pressure(random);
  const PointMm edge = Random(options.seed, 12).direction();
  PenPath path;
  double along_mm = 0;
  for (const Polyline& waypoints : strokes) {
    if (waypoints.empty()) continue;
    PenStroke& stroke = path.emplace_back();
    PointMm previous = waypoints.front();
    for (const PointMm point : subdivided(waypoints, kPenStepMm)) {
      along_mm += distanceMm(previous, point);
      previous = point;
      const auto stray = [&](const SmoothNoise& noise) {
        return (0.8 * noise(along_mm / kDriftMm)) + (0.2 * noise(along_mm / kTremorMm, 1));
      };
      stroke.push_back(
          {point + PointMm{stray(stray_x), stray(stray_y)} * options.wobble_mm,
           options.width_mm * (1 + (options.width_variation * pressure(along_mm / kPressureMm)))});
    }
    // Over a few millimetres, as a tip's corner sweeps round a turn.
    constexpr std::size_t kReach = 6;
    for (std::size_t i = 0; i < stroke.size() && options.flatness > 0; ++i) {
      const PointMm step =
          stroke[std::min(i + kReach, stroke.size() - 1)].at - stroke[i - std::min(i, kReach)].at;
      stroke[i].width_mm *= 1 - (options.flatness * std::pow(dot(directionOf(step), edge), 2));
    }
  }
  return path;
}

}  // namespace sleuth::simulator
