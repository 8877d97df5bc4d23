#include "gui/editor/map_document.h"

#include <algorithm>

#include "boardmap/map_edits.h"
#include "boardmap/map_json.h"
#include "gui/images.h"

namespace sleuth::gui {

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
    if (!isSelected(feature.id)) continue;
    feature.shape = rounded(change(feature.shape));
    feature.guessed = false;
  }
}

void MapDocument::follow() {
  const table::SheetState& sheet = app_.view().sheet.state;
  const PictureBytes bytes = sheet.stage == table::SheetStage::kMap ? sheet.blank : nullptr;
  const void* step = app_.shown().state.parts[static_cast<size_t>(table::Part::kSheet)].get();
  if (std::exchange(step_, step) == step && bytes == blank_bytes_) return;
  if (std::exchange(blank_bytes_, bytes) != bytes) {
    const Result<cv::Mat3b> pixels = bytes ? pixelsOf(app_.table().codec(), bytes) : cv::Mat3b();
    if (!pixels) app_.complain(pixels.error());
    draft_.blank =
        bytes && pixels ? std::make_shared<const Blank>(Blank{*pixels, imageOf(*pixels)}) : nullptr;
  }
  if (!bytes) selections_.clear();
  draft_.map = sheet.map;
  if (const auto known = selections_.find(step); known != selections_.end()) draft_.select(known->second);
  show(draft_);
}

void MapDocument::show(Draft next) {
  std::erase_if(next.selected, [&](const std::string& id) { return findFeature(next.map, id) == nullptr; });
  if (next.only() == nullptr) next.handle.reset();
  selections_[step_] = next.selected;
  draft_ = std::move(next);
  preview_.reset();
  changed.fire();
}

bool MapDocument::act(table::Verb verb, const std::string& name, const std::string& value) {
  const bool done =
      app_.act({.verb = verb, .name = name, .value = value, .about = app_.view().sheet.state.number});
  follow();
  return done;
}

void MapDocument::edit(const Edit& change, const std::string& run) {
  Draft next = draft_;
  change(next);
  if (next.map != draft_.map) act(table::Verb::kEdit, run, mapToJson(next.map));
  next.map = draft_.map;
  next.blank = draft_.blank;
  show(std::move(next));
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

}  // namespace sleuth::gui
