#include "gui/score/evidence.h"

#include "gui/images.h"

namespace sleuth::gui {
namespace {

using complices::Sheet;

std::vector<Sheet> sheetsIn(const Case& source) {
  return source.asteroid ? std::vector{Sheet::kRoom, Sheet::kAsteroid} : std::vector{Sheet::kRoom};
}

Result<Evidence> evidenceOf(const Case& source) {
  const Result<CasePictures> pictures = CasePictures::of(source);
  if (!pictures) return failure(pictures.error());
  Evidence evidence{*pictures};
  for (const Sheet sheet : sheetsIn(source)) {
    evidence.flat.at(static_cast<size_t>(sheet)) = imageOf(pictures->wholeSheet(sheet).flat);
    evidence.blank.at(static_cast<size_t>(sheet)) = imageOf(blankOf(sheetOf(source, sheet)).value());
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
  std::vector<PictureBytes> photos;
  for (const Sheet sheet : sheetsIn(*source)) {
    for (const CasePhoto& photo : sheetOf(*source, sheet).photos) photos.push_back(photo.picture);
  }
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
