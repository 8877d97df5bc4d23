#include "tests/simulator/quirks.h"

#include <algorithm>

#include "tests/simulator/pen.h"

namespace sleuth::simulator {
namespace {

// The line's points are about 0.4 mm apart.
constexpr int kEndPoints = 60;  // Left alone at either end.
constexpr int kTries = 300;
constexpr double kWallBerthMm = 3;

int pickPlace(const Polyline& line, Random& random) {
  return kEndPoints + random.below(line.size() - (2 * kEndPoints));
}

bool isShort(const Polyline& line) { return line.size() <= 3 * kEndPoints; }

bool clearOfWalls(const Polyline& piece, const RouteFinder& finder) {
  return std::ranges::all_of(piece,
                             [&](PointMm point) { return finder.wallDistanceMm(point) >= kWallBerthMm; });
}

// Whether `piece` keeps away from the line, but for the stretch around `place`.
bool clearOfInk(const Polyline& piece, const Polyline& line, int place) {
  constexpr double kInkBerthMm = 6;
  for (int i = 0; i < std::ssize(line); ++i) {
    const auto is_near = [&](PointMm point) { return distanceMm(point, line[i]) < kInkBerthMm; };
    if (std::abs(i - place) > kEndPoints && std::ranges::any_of(piece, is_near)) return false;
  }
  return true;
}

// Replaces a straight stretch of `span` points by `detour(from, to, side)`.
template <typename Detour>
void splice(Polyline& line, int span, const RouteFinder& finder, Random& random, const Detour& detour) {
  constexpr int kRunUp = 25;
  constexpr double kStraightness = 0.95;
  for (int attempt = 0; attempt < kTries && !isShort(line); ++attempt) {
    const int place = pickPlace(line, random);
    const Polyline around(line.begin() + place - kRunUp, line.begin() + place + span + kRunUp);
    const PointMm chord = around.back() - around.front();
    if (lengthMm(chord) <= kStraightness * lengthMm(around)) continue;
    const PointMm side = PointMm{-chord.y, chord.x} * (random.sign() / lengthMm(chord));
    const Polyline piece = subdivided(detour(line[place], line[place + span], side), 0.5);
    if (!clearOfWalls(piece, finder) || !clearOfInk(piece, line, place)) continue;
    line.insert(line.erase(line.begin() + place, line.begin() + place + span + 1), piece.begin(),
                piece.end());
    return;
  }
}

Polyline circlingFrom(PointMm start, Random& random) {
  constexpr int kSteps = 60;
  const double radius_mm = random.between(3, 6);
  const double first_rad = random.between(0, 2 * kPi);
  const double turns = random.between(1, 1.4);
  const double sweep_rad = 2 * kPi * turns * random.sign();
  Polyline circle;
  for (int i = 0; i <= kSteps; ++i)
    circle.push_back(start + (heading(first_rad + sweep_rad * i / kSteps) - heading(first_rad)) * radius_mm);
  return circle;
}

Polyline scrubbingAt(PointMm middle, Random& random) {
  const PointMm way = random.direction();
  const int strokes = 4 + random.below(4);
  const double pitch_mm = random.between(0.6, 1.2);
  Polyline zigzag{middle};
  for (int i = 0; i <= strokes; ++i) {
    zigzag.push_back(middle + way * ((i % 2 == 0 ? 1 : -1) * random.between(2.5, 4.5)) +
                     quarterTurned(way) * (pitch_mm * (i - strokes / 2.0)));
  }
  return zigzag;
}

}  // namespace

void stopShort(Polyline& line, const BoardMap& map, Random& random) {
  constexpr double kWellShortMm = 15;
  line.resize(std::max<std::size_t>(2, static_cast<std::size_t>(line.size() * random.between(0.6, 0.9))));
  const auto is_near_end = [&](const Feature& feature) {
    return feature.kind == "footprints" && signedDistanceMm(feature.shape, line.back()) < kWellShortMm;
  };
  while (line.size() > 2 && std::ranges::any_of(map.features, is_near_end)) line.pop_back();
}

void addGrazes(Polyline& line, const BoardMap& map, int count, double width_mm, const RouteFinder& finder,
               Random& random) {
  constexpr double kFarthestMm = 6;
  constexpr double kSwervePoints = 20;
  std::vector<const Shape*> lasers;
  for (const Feature& feature : map.features) {
    if (feature.kind == "laser")
      lasers.insert(lasers.begin() + random.below(lasers.size() + 1), &feature.shape);
  }
  for (const Shape* laser : lasers) {
    if (count <= 0) return;
    const auto distance = [&](PointMm point) { return signedDistanceMm(*laser, point); };
    const auto place = std::ranges::min_element(line, {}, distance) - line.begin();
    const PointMm nearest = line[place];
    const double gap_mm = distance(nearest) - (width_mm / 2);
    if (gap_mm < 1 || gap_mm > kFarthestMm || place < kEndPoints || place + kEndPoints >= std::ssize(line))
      continue;
    const PointMm away = PointMm{distance(nearest + PointMm{0.01, 0}) - distance(nearest),
                                 distance(nearest + PointMm{0, 0.01}) - distance(nearest)} *
                         100;
    const PointMm pull = away * (random.between(-1, 1.3) - gap_mm);
    Polyline swerve;
    for (int i = -kEndPoints; i <= kEndPoints; ++i) {
      swerve.push_back(line[place + i] + pull * std::exp(-std::pow(i / kSwervePoints, 2)));
    }
    if (!clearOfWalls(swerve, finder)) continue;
    std::ranges::copy(swerve, line.begin() + place - kEndPoints);
    --count;
  }
}

void addLoop(Polyline& line, const RouteFinder& finder, Random& random) {
  constexpr int kSpan = 20;
  constexpr int kSteps = 90;
  splice(line, kSpan, finder, random, [&](PointMm from, PointMm to, PointMm side) {
    const double radius_mm = random.between(5.5, 8.5);
    const PointMm ahead = (to - from) * (1 / distanceMm(from, to));
    Polyline loop;
    for (int i = 0; i <= kSteps; ++i) {
      const double part = 1.0 * i / kSteps;
      const PointMm turn = heading(2 * kPi * part);
      loop.push_back(from + (to - from) * part + (ahead * turn.y + side * (1 - turn.x)) * radius_mm);
    }
    return loop;
  });
}

void addDeadEnd(Polyline& line, const RouteFinder& finder, Random& random) {
  splice(line, 1, finder, random, [&](PointMm from, PointMm to, PointMm side) {
    return Polyline{from, from + side * random.between(14, 24), to};
  });
}

void addFidget(Polyline& line, const BoardMap& map, const RouteFinder& finder, Random& random) {
  constexpr int kRejoinPoints = 8;
  constexpr double kDeepestScrapeMm = -0.5;
  const auto coins = featuresOfKind(map, "coin");
  for (int attempt = 0; attempt < kTries && !isShort(line); ++attempt) {
    const int place = pickPlace(line, random);
    const PointMm at = line[place];
    if (std::ranges::none_of(coins,
                             [&](const Feature* coin) { return signedDistanceMm(coin->shape, at) < -2; }))
      continue;
    const int kind = random.below(3);
    Polyline piece = kind == 0   ? circlingFrom(at, random)
                     : kind == 1 ? scrubbingAt(at, random)
                                 : Polyline{at, line[place - 15 - random.below(20)] + random.direction()};
    piece.push_back(line[place + kRejoinPoints]);
    piece = subdivided(piece, 0.5);
    const auto in_wall = [&](PointMm point) { return finder.wallDistanceMm(point) < kDeepestScrapeMm; };
    if (std::ranges::any_of(piece, in_wall) || !clearOfInk(piece, line, place)) continue;
    line.insert(line.erase(line.begin() + place, line.begin() + place + kRejoinPoints + 1), piece.begin(),
                piece.end());
    return;
  }
}

std::vector<Polyline> withLifts(const Polyline& line, int count, const RouteFinder& finder, Random& random) {
  constexpr double kShortestMm = 9;
  std::vector<std::pair<int, int>> breaks;
  for (int attempt = 0; attempt < kTries && std::ssize(breaks) < count && !isShort(line); ++attempt) {
    const int up = pickPlace(line, random);
    const int down = up + 26 + random.below(14);
    const Polyline skipped(line.begin() + up, line.begin() + down);
    const bool crowded =
        std::ranges::any_of(breaks, [&](auto other) { return std::abs(other.first - up) < 2 * kEndPoints; });
    if (crowded || distanceMm(line[up], line[down]) < kShortestMm) continue;
    if (clearOfWalls(skipped, finder) && clearOfInk(skipped, line, up)) breaks.emplace_back(up, down);
  }
  std::ranges::sort(breaks);
  std::vector<Polyline> strokes;
  int from = 0;
  for (const auto& [up, down] : breaks) {
    strokes.emplace_back(line.begin() + from, line.begin() + up + 1);
    from = down;
  }
  strokes.emplace_back(line.begin() + from, line.end());
  return strokes;
}

void abandonBranch(std::vector<Polyline>& strokes, const RouteFinder& finder, Random& random) {
  const Polyline line = strokes.back();
  Polyline branched = line;
  addDeadEnd(branched, finder, random);
  if (branched == line) return;
  const auto [fork, branch] = std::ranges::mismatch(line, branched);
  const auto turns_back = [from = *fork](PointMm one, PointMm next) {
    return distanceMm(next, from) < distanceMm(one, from);
  };
  const auto tip = std::adjacent_find(branch + 2, branched.end(), turns_back);
  branched.erase(tip, branched.end());
  strokes.back() = branched;
  strokes.emplace_back(fork, line.end());
}

void restAtJetPack(std::vector<Polyline>& strokes, const BoardMap& map) {
  constexpr double kWellOnMm = -1.5;
  const auto pack = std::ranges::find(map.features, "jet_pack", &Feature::kind);
  if (pack == map.features.end()) return;
  const auto is_on = [&](PointMm point) { return signedDistanceMm(pack->shape, point) < kWellOnMm; };
  for (auto stroke = strokes.begin(); stroke != strokes.end(); ++stroke) {
    const auto up = std::ranges::find_if(*stroke, is_on);
    if (up == stroke->end()) continue;
    const auto left = std::find_if(up, stroke->end(),
                                   [&](PointMm point) { return signedDistanceMm(pack->shape, point) > 1; });
    const auto down = std::find_if(std::make_reverse_iterator(left), stroke->rend(), is_on).base() - 1;
    Polyline rest(down, stroke->end());
    stroke->erase(up + 1, stroke->end());
    strokes.insert(stroke + 1, std::move(rest));
    return;
  }
}

}  // namespace sleuth::simulator
