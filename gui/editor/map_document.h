#pragma once

#include <QImage>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "gui/event.h"
#include "platform/store/map_saving.h"

namespace sleuth::gui {

// A map's picture, in the forms that vision, the screen and a save need. Make it in the background.
struct Blank {
  cv::Mat3b pixels;
  QImage picture;
  MapImage file;
};
std::shared_ptr<const Blank> blankOf(const cv::Mat3b& pixels);

// One step of a document's history. Undo brings back what was selected, too.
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

struct OpenedMap {
  Draft draft;
  std::optional<MapFile> origin;  // None for a map that was never saved.
};
Result<OpenedMap> openMapFile(const std::filesystem::path& file);  // For the background.

// The map in the editor, with its undo history and its place on disk.
class MapDocument {
 public:
  using Edit = std::function<void(Draft&)>;

  void open(OpenedMap opened);
  void close() { open({}); }
  [[nodiscard]] bool isOpen() const { return draft().blank != nullptr; }
  [[nodiscard]] const Draft& draft() const { return history_[position_]; }
  [[nodiscard]] const Draft& shown() const { return preview_ ? *preview_ : draft(); }

  // One step of undo, or none if only the selection changes. Edits that follow each other with the same
  // `run`, such as the letters of a name, make one step.
  void edit(const Edit& change, const std::string& run = {});
  void select(std::vector<std::string> ids, std::optional<size_t> handle = {});
  // Shows an edit that a drag is about to make, until the next change of any kind.
  void preview(const Edit& change);

  [[nodiscard]] bool canUndo() const { return position_ > 0; }
  [[nodiscard]] bool canRedo() const { return position_ + 1 < history_.size(); }
  void undo();
  void redo();

  [[nodiscard]] const std::optional<MapFile>& origin() const { return origin_; }
  [[nodiscard]] bool isBundled() const;
  [[nodiscard]] bool isUnsaved() const;
  [[nodiscard]] bool wasChangedElsewhere() const;  // Its file is no longer what was opened or saved.
  // A new map goes to the user's library, and so does a bundled one, as a copy that takes its place.
  Result<void> save();
  Result<void> saveAs(const std::filesystem::path& file);

  Event changed;

 private:
  void moveTo(size_t position);
  [[nodiscard]] BoardMap mapToSave() const;
  Result<void> noteSaved(const Result<MapFile>& saved);

  std::vector<Draft> history_ = std::vector<Draft>(1);
  size_t position_ = 0;
  std::optional<Draft> preview_;
  std::string run_;
  std::optional<MapFile> origin_;
  Draft saved_;
};

}  // namespace sleuth::gui
