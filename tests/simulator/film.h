#pragma once

#include <filesystem>

#include "tests/simulator/scenario.h"

namespace sleuth::simulator {

struct FilmOptions {
  std::uint64_t seed = 1;  // For the hand, its pace and the camera's drift.
  double lead_in_s = 2;    // Before the hand comes.
  double mm_per_second = 45;
  double lead_out_s = 2;      // After it has left.
  Polyline waits_at;          // The pen rests for a second and a half at each of these, in turn.
  bool holding_hand = false;  // The other hand rests on the sheet's edge meanwhile.
};

// An everyday player and camera at 720p. By `seed`, in turn: plain, with a jump, and with fidgets.
Scenario scenarioOfFilm(const BoardMap& map, std::uint64_t seed);

// A Room being drawn. The hand is a fist in a sleeve, whose wrist turns and whose fingers do the quick
// strokes. The camera drifts, is knocked once, and changes its exposure.
class Film {
 public:
  Film(const Sheet& blank, Scenario scenario, const FilmOptions& options = {});

  [[nodiscard]] double lengthS() const;
  [[nodiscard]] cv::Mat3b frameAt(double seconds) const;

  [[nodiscard]] const PenPath& path() const { return path_; }
  [[nodiscard]] const std::vector<std::vector<double>>& times() const { return times_; }
  [[nodiscard]] PenPath pathBy(double seconds) const;
  [[nodiscard]] PointMm nibAt(double seconds) const;

  // Through the `ffmpeg` program, whose `arguments` choose the codec. Throws if that fails.
  void save(const std::filesystem::path& file, int frames_per_second,
            const std::vector<std::string>& arguments) const;

 private:
  void paintHand(cv::Mat3b& frame, PointMm nib, PointMm grip, PointMm shoulder, double wrist_rad,
                 bool has_pen) const;

  FilmOptions options_;
  PenPath path_;
  std::vector<std::vector<double>> times_;
  std::vector<std::pair<double, PointMm>> nib_;  // Also in the air.
  Shot blank_;
  cv::Mat3b finished_;
  cv::Mat1f inked_s_;  // By pixel.
  cv::Mat noise_;
  PointMm shoulder_;
  PointMm held_at_;
  PointMm shadow_mm_;
  double side_ = 1;  // Left or right.
  cv::Scalar skin_;
  cv::Scalar sleeve_;
};

}  // namespace sleuth::simulator
