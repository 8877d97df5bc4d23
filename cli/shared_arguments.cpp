#include "cli/commands.h"
#include "vision/ink/marker_color.h"

namespace sleuth::cli {

Argument mapArgument(std::string& target) {
  return {
      .name = "--map", .target = &target, .help = "The map of the sheet in the photo", .value_name = "FILE"};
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
  return {.name = "--marker",
          .target = &target,
          .help = "Ignore ink of other colours (default: found from the photo)",
          .value_name = "COLOR",
          .choices = {names.begin(), names.end()}};
}

}  // namespace sleuth::cli
