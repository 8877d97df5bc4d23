#include "gui/score/evidence.h"

#include <opencv2/imgproc.hpp>

#include "gui/images.h"

namespace sleuth::gui {
namespace {

using complices::Sheet;

std::vector<Sheet> sheetsIn(const Case& source) {
  return source.asteroid ? std::vector{Sheet::kRoom, Sheet::kAsteroid} : std::vector{Sheet::kRoom};
}

// A photo from a dim table is brought to the blank's brightness, for the overview alone.
cv::Mat3b evenlyLit(const cv::Mat3b& flat, const cv::Mat3b& blank) {
  const cv::Size coarse(32, 24);
  constexpr double kBlurCells = 1.5;
  constexpr double kMostGain = 4;
  const auto light_of = [&](const cv::Mat3b& image) {
    cv::Mat light;
    cv::resize(image, light, coarse, 0, 0, cv::INTER_AREA);
    light.convertTo(light, CV_32F, 1, 1);
    cv::GaussianBlur(light, light, {}, kBlurCells);
    return light;
  };
  cv::Mat gain = light_of(blank) / light_of(flat);
  gain = cv::min(gain.reshape(1), kMostGain);
  gain = cv::max(gain, 1.0);
  cv::resize(gain.reshape(3), gain, flat.size());
  cv::Mat lit;
  cv::multiply(flat, gain, lit, 1, CV_8U);
  return lit;
}

Result<Evidence> evidenceOf(const Case& source) {
  const Result<CasePictures> pictures = CasePictures::of(systemCodec(), source);
  if (!pictures) return failure(pictures.error());
  Evidence evidence{*pictures};
  for (const Sheet sheet : sheetsIn(source)) {
    const cv::Mat3b blank = pixelsOf(systemCodec(), sheetOf(source, sheet).blank).value();
    evidence.flat.at(static_cast<size_t>(sheet)) =
        imageOf(evenlyLit(pictures->wholeSheet(sheet).flat, blank));
    evidence.blank.at(static_cast<size_t>(sheet)) = imageOf(blank);
  }
  return evidence;
}

}  // namespace

EvidenceStore& EvidenceStore::of(App& app) {
  for (QObject* child : app.children()) {
    if (auto* store = dynamic_cast<EvidenceStore*>(child)) return *store;
  }
  return *new EvidenceStore(app);
}

std::shared_ptr<const Evidence> EvidenceStore::find(const std::shared_ptr<const Case>& source) {
  const std::vector<PictureBytes> photos = picturesOf(*source);
  if (photos == wanted_) return evidence_;
  wanted_ = photos;
  evidence_.reset();
  app_.inBackground(
      this, [source] { return evidenceOf(*source); },
      [this, photos](Result<Evidence> made) {
        if (photos != wanted_) return;
        if (made)
          evidence_ = std::make_shared<const Evidence>(std::move(*made));
        else
          app_.complain(made.error());
        ready.fire();
      });
  return nullptr;
}

}  // namespace sleuth::gui
