#include "vision/locate/landmarks.h"

#include <cmath>
#include <numbers>
#include <opencv2/core/hal/intrin.hpp>
#include <opencv2/imgproc.hpp>

#include "vision/locate/descriptor.h"
#include "vision/pixels.h"

namespace sleuth {
namespace {

constexpr int kLevels = 4;  // In an octave, half an octave apart. Peaks are sought in the middle two.
constexpr float kBaseSigmaPx = 1.2F;
constexpr int kLeastOctavePx = 24;

using Levels = std::array<cv::Mat1f, kLevels>;

struct Peak {
  cv::Point2f at;
  float level = 0;
  float response = 0;
  LandmarkKind kind = LandmarkKind::kDarkBlob;
};

float sigmaAt(float level) { return kBaseSigmaPx * std::exp2(level / 2); }

// Tone leans on the darkest channel, in which yellow coins and cyan lasers stand out as they do not in grey.
DescribedImage toneAndChroma(const cv::Mat3b& image) {
  cv::Mat1f tone(image.size());
  inParallel(image.rows, [&](int y) {
    const cv::Vec3b* pixels = image[y];
    float* tones = tone[y];
    for (int x = 0; x < image.cols; ++x) {
      const cv::Vec3b& bgr = pixels[x];
      tones[x] = (lumaOf(bgr) + static_cast<float>(std::min({bgr[0], bgr[1], bgr[2]}))) / 2;
    }
  });
  constexpr float kNoiseFloor = 25;
  cv::divide(tone, widelyBlurred(tone, std::max(image.cols, image.rows) / 25.0) + kNoiseFloor, tone);

  cv::Mat3b half;
  cv::pyrDown(image, half);
  cv::Mat2f chroma(half.size());
  std::transform(half[0], half[0] + half.total(), chroma[0], [](const cv::Vec3f& bgr) {
    return cv::Vec2f(bgr[2] - bgr[1], (bgr[2] + bgr[1]) / 2 - bgr[0]) /
           (bgr[0] + bgr[1] + bgr[2] + 3 * kNoiseFloor);
  });
  return {tone, chroma};
}

// For some of the rows, none of which is at the image's edge.
cv::Mat1f hessianDeterminant(const cv::Mat1f& tone, cv::Range rows, float sigma_px) {
  cv::Mat1f response(rows.size(), tone.cols, 0.F);
  const float normaliser = std::pow(sigma_px, 4.F);
  for (int y = rows.start; y < rows.end; ++y) {
    const float* above = tone[y - 1];
    const float* row = tone[y];
    const float* below = tone[y + 1];
    float* out = response[y - rows.start];
    for (int x = 1; x + 1 < tone.cols; ++x) {
      const float xx = row[x - 1] - 2 * row[x] + row[x + 1];
      const float yy = above[x] - 2 * row[x] + below[x];
      const float xy = (above[x - 1] - above[x + 1] - below[x - 1] + below[x + 1]) / 4;
      out[x] = normaliser * (xx * yy - xy * xy);
    }
  }
  return response;
}

bool isExtreme(const Levels& responses, int level, cv::Point at) {
  const float value = responses[level](at);
  for (const int other : {level, level - 1, level + 1}) {
    for (int y = at.y - 1; y <= at.y + 1; ++y) {
      for (int x = at.x - 1; x <= at.x + 1; ++x) {
        if ((responses[other](y, x) - value) * value > 0) return false;
      }
    }
  }
  return true;
}

float parabolaPeak(float before, float at, float after) {
  const float bend = before - 2 * at + after;
  return bend == 0 ? 0 : std::clamp(0.5F * (before - after) / bend, -0.5F, 0.5F);
}

Peak peakAt(const Levels& tones, const Levels& responses, int level, int x, int y) {
  const cv::Mat1f& response = responses[level];
  const cv::Mat1f& tone = tones[level];
  const float value = response(y, x);
  const bool dark = tone(y, x - 1) + tone(y, x + 1) + tone(y - 1, x) + tone(y + 1, x) > 4 * tone(y, x);
  const LandmarkKind blob = dark ? LandmarkKind::kDarkBlob : LandmarkKind::kLightBlob;
  return {
      {static_cast<float>(x) + parabolaPeak(response(y, x - 1), value, response(y, x + 1)),
       static_cast<float>(y) + parabolaPeak(response(y - 1, x), value, response(y + 1, x))},
      static_cast<float>(level) + parabolaPeak(responses[level - 1](y, x), value, responses[level + 1](y, x)),
      std::abs(value),
      value < 0 ? LandmarkKind::kSaddle : blob};
}

// Calls `visit` with each column at which the row is strong, and beyond its four neighbours. Few are.
template <typename Visit>
void forCrests(const cv::Mat1f& response, int y, float least, const Visit& visit) {
  constexpr int kLanes = cv::v_float32x4::nlanes;
  const int end = response.cols - 2;
  for (int x = 2; x < end; x += kLanes) {
    const int first = std::min(x, end - kLanes);
    const float* at = response[y] + first;
    const cv::v_float32x4 value = cv::v_load(at);
    const std::array around{cv::v_load(at - 1), cv::v_load(at + 1), cv::v_load(at - response.cols),
                            cv::v_load(at + response.cols)};
    const cv::v_float32x4 most = cv::v_max(cv::v_max(around[0], around[1]), cv::v_max(around[2], around[3]));
    const cv::v_float32x4 lowest =
        cv::v_min(cv::v_min(around[0], around[1]), cv::v_min(around[2], around[3]));
    const int crests = cv::v_signmask((value > cv::v_max(most, cv::v_setall_f32(least))) |
                                      (value < cv::v_min(lowest, cv::v_setall_f32(-least))));
    for (int lane = x - first; crests >> lane != 0; ++lane) {
      if ((crests >> lane & 1) != 0) visit(first + lane);
    }
  }
}

std::vector<Peak> strongestPeaks(const Levels& tones, size_t most_per_square,
                                 const LandmarkOptions& options) {
  const cv::Size size = tones[0].size();
  const int side = std::max(size.width, size.height) / options.squares_across + 1;
  std::vector<std::vector<Peak>> squares(static_cast<size_t>(options.squares_across) *
                                         options.squares_across);
  // A band's responses are small enough to stay in the processor's cache.
  inParallel(options.squares_across, [&](int band) {
    const cv::Range rows(std::max(2, band * side) - 1, std::min(size.height - 2, (band + 1) * side) + 1);
    if (rows.size() <= 2) return;
    Levels band_tones;
    Levels responses;
    for (int i = 0; i < kLevels; ++i) {
      band_tones[i] = tones[i].rowRange(rows);
      responses[i] = hessianDeterminant(tones[i], rows, sigmaAt(static_cast<float>(i)));
    }
    for (int level = 1; level + 1 < kLevels; ++level) {
      for (int y = 1; y + 1 < rows.size(); ++y) {
        forCrests(responses[level], y, options.least_response, [&](int x) {
          if (!isExtreme(responses, level, {x, y})) return;
          Peak peak = peakAt(band_tones, responses, level, x, y);
          peak.at.y += static_cast<float>(rows.start);
          squares[band * options.squares_across + x / side].push_back(peak);
        });
      }
    }
  });
  std::vector<Peak> kept;
  for (std::vector<Peak>& square : squares) {
    std::ranges::sort(square, std::greater{}, &Peak::response);
    square.resize(std::min(square.size(), most_per_square));
    kept.insert(kept.end(), square.begin(), square.end());
  }
  return kept;
}

// OpenCV blurs a float image on one core. A band of rows is blurred with its true neighbours.
cv::Mat1f blurredInBands(const cv::Mat1f& image, int window_px, double sigma_px) {
  constexpr int kBands = 4;
  cv::Mat1f blurred(image.size());
  inParallel(kBands, [&](int band) {
    const cv::Range rows(band * image.rows / kBands, (band + 1) * image.rows / kBands);
    cv::GaussianBlur(image.rowRange(rows), blurred.rowRange(rows), {window_px, window_px}, sigma_px);
  });
  return blurred;
}

}  // namespace

std::vector<Landmark> findLandmarks(const cv::Mat3b& image, const LandmarkOptions& options) {
  std::vector<Landmark> landmarks;
  if (std::min(image.cols, image.rows) < kLeastOctavePx) return landmarks;
  DescribedImage octave = toneAndChroma(image);
  octave.tone = blurredInBands(octave.tone, 7, kBaseSigmaPx * 0.9);
  for (float zoom = 1; std::min(octave.tone.cols, octave.tone.rows) >= kLeastOctavePx; zoom *= 2) {
    Levels tones{octave.tone};
    for (int i = 1; i < kLevels; ++i) {
      const float sigma_px = sigmaAt(static_cast<float>(i - 1));
      tones[i] = blurredInBands(tones[i - 1], 2 * cvCeil(2.5 * sigma_px) + 1, sigma_px);
    }
    const std::vector<Peak> peaks = strongestPeaks(tones, options.most_per_square, options);
    std::vector<std::vector<Landmark>> described(peaks.size());
    inParallel(peaks.size(), [&](int i) {
      const Peak& peak = peaks[i];
      const DescribedImage level{tones[peak.level < 1.5F ? 0 : 1], octave.chroma};
      const float scale_px = sigmaAt(peak.level);
      for (const float angle : dominantAngles(level.tone, peak.at, scale_px)) {
        described[i].push_back(
            {peak.at * zoom, scale_px * zoom, angle, peak.kind, describe(level, peak.at, scale_px, angle)});
      }
    });
    for (const auto& some : described) landmarks.insert(landmarks.end(), some.begin(), some.end());

    DescribedImage next;
    cv::resize(tones[2], next.tone, {}, 0.5, 0.5, cv::INTER_NEAREST);
    cv::pyrDown(octave.chroma, next.chroma);
    octave = next;
  }
  std::ranges::stable_sort(landmarks, std::greater{}, &Landmark::scale);
  return landmarks;
}

}  // namespace sleuth
