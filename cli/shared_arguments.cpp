#include "cli/commands.h"
#include "cli/map/map_call.h"
#include "platform/store/files.h"
#include "referee/judge.h"
#include "scoring/complices/cards.h"
#include "vision/ink/marker_color.h"

namespace sleuth::cli {
namespace {

// What is no map's id is left for the command to open, or to refuse in its own way.
std::string mapFileNamed(const std::string& typed) {
  if (std::error_code ignored; std::filesystem::is_regular_file(pathFromUtf8(typed), ignored)) return typed;
  const Result<MapFile> found = openMap(typed);
  return found ? utf8Of(found->file) : typed;
}

}  // namespace

Argument mapArgument(std::string& target) {
  return {.name = "--map",
          .target = &target,
          .help = "The map of the sheet in the photo: its id or its file",
          .value_name = "MAP",
          .resolve = mapFileNamed};
}

Argument mapsArgument(std::string& target) {
  return {.name = "--maps",
          .target = &target,
          .help = "A folder of maps to find the sheet among\n(with neither: the bundled maps and your own)",
          .value_name = "DIR",
          .excludes = "--map"};
}

Argument markerArgument(std::string& target) {
  const std::vector<std::string_view> names = markerColorNames();
  return {"--marker",
          &target,
          "Ignore ink of other colours (default: found from the photo)",
          "COLOR",
          {names.begin(), names.end()}};
}

Argument jsonArgument(bool& target) {
  return {"--json", &target, "Print one line of JSON, and nothing else"};
}

std::vector<Argument> cardArguments(ScoreOptions& target, bool& rolled_coin) {
  return {{"--police", &target.police, "The Police card in play", "CARD", namesOf(complices::kPoliceCards)},
          {"--treasure", &target.treasures, "A Treasure card that the players hold; repeat it for each",
           "CARD", namesOf(complices::kTreasureCards)},
          {"--late", &target.late, "The hourglass ran out before they left"},
          {"--rolled-coin", &rolled_coin, "The Casino's last roll paid a coin"}};
}

std::vector<Argument> choiceArguments(ScoreOptions& target) {
  return {
      {"--fouls",
       &target.fouls,
       "The price of a foul that no card allows: a wall pass, a lift,\nor an Asteroid's line that misses its "
       "other Jet pack",
       "CHOICE",
       {"forgive", "stop", "score-nothing", "undecided"}},
      {"--started-at", &target.started_at,
       "The Footprints where the pen began, for --fouls stop\n(on the Asteroid: asteroid:ID of a Jet pack)",
       "ID"},
      {"--close-calls",
       &target.close_calls,
       "Which way doubt goes for the players",
       "CHOICE",
       {"for", "against", "measured"}},
      {"--cloud-box", &target.cloud_box,
       "Lay the Cloud Box here: its centre in mm from the top left,\nthen degrees clockwise. Prefix "
       "asteroid: for the Asteroid\n(default: best, where it forgives the most)",
       "X,Y[,A]"},
      {"--card-size", &target.card_size, "The Cloud Box's size in mm (default: your box's, or 63x88)",
       "WxH"}};
}

}  // namespace sleuth::cli
