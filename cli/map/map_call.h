#pragma once

#include <string>
#include <vector>

#include "boardmap/board_map.h"
#include "cli/command.h"
#include "mapping/flatten/flatten.h"
#include "platform/store/map_saving.h"

// What the subcommands of `sleuth map` share.
namespace sleuth::cli {

std::vector<Command> mapViewCommands();
std::vector<Command> mapEditCommands();
std::vector<Command> mapLibraryCommands();
Command mapNewCommand();

Argument mapNameArgument(std::string& target);
Argument turnArgument(std::string& target);
inline int quarterTurnsOf(const std::string& degrees) {
  return degrees.empty() ? 0 : std::stoi(degrees) / 90;
}
inline IfTaken ifTakenOf(bool replace) { return replace ? IfTaken::kReplace : IfTaken::kRefuse; }

// A map's file, or the id of one of the user's or the bundled maps.
Result<MapFile> openMap(const std::string& name);

// Exactly `count` numbers, parted by commas, spaces or an x. `example` shows the form in an error.
Result<std::vector<double>> parseNumbers(const std::string& text, size_t count, std::string_view example);
Result<PointMm> parsePlace(const std::string& text, SizeMm sheet);
Result<SizeMm> parseSize(const std::string& text, int least_mm, int most_mm);

// The sheet in the photo: where --corners says, or found if that is empty.
Result<SheetOutline> outlineOf(const Photo& photo, const std::string& corners, std::optional<SizeMm> size);

// What `map new` and `maquis board` are both told.
struct BlankCall {
  std::string photo;
  std::string size;
  std::string out;
  std::string name;
  std::string corners;
  std::string turn;
  bool replace = false;
};

// At --out, or else in the user's library.
Result<MapFile> saveNewMap(const BlankCall& call, const BoardMap& map, const cv::Mat3b& blank);

// The printed feature of this kind at a place, without an id.
Result<Feature> featureAt(const cv::Mat3b& blank, SizeMm size, const std::string& kind, PointMm place);

// Adds it unless the map has it already. It takes the place of a wall that was only its black print. Says
// what it did.
void addAndTell(BoardMap& map, Feature feature);

std::string describe(const Feature& feature);
std::string countsOf(const BoardMap& map);
// True if there is no error among them.
bool printProblems(const BoardMap& map);

}  // namespace sleuth::cli
