#pragma once

#include <QImage>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "gui/shell/app.h"

namespace sleuth::gui {

// A map's picture, in the forms that vision and the screen need.
struct Blank {
  cv::Mat3b pixels;
  QImage picture;
};
// The map, with what is selected on it.
struct Draft {
  BoardMap map;
  std::shared_ptr<const Blank> blank;
  std::vector<std::string> selected;  // Ids.
  std::optional<size_t> handle;       // Of the one selected feature, as in shape_edits.h.

  [[nodiscard]] bool isSelected(const std::string& id) const;
  [[nodiscard]] const Feature* only() const;  // Null unless just one is selected.
  void select(std::vector<std::string> ids);
  void reshapeSelected(const std::function<Shape(const Shape&)>& change);
};

// The Table's map as the editor's tools see it. Only the selection is its own.
class MapDocument {
 public:
  using Edit = std::function<void(Draft&)>;

  explicit MapDocument(App& app) : app_(app) {}

  void follow();  // After the Table has changed.
  bool act(table::Verb verb, const std::string& name = {}, const std::string& value = {});

  [[nodiscard]] bool isOpen() const { return draft_.blank != nullptr; }
  [[nodiscard]] const Draft& draft() const { return draft_; }
  [[nodiscard]] const Draft& shown() const { return preview_ ? *preview_ : draft_; }

  // One step of undo, or none if only the selection changes. Edits that follow each other with the same
  // `run`, such as the letters of a name, make one step.
  void edit(const Edit& change, const std::string& run = {});
  void select(std::vector<std::string> ids, std::optional<size_t> handle = {});
  // Shows an edit that a drag is about to make, until the next change of any kind.
  void preview(const Edit& change);

  Event changed;

 private:
  void show(Draft next);

  App& app_;
  Draft draft_;
  std::optional<Draft> preview_;
  PictureBytes blank_bytes_;
  const void* step_ = nullptr;
  std::map<const void*, std::vector<std::string>> selections_;  // By step, so that an undo brings one back.
};

}  // namespace sleuth::gui
