#include <algorithm>
#include <memory>
#include <utility>

#include "cli/commands.h"
#include "cli/console.h"
#include "referee/judge.h"
#include "referee/store/files.h"
#include "scoring/complices/cards.h"

namespace sleuth::cli {
namespace {

namespace fs = std::filesystem;

struct ScoreCall {
  std::vector<std::string> photos;
  std::string map;
  std::string maps;
  ScoreOptions options;
  std::string overlay;
  bool json = false;
};

template <typename Cards>
std::vector<std::string> namesOf(const Cards& cards) {
  std::vector<std::string> names;
  names.reserve(cards.size());
  for (const auto card : cards) names.emplace_back(complices::nameOf(card));
  return names;
}

// Several photos give OUT-1.png, OUT-2.png, ...
fs::path overlayFileFor(const ScoreCall& call, size_t photo_index) {
  fs::path file = call.overlay;
  if (call.photos.size() == 1) return file;
  const fs::path extension = file.extension();
  return file.replace_extension().concat('-' + std::to_string(photo_index + 1)).concat(extension.native());
}

Result<void> checkOverlayFiles(const ScoreCall& call) {
  std::vector<fs::path> inputs(call.photos.begin(), call.photos.end());
  inputs.emplace_back(call.map);
  for (size_t i = 0; i < call.photos.size(); ++i) {
    if (Result<void> safe = checkPngOutput(overlayFileFor(call, i), inputs); !safe) return safe;
  }
  return {};
}

ExitCode saveOverlay(const ScoreCall& call, size_t photo_index, const Judgement& judgement) {
  const std::string png = judgement.overlayPng();
  if (png.empty()) return ExitCode::kDone;
  const fs::path file = overlayFileFor(call, photo_index);
  if (const Result<void> saved = saveFile(file, png); !saved) return fail(saved.error());
  if (!call.json)
    printLine('\n' + textOf(message("cli.overlay_saved", "A picture of what I saw: {0}", utf8Of(file))));
  return ExitCode::kDone;
}

// `last_error` keeps a fault of the maps from being repeated for each photo.
ExitCode printJudgement(const ScoreCall& call, size_t photo_index, const Judgement& judgement,
                        std::string& last_error) {
  const std::string& photo = call.photos[photo_index];
  if (call.json) printLine(judgement.json());
  if (judgement.scored()) {
    if (call.json) return ExitCode::kDone;
    if (call.photos.size() > 1) printLine((photo_index == 0 ? "== " : "\n== ") + photo);
    printLine(judgement.text());
    return ExitCode::kDone;
  }
  const ExitCode code = exitCodeFor(judgement.reason());
  if (code == ExitCode::kBadCall) {
    // These messages name their file themselves.
    if (std::exchange(last_error, judgement.text()) != judgement.text()) printError(last_error);
  } else if (!call.json) {
    printError(textOf(message("cli.not_scored", "{0} was not scored. {1}", photo, judgement.text())));
  }
  return code;
}

ExitCode runScore(const ScoreCall& call) {
  if (!call.overlay.empty()) {
    if (const Result<void> safe = checkOverlayFiles(call); !safe) return fail(safe.error());
  }
  const Judge judge(call.map.empty() ? call.maps : call.map);
  ExitCode worst = ExitCode::kDone;
  std::string last_error;
  bool any_scored = false;
  for (size_t i = 0; i < call.photos.size(); ++i) {
    const Judgement judgement = judge.scoreFile(call.photos[i], call.options);
    // Asked only now, because it waits for the maps, which load while the first photo is decoded.
    if (i == 0) std::ranges::for_each(judge.warnings(), printError);
    worst = std::max(worst, printJudgement(call, i, judgement, last_error));
    if (!call.overlay.empty()) worst = std::max(worst, saveOverlay(call, i, judgement));
    any_scored = any_scored || judgement.scored();
  }
  if (any_scored && !call.json && call.overlay.empty()) {
    printLine('\n' +
              textOf(message("cli.overlay_hint", "For a picture of what I saw, add --overlay seen.png")));
  }
  return worst;
}

Command scoreCommand() {
  const auto call = std::make_shared<ScoreCall>();
  return {
      .name = "score",
      .summary = "Score photos of finished Complices Rooms",
      .details = R"(Photograph the whole sheet, any way up, with no hand or glare on the path.
A photo that cannot be judged is refused, with what to do about it.

Examples:
  sleuth score photo.jpg --overlay seen.png
  sleuth score photo.jpg --police sharp-sleuth --treasure skeleton-key
  sleuth score *.jpg --maps my-rooms --json

Exit code: 0 judged, 1 the photo cannot be judged, 2 a wrong call or a bad file.
With several photos, the highest of theirs.)",
      .arguments = {{.name = "PHOTO",
                     .target = &call->photos,
                     .help = "Photos or scans, one Room in each",
                     .required = true},
                    mapArgument(call->map),
                    mapsArgument(call->maps),
                    {.name = "--police",
                     .target = &call->options.police,
                     .help = "The Police card in play",
                     .value_name = "CARD",
                     .choices = namesOf(complices::kPoliceCards)},
                    {.name = "--treasure",
                     .target = &call->options.treasures,
                     .help = "A Treasure card that the players hold; repeat it for each",
                     .value_name = "CARD",
                     .choices = namesOf(complices::kTreasureCards)},
                    {.name = "--late",
                     .target = &call->options.late,
                     .help = "The hourglass ran out before they left"},
                    markerArgument(call->options.marker),
                    {.name = "--overlay",
                     .target = &call->overlay,
                     .help =
                         "Write a picture of what was seen\n(for several photos: OUT-1.png, OUT-2.png, ...)",
                     .value_name = "OUT.png"},
                    {.name = "--json",
                     .target = &call->json,
                     .help = "Print one line of JSON for each photo, and nothing else"}},
      .run = [call] { return runScore(*call); },
  };
}

const Listing kListing(10, scoreCommand);

}  // namespace
}  // namespace sleuth::cli
