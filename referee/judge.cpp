#include "referee/judge.h"

#include <functional>
#include <optional>
#include <stdexcept>

#include "referee/referee.h"
#include "referee/report/overlay.h"
#include "referee/report/result_json.h"
#include "referee/report/tally_text.h"
#include "referee/store/files.h"
#include "referee/store/photo_file.h"
#include "scoring/complices/score.h"
#include "vision/photo/decode.h"
#include "vision/photo/encode.h"

namespace sleuth {
namespace {

// How far the reading of a photo came.
struct Reading {
  std::shared_ptr<const MapFile> map_file;  // Null until the sheet is found.
  cv::Mat3b flat;
  cv::Mat1b ink_mask;
  Observation observation;
  complices::Verdict verdict;
  std::optional<Message> refusal;
};

template <typename Card>
Card knownCard(const Result<Card>& card) {
  if (!card) throw std::invalid_argument(textOf(card.error()));
  return *card;
}

complices::Cards cardsOf(const ScoreOptions& options) {
  complices::Cards cards{.late = options.late};
  if (!options.police.empty()) cards.police = knownCard(complices::policeCardNamed(options.police));
  for (const std::string& name : options.treasures) {
    cards.treasures.insert(knownCard(complices::treasureCardNamed(name)));
  }
  return cards;
}

InkOptions inkOptionsOf(const ScoreOptions& options) {
  InkOptions ink;
  ink.marker = markerColorNamed(options.marker);
  if (!options.marker.empty() && !ink.marker) {
    throw std::invalid_argument('"' + options.marker + "\" is not a marker colour.");
  }
  return ink;
}

Reading readRoom(const Referee& referee, const std::function<Result<Photo>()>& decode,
                 const ScoreOptions& options) {
  const complices::Cards cards = cardsOf(options);
  const InkOptions ink_options = inkOptionsOf(options);
  Reading reading;
  try {
    // The photo is the largest thing held, and is let go as soon as the sheet is flattened.
    const Result<Sighting> sighting =
        decode().and_then([&](const Photo& photo) { return referee.locate(photo); });
    if (!sighting) return {.refusal = sighting.error()};
    reading.map_file = sighting->map_file;
    reading.flat = sighting->view.flat;
    const Ink ink = findInk(sighting->view, ink_options);
    reading.ink_mask = ink.mask;
    Result<Observation> observation = observeRoom(ink, reading.map_file->map);
    if (!observation) {
      reading.refusal = observation.error();
      return reading;
    }
    reading.observation = std::move(*observation);
    reading.verdict = complices::score(reading.map_file->map, reading.observation, cards);
  } catch (const std::exception& error) {
    reading.refusal =
        message("internal_error", "Sleuth failed on this photo ({0}). Try another photo.", error.what());
  }
  return reading;
}

}  // namespace

struct Judgement::State {
  std::string photo_name;
  Reading reading;
};

struct Judge::State {
  Referee referee;
};

Judgement::Judgement(std::shared_ptr<const State> state) : state_(std::move(state)) {}

bool Judgement::scored() const { return !state_->reading.refusal; }

std::string Judgement::reason() const { return scored() ? "" : reasonOf(*state_->reading.refusal); }

std::string Judgement::mapId() const {
  return state_->reading.map_file ? state_->reading.map_file->map.id : "";
}

int Judgement::total() const {
  if (!scored()) throw std::logic_error("A refused photo has no total: " + text());
  return state_->reading.verdict.total.counted;
}

bool Judgement::settled() const {
  return scored() && state_->reading.verdict.close_calls.empty() && !state_->reading.verdict.provisional;
}

std::string Judgement::text() const {
  const Reading& reading = state_->reading;
  if (reading.refusal) return textOf(*reading.refusal);
  return tallyText(reading.map_file->map, reading.observation, reading.verdict);
}

std::string Judgement::json() const {
  const Reading& reading = state_->reading;
  if (reading.refusal) return refusalJson(*reading.refusal, state_->photo_name);
  return verdictJson(reading.observation, reading.verdict, state_->photo_name);
}

std::string Judgement::overlayPng() const {
  const Reading& reading = state_->reading;
  if (!reading.map_file) return {};
  const BoardMap& map = reading.map_file->map;
  return encodePng(reading.refusal ? drawRefusal(reading.flat, reading.ink_mask, map, *reading.refusal)
                                   : drawOverlay(reading.flat, map, reading.observation, reading.verdict));
}

Judge::Judge(const std::filesystem::path& maps)
    : state_(std::make_shared<const State>(State{Referee(maps)})) {}

Judgement Judge::scoreFile(const std::filesystem::path& photo, const ScoreOptions& options) const {
  Reading reading = readRoom(
      state_->referee, [&] { return loadPhoto(photo); }, options);
  return Judgement(
      std::make_shared<const Judgement::State>(Judgement::State{utf8Of(photo), std::move(reading)}));
}

Judgement Judge::scoreBytes(std::string_view photo, const ScoreOptions& options) const {
  Reading reading = readRoom(
      state_->referee, [&] { return decodePhoto(photo); }, options);
  return Judgement(std::make_shared<const Judgement::State>(Judgement::State{{}, std::move(reading)}));
}

std::vector<std::string> Judge::warnings() const {
  std::vector<std::string> texts;
  if (const Result<MapLibrary>& library = state_->referee.library()) {
    for (const Message& warning : library->warnings) texts.push_back(textOf(warning));
  }
  return texts;
}

}  // namespace sleuth
