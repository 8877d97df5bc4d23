#include "referee/maquis/board_photo.h"

#include "vision/pieces/find_pieces.h"

namespace sleuth::maquis {
namespace {

bool isBoard(const BoardMap& map) { return map.game == "maquis"; }

// The finder's own advice is for Rooms and ink.
Message inBoardTerms(const Message& why) {
  const std::string reason = reasonOf(why);
  if (reason == "unknown_sheet") {
    return message(
        "unknown_sheet.board",
        "I see no Maquis board that I know. Photograph the whole board, sharp and filling the frame. "
        "Add a board of your own from a photo of it empty, with 'sleuth maquis board'.");
  }
  if (reason == "blurred")
    return message("blurred.board",
                   "The photo is too blurred. Hold the camera still, let it focus, and take it again.");
  if (reason == "too_small")
    return message("too_small.board",
                   "The board is too small in this photo. Move closer, or send the photo at full size.");
  if (reason == "no_color")
    return message("no_color.board",
                   "This picture is black and white, so the pawns look alike. Take it in colour.");
  return why;
}

Circumstances joined(Circumstances first, const Circumstances& second) {
  first.extra_safe_houses = first.extra_safe_houses | second.extra_safe_houses;
  first.workers_on_missions = first.workers_on_missions | second.workers_on_missions;
  for (const Road road : second.closed_roads) {
    if (!among(first.closed_roads, road)) first.closed_roads.push_back(road);
  }
  return first;
}

}  // namespace

Result<BoardPhoto> observeBoard(const Referee& referee, const Photo& photo) {
  if (!referee.library()) return failure(referee.library().error());
  if (!referee.knowsAny(isBoard)) {
    return failure(
        "unknown_sheet.no_board",
        "None of these maps is a Maquis board. Name one, or add yours with 'sleuth maquis board'.");
  }
  const Result<Sighting> sighting = referee.locate(photo, isBoard);
  if (!sighting) return failure(inBoardTerms(sighting.error()));
  Result<PieceObservation> observation = findPieces(sighting->view, photo.bgr.size());
  if (!observation) return failure(inBoardTerms(observation.error()));
  return BoardPhoto{sighting->known->map, sighting->view.flat, std::move(*observation)};
}

Result<BoardReport> reportOn(const BoardPhoto& photo, const ReadOptions& options) {
  const Circumstances circumstances =
      joined(options.game ? circumstancesOf(*options.game) : Circumstances{}, options.circumstances);
  Result<BoardReading> reading =
      readBoard(photo.map, photo.observation, circumstances, options.rulings, options.game);
  if (!reading) return failure(reading.error());
  BoardReport report{photo, std::move(*reading), {}};
  if (options.game) report.differences = differencesFrom(*options.game, report.reading);
  return report;
}

Result<BoardReport> readBoardPhoto(const Referee& referee, const Photo& photo, const ReadOptions& options) {
  try {
    return observeBoard(referee, photo).and_then([&](const BoardPhoto& seen) {
      return reportOn(seen, options);
    });
  } catch (const std::exception& error) {
    return failure("internal_error", "Sleuth failed on this photo ({0}). Try another photo.", error.what());
  }
}

}  // namespace sleuth::maquis
