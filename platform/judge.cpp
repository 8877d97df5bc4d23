#include "referee/judge.h"

#include <stdexcept>

#include "platform/library.h"
#include "platform/pictures/decode.h"
#include "platform/pictures/encode.h"
#include "platform/store/files.h"
#include "platform/store/photo_file.h"
#include "referee/case/terms.h"
#include "referee/report/reading_report.h"

namespace sleuth {
namespace {

Reading readOne(const Referee& referee, Result<Photo> photo, const ScoreOptions& options) {
  const Result<Terms> terms = termsOf(options);
  if (!terms) throw std::invalid_argument(textOf(terms.error()));
  if (!photo) return {.refusal = photo.error()};
  std::vector<Exhibit> exhibits;
  exhibits.push_back({std::move(*photo)});
  if (!options.asteroid.empty()) {
    Result<Photo> asteroid = loadPhoto(options.asteroid, {.lazily = true});
    if (!asteroid) return {.refusal = asteroid.error()};
    exhibits.push_back({.photo = std::move(*asteroid), .shows_asteroid = true});
  }
  return readRoom(referee, std::move(exhibits), *terms);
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
  return state_->reading.room ? state_->reading.room->known->map.id : "";
}

int Judgement::total() const {
  if (!scored()) throw std::logic_error("A refused photo has no total: " + text());
  return state_->reading.decision.verdict.total.counted;
}

bool Judgement::settled() const {
  const complices::Verdict& verdict = state_->reading.decision.verdict;
  const bool agreed = verdict.choices.close_calls != complices::CloseCallChoice::kAsMeasured;
  return scored() && (verdict.close_calls.empty() || agreed) && !verdict.provisional;
}

std::string Judgement::text() const { return readingText(state_->reading); }

std::string Judgement::json() const { return readingJson(state_->reading, state_->photo_name); }

std::string Judgement::overlayPng() const {
  const cv::Mat3b overlay = readingOverlay(state_->reading);
  return overlay.empty() ? "" : encodePng(overlay);
}

Judge::Judge(const std::filesystem::path& maps)
    : state_(std::make_shared<const State>(State{refereeFor(maps)})) {}

Judgement Judge::scoreFile(const std::filesystem::path& photo, const ScoreOptions& options) const {
  return Judgement(std::make_shared<const Judgement::State>(Judgement::State{
      utf8Of(photo), readOne(state_->referee, loadPhoto(photo, {.lazily = true}), options)}));
}

Judgement Judge::scoreBytes(std::string_view photo, const ScoreOptions& options) const {
  return Judgement(std::make_shared<const Judgement::State>(
      Judgement::State{{}, readOne(state_->referee, decodePhoto(photo, {.lazily = true}), options)}));
}

std::vector<std::string> Judge::warnings() const {
  std::vector<std::string> texts;
  if (const Result<Library>& library = state_->referee.library()) {
    for (const Message& warning : library->warnings) texts.push_back(textOf(warning));
  }
  return texts;
}

}  // namespace sleuth
