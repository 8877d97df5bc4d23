#include "gui/editor/map_document.h"

#include "boardmap/map_edits.h"
#include "gui/images.h"
#include "platform/store/map_shelf.h"

namespace sleuth::gui {
namespace {

bool isSameWork(const Draft& a, const Draft& b) { return a.blank == b.blank && a.map == b.map; }

}  // namespace

std::shared_ptr<const Blank> blankOf(const cv::Mat3b& pixels) {
  return std::make_shared<const Blank>(Blank{pixels, imageOf(pixels), encodeBlank(pixels)});
}

bool Draft::isSelected(const std::string& id) const {
  return std::ranges::find(selected, id) != selected.end();
}

const Feature* Draft::only() const {
  return selected.size() == 1 ? findFeature(map, selected.front()) : nullptr;
}

void Draft::select(std::vector<std::string> ids) {
  selected = std::move(ids);
  handle.reset();
}

void Draft::reshapeSelected(const std::function<Shape(const Shape&)>& change) {
  for (Feature& feature : map.features) {
    if (isSelected(feature.id)) feature.shape = rounded(change(feature.shape));
  }
}

Result<OpenedMap> openMapFile(const std::filesystem::path& file) {
  const Result<MapFile> map_file = loadMap(file);
  if (!map_file) return failure(map_file.error());
  const Result<cv::Mat3b> pixels = loadBlank(*map_file);
  if (!pixels) return failure(pixels.error());
  Result<MapImage> image = readImageOf(*map_file);
  if (!image) return failure(image.error());
  const auto blank = std::make_shared<const Blank>(Blank{*pixels, imageOf(*pixels), std::move(*image)});
  return OpenedMap{{map_file->map, blank}, *map_file};
}

void MapDocument::open(OpenedMap opened) {
  origin_ = std::move(opened.origin);
  saved_ = origin_ ? opened.draft : Draft();
  history_ = {std::move(opened.draft)};
  moveTo(0);
}

void MapDocument::edit(const Edit& change, const std::string& run) {
  Draft next = draft();
  change(next);
  std::erase_if(next.selected, [&](const std::string& id) { return findFeature(next.map, id) == nullptr; });
  if (next.only() == nullptr) next.handle.reset();
  if (!isSameWork(next, draft())) {
    if (run.empty() || run != run_) ++position_;
    history_.resize(position_ + 1);
    run_ = run;
  } else if (run != run_) {
    run_.clear();
  }
  history_[position_] = std::move(next);
  preview_.reset();
  changed.fire();
}

void MapDocument::select(std::vector<std::string> ids, std::optional<size_t> handle) {
  edit([&](Draft& next) {
    next.select(ids);
    next.handle = handle;
  });
}

void MapDocument::preview(const Edit& change) {
  preview_ = draft();
  change(*preview_);
}

void MapDocument::undo() {
  if (canUndo()) moveTo(position_ - 1);
}

void MapDocument::redo() {
  if (canRedo()) moveTo(position_ + 1);
}

void MapDocument::moveTo(size_t position) {
  position_ = position;
  preview_.reset();
  run_.clear();
  changed.fire();
}

bool MapDocument::isBundled() const {
  std::error_code ignored;
  return origin_ &&
         std::filesystem::equivalent(std::filesystem::absolute(origin_->file, ignored).parent_path(),
                                     bundledMapsFolder(), ignored);
}

bool MapDocument::isUnsaved() const { return isOpen() && !isSameWork(draft(), saved_); }

bool MapDocument::wasChangedElsewhere() const {
  if (!origin_) return false;
  const Result<MapFile> now = loadMap(origin_->file);
  return now && now->map != origin_->map;
}

BoardMap MapDocument::mapToSave() const {
  BoardMap map = draft().map;
  map.id = origin_ ? origin_->map.id : MapShelf().freshMapId(map.name);
  return map;
}

Result<void> MapDocument::save() {
  BoardMap map = mapToSave();
  Result<MapFile> saved;
  std::error_code ignored;
  if (!origin_ || isBundled()) {
    saved = MapShelf().add(map, draft().blank->file, IfTaken::kReplace);
  } else if (draft().blank != saved_.blank || wasChangedElsewhere() ||
             !std::filesystem::exists(origin_->image_file, ignored)) {
    saved = saveMapAs(map, draft().blank->file, origin_->file, IfTaken::kReplace);
  } else {
    map.image = origin_->map.image;
    MapFile beside_its_image{map, origin_->file, origin_->image_file};
    saved = saveMap(beside_its_image).map([&] { return beside_its_image; });
  }
  return noteSaved(saved);
}

Result<void> MapDocument::saveAs(const std::filesystem::path& file) {
  return noteSaved(saveMapAs(mapToSave(), draft().blank->file, file, IfTaken::kReplace));
}

Result<void> MapDocument::noteSaved(const Result<MapFile>& saved) {
  if (!saved) return failure(saved.error());
  origin_ = loadMap(saved->file).value_or(*saved);  // As it reads back, to tell later changes by.
  saved_ = draft();
  moveTo(position_);
  return {};
}

}  // namespace sleuth::gui
