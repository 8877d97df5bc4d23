#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "platform/store/folders.h"
#include "platform/store/map_saving.h"

namespace sleuth {

// The maps in one folder, by id. By default the user's own, which every search for a sheet includes.
class MapShelf {
 public:
  explicit MapShelf(std::filesystem::path folder = userMapsFolder()) : folder_(std::move(folder)) {}

  struct Contents {
    std::vector<MapFile> maps;
    std::vector<Message> faults;  // Of the files that could not be read.
  };

  [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }
  [[nodiscard]] Result<void> makeFolder() const;
  // Opens no image.
  [[nodiscard]] Contents contents() const;
  [[nodiscard]] std::optional<MapFile> find(std::string_view id) const;
  // An id made from the name, that neither this shelf nor a bundled map has.
  [[nodiscard]] std::string freshMapId(std::string_view name) const;

  // A map that is replaced is first copied to removedFolder().
  [[nodiscard]] Result<MapFile> add(BoardMap map, const MapImage& image,
                                    IfTaken if_taken = IfTaken::kRefuse) const;
  // Moves the map to removedFolder(), and says where it now is.
  [[nodiscard]] Result<MapFile> remove(std::string_view id) const;
  [[nodiscard]] std::filesystem::path removedFolder() const { return folder_ / "removed"; }

 private:
  [[nodiscard]] Result<MapFile> keepCopy(const MapFile& map_file) const;

  std::filesystem::path folder_;
};

}  // namespace sleuth
