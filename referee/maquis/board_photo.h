#pragma once

#include <memory>
#include <opencv2/core/mat.hpp>
#include <optional>
#include <string>
#include <vector>

#include "referee/maquis/board_reading.h"
#include "referee/referee.h"

// From a photo of the Maquis board to its reading, words, JSON and overlay, for every face.
namespace sleuth::maquis {

// The slow part. Keep it, and read it again after each ruling.
struct BoardPhoto {
  BoardMap map;
  cv::Mat3b flat;  // The photo seen square on.
  PieceObservation observation;
};

// Looks only for the referee's Maquis boards.
Result<BoardPhoto> observeBoard(const Referee& referee, const Photo& photo);

struct BoardReport {
  BoardPhoto photo;
  BoardReading reading;
  std::optional<std::vector<Difference>> differences;  // From a game, if it was compared with one.
};

struct ReadOptions {
  std::optional<State> game;    // Gives the circumstances, and is compared with the photo.
  Circumstances circumstances;  // Beyond the game's.
  BoardRulings rulings;
};

Result<BoardReport> reportOn(const BoardPhoto& photo, const ReadOptions& options = {});
Result<BoardReport> readBoardPhoto(const Referee& referee, const Photo& photo,
                                   const ReadOptions& options = {});

// A part of the report under a heading.
struct ReportSection {
  Message heading;
  std::vector<Message> lines;
};

Message titleOf(const BoardReport& report);
std::vector<ReportSection> sectionsOf(const BoardReport& report);

std::string reportText(const BoardReport& report);
// One line, as docs/developers/formats.md describes it. An empty name is left out.
std::string reportJson(const BoardReport& report, const std::string& photo_name = {});
// The pawns and their routes on the flattened photo, beside the words.
cv::Mat3b drawBoardOverlay(const BoardReport& report, const Translator& labels = {});

}  // namespace sleuth::maquis
