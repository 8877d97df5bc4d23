#include <memory>

#include "cli/commands.h"
#include "cli/console.h"
#include "platform/library.h"
#include "platform/store/files.h"
#include "platform/store/own_picture.h"
#include "platform/store/photo_file.h"
#include "referee/referee.h"

namespace sleuth::cli {
namespace {

struct InkCall {
  std::string photo;
  std::string map;
  std::string maps;
  std::string marker;
  std::string mask;
};

ExitCode runInk(const InkCall& call) {
  const Referee referee = refereeFor(call.map.empty() ? call.maps : call.map);
  const Result<Sighting> sighting = loadPhoto(call.photo, {.lazily = true}).and_then([&](const Photo& photo) {
    return referee.locate(photo);
  });
  printWarningsOf(referee);
  if (!sighting) return fail(sighting.error());

  const std::filesystem::path map_file = pathFromUtf8(sighting->known->file);
  const std::filesystem::path blank = map_file.parent_path() / pathFromUtf8(sighting->known->map.image);
  const Result<void> saved = checkPictureOutput(call.mask, {call.photo, map_file, blank}).and_then([&] {
    const InkOptions options{.marker = markerColorNamed(call.marker), .drops_blots = false};
    return savePicture(call.mask, findInk(sighting->view, options).mask);
  });
  return saved ? ExitCode::kDone : fail(saved.error());
}

Command inkCommand() {
  const auto call = std::make_shared<InkCall>();
  return {
      .name = "ink",
      .summary = "Write the ink found in a photo as a black and white picture",
      .details = R"(The mask is white on ink and covers exactly the map's area. Nothing is judged:
a clean sheet gives a black mask.

Example:
  sleuth ink photo.jpg --map room.json --mask ink.png

Exit code: 0 written, 1 the sheet was not found, 2 a wrong call or a bad file.)",
      .arguments = {required({"PHOTO", &call->photo, "A photo or scan of a sheet"}),
                    required({"--mask", &call->mask, "The picture to write (required)", "OUT.png"}),
                    mapArgument(call->map), mapsArgument(call->maps), markerArgument(call->marker)},
      .run = [call] { return runInk(*call); },
  };
}

const Listing kInkListing(30, inkCommand);

}  // namespace
}  // namespace sleuth::cli
