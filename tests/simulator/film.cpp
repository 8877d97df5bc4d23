#include "tests/simulator/film.h"

#include <QProcess>
#include <opencv2/imgproc.hpp>

#include "tests/simulator/random.h"

namespace sleuth::simulator {
namespace {

constexpr double kReachS = 0.7;  // Of coming in, and of leaving.
constexpr double kWaitS = 1.5;
constexpr double kWaitsWithinMm = 5;

PointMm turned(PointMm way, double radians) {
  return way * std::cos(radians) + quarterTurned(way) * std::sin(radians);
}

CameraOptions stillOf(CameraOptions camera) {
  camera.noise_levels = camera.shake_px = 0;
  camera.jpeg_quality = 98;
  return camera;
}

}  // namespace

Scenario scenarioOfFilm(const BoardMap& map, std::uint64_t seed) {
  Scenario scenario = scenarioOfSuite(map, seed % 3 == 2 ? "fidgets" : "everyday", seed);
  scenario.play.lifts = seed % 3 == 1 ? 1 : 0;
  scenario.camera.size_px = {1280, 720};
  scenario.camera.fill = 0.92;
  scenario.camera.turn_degrees = std::remainder(scenario.camera.turn_degrees, 30) + (seed % 2 == 0 ? 0 : 180);
  scenario.camera.blur_px = std::min(scenario.camera.blur_px, 0.7);
  return scenario;
}

Film::Film(const Sheet& blank, Scenario scenario, const FilmOptions& options)
    : options_(options),
      path_(playRoom(blank.map, scenario.play)),
      blank_(photograph(drawOn(blank, {}), stillOf(scenario.camera))) {
  scenario.marker.stray_dots = 0;
  finished_ = photograph(drawOn(blank, path_, scenario.marker), stillOf(scenario.camera)).bgr;
  Random random(options.seed, 21);
  const PointMm middle{blank.map.size.width / 2, blank.map.size.height / 2};
  const PointMm seat = random.direction();
  side_ = random.sign();
  shoulder_ = middle + seat * 520;
  held_at_ = middle + quarterTurned(seat) * (side_ * 1000);
  held_at_ = {std::clamp(held_at_.x, 0.0, 2 * middle.x), std::clamp(held_at_.y, 0.0, 2 * middle.y)};
  shadow_mm_ = random.direction() * 16;
  const double tone = random.between(0, 1);
  skin_ =
      (cv::Scalar(178, 200, 238) * (1 - tone) + cv::Scalar(48, 66, 100) * tone) * scenario.camera.exposure;
  for (int c = 0; c < 3; ++c) sleeve_[c] = random.between(30, 200);

  const SmoothNoise pace(random);
  double now = options.lead_in_s;
  nib_.emplace_back(now, middle + seat * 330);
  auto wait = options.waits_at.begin();
  for (const PenStroke& stroke : path_) {
    nib_.emplace_back(now += kReachS, stroke.front().at);
    times_.emplace_back();
    for (const PenPoint& point : stroke) {
      now += distanceMm(point.at, nib_.back().second) / (options.mm_per_second * (1 + (0.5 * pace(now))));
      times_.back().push_back(now);
      nib_.emplace_back(now, point.at);
      if (wait != options.waits_at.end() && distanceMm(point.at, *wait) < kWaitsWithinMm) {
        nib_.emplace_back(now += kWaitS, point.at);
        ++wait;
      }
      if (random.chance(0.001)) nib_.emplace_back(now += random.between(0.3, 1.2), point.at);
    }
  }
  nib_.emplace_back(now + kReachS, nib_.front().second);

  inked_s_ = cv::Mat1f(finished_.size(), 1e9F);
  for (size_t s = path_.size(); s-- > 0;) {
    for (size_t i = path_[s].size(); i-- > 0;) {
      const int radius_px = cvCeil(((path_[s][i].width_mm / 2) + 0.8) * blank_.view.pxPerMm());
      cv::circle(inked_s_, blank_.view.photoFromSheet(path_[s][i].at), radius_px, times_[s][i], cv::FILLED);
    }
  }
  noise_.create(finished_.size() + cv::Size(64, 64), CV_8SC3);
  cv::RNG(options.seed).fill(noise_, cv::RNG::NORMAL, 0, 2.5);
}

double Film::lengthS() const { return nib_.back().first + options_.lead_out_s; }

PointMm Film::nibAt(double seconds) const {
  const auto next = std::ranges::upper_bound(nib_, seconds, {}, [](const auto& each) { return each.first; });
  if (next == nib_.begin() || next == nib_.end()) return nib_.front().second;
  const auto& [then, place] = *(next - 1);
  return place + (next->second - place) * ((seconds - then) / (next->first - then));
}

PenPath Film::pathBy(double seconds) const {
  PenPath drawn;
  for (size_t s = 0; s < path_.size() && times_[s].front() <= seconds; ++s)
    drawn.emplace_back(path_[s].begin(),
                       path_[s].begin() + (std::ranges::upper_bound(times_[s], seconds) - times_[s].begin()));
  return drawn;
}

void Film::paintHand(cv::Mat3b& frame, PointMm nib, PointMm grip, PointMm shoulder, double wrist_rad,
                     bool has_pen) const {
  struct Limb {
    PointMm from;
    PointMm to;
    double width_mm;
    cv::Scalar color;
  };
  const PointMm arm = directionOf(shoulder - grip);
  const PointMm back = turned(arm, wrist_rad);
  const auto at = [&](double behind, double aside) {
    return grip + back * behind + quarterTurned(back) * (aside * side_);
  };
  std::vector<Limb> limbs{{at(105, 12), at(105, 12) + arm * 500, 56, skin_},
                          {at(105, 12) + arm * 60, at(105, 12) + arm * 500, 72, sleeve_},
                          {at(62, 16), at(88, 14), 68, skin_}};
  for (int finger = 3; finger >= 0; --finger)
    limbs.push_back({at(22 + (7.0 * finger), 5 + (12.0 * finger)), at(55, 8 + (11.0 * finger)), 16,
                     skin_ * (1 - (0.03 * finger))});
  limbs.push_back({at(25, -9), at(72, -16), 19, skin_ * 0.95});
  if (has_pen) {
    const PointMm way = directionOf(at(110, -26) - nib);
    limbs.push_back({nib + way * 9, nib + way * 95, 10, cv::Scalar(205, 208, 210)});
    limbs.push_back({nib + way * 95, nib + way * 125, 13, cv::Scalar(40, 30, 190)});
    limbs.push_back({nib, nib + way * 5, 2.5, cv::Scalar(30, 20, 140)});
  }
  const auto paint = [&](cv::Mat& image, const Limb& limb, double scale, double less_mm,
                         const cv::Scalar& color, PointMm shift) {
    const auto pixel = [&](PointMm place) {
      return cv::Point(blank_.view.photoFromSheet(place + shift) * (16 * scale));
    };
    const PointMm end =
        limb.from + directionOf(limb.to - limb.from) * std::min(distanceMm(limb.from, limb.to), 380.0);
    cv::line(image, pixel(limb.from), pixel(end), color,
             std::max(1, cvRound((limb.width_mm - less_mm) * blank_.view.pxPerMm() * scale)), cv::LINE_AA, 4);
  };
  cv::Mat light(frame.size() / 8, CV_8UC3, cv::Scalar::all(255));
  for (const Limb& limb : limbs) paint(light, limb, 1.0 / 8, 0, cv::Scalar(175, 165, 160), shadow_mm_);
  cv::GaussianBlur(light, light, {}, 0.9 * blank_.view.pxPerMm());
  cv::resize(light, light, frame.size());
  cv::multiply(frame, light, frame, 1.0 / 255);
  for (const Limb& limb : limbs) {
    paint(frame, limb, 1, 0, limb.color * 0.88, {});
    paint(frame, limb, 1, limb.width_mm / 4, limb.color, {});
  }
}

cv::Mat3b Film::frameAt(double seconds) const {
  constexpr double kFingersShare = 0.3;
  Random random(options_.seed, 22);
  const SmoothNoise wander(random);
  cv::Mat3b scene = blank_.bgr.clone();
  finished_.copyTo(scene, inked_s_ <= seconds);
  if (seconds > nib_.front().first && seconds < nib_.back().first) {
    const PointMm nib = nibAt(seconds);
    const PointMm slow = (nibAt(seconds - 0.15) + nib + nibAt(seconds + 0.15)) * (1.0 / 3);
    if (options_.holding_hand)
      paintHand(scene, held_at_, held_at_,
                held_at_ + (shoulder_ - nibAt(times_[0][0])) + quarterTurned(shoulder_ - held_at_) * side_, 0,
                false);
    paintHand(scene, nib, nib + (slow - nib) * kFingersShare, shoulder_, 0.25 * wander(seconds / 5, 9), true);
  }
  const double knock = 9 * std::clamp((seconds - (lengthS() / 2)) / 0.3, 0.0, 1.0);
  cv::Mat moved = cv::getRotationMatrix2D(cv::Point2f(scene.size()) / 2, 0.4 * wander(seconds / 6, 1), 1);
  moved.at<double>(0, 2) += (5 * wander(seconds / 4, 3)) + knock;
  moved.at<double>(1, 2) += 5 * wander(seconds / 4, 5);
  cv::Mat3b frame;
  cv::warpAffine(scene, frame, moved, scene.size(), cv::INTER_LINEAR, cv::BORDER_REFLECT);
  frame *= 0.92 + (0.1 * wander(seconds / 3, 7));
  Random grain(static_cast<std::uint64_t>(seconds * 1000));
  const int across = grain.below(64);
  cv::add(frame, noise_({{across, grain.below(64)}, frame.size()}), frame, cv::noArray(), CV_8U);
  return frame;
}

void Film::save(const std::filesystem::path& file, int frames_per_second,
                const std::vector<std::string>& arguments) const {
  QStringList words{"-v",
                    "error",
                    "-y",
                    "-f",
                    "rawvideo",
                    "-pix_fmt",
                    "bgr24",
                    "-r",
                    QString::number(frames_per_second),
                    "-s",
                    QString("%1x%2").arg(finished_.cols).arg(finished_.rows),
                    "-i",
                    "-"};
  for (const std::string& word : arguments) words << QString::fromStdString(word);
  QProcess ffmpeg;
  ffmpeg.start("ffmpeg", words << QString::fromStdString(file.string()));
  for (int number = 0; number < lengthS() * frames_per_second && ffmpeg.waitForStarted(); ++number) {
    const cv::Mat3b frame = frameAt(1.0 * number / frames_per_second);
    ffmpeg.write(frame.ptr<char>(), 3 * static_cast<qint64>(frame.total()));
    while (ffmpeg.bytesToWrite() > 0 && ffmpeg.waitForBytesWritten(-1)) continue;
  }
  ffmpeg.closeWriteChannel();
  if (!ffmpeg.waitForFinished(-1) || ffmpeg.exitCode() != 0)
    throw std::runtime_error("ffmpeg did not write " + file.string() + ": " +
                             ffmpeg.readAllStandardError().toStdString());
}

}  // namespace sleuth::simulator
