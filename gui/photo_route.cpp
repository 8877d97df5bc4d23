#include "gui/photo_route.h"

#include "gui/case_files.h"
#include "gui/preferences.h"
#include "gui/screen.h"
#include "referee/case/case_actions.h"
#include "referee/session/session.h"
#include "scoring/complices/kinds.h"

namespace sleuth::gui {

void PhotoRoute::offer(Exhibit exhibit) {
  ++decoding_number_;
  if (hold_) {
    app_.notify({*hold_, Tone::kWarning});
    return;
  }
  app_.dismissNotice();
  if (nextTaker() == nullptr) {
    score(std::move(exhibit));
    return;
  }
  const auto take = nextTaker()->take;
  request_.reset();
  app_.goHome();
  changed.fire();
  take(std::move(exhibit));
}

void PhotoRoute::offer(std::function<Result<Exhibit>()> decode) {
  app_.inBackground(this, std::move(decode), [this, number = ++decoding_number_](Result<Exhibit> exhibit) {
    if (number != decoding_number_) return;
    if (exhibit)
      offer(std::move(*exhibit));
    else
      app_.complain(exhibit.error());
  });
}

void PhotoRoute::score(Exhibit exhibit) {
  const int number = ++attempt_number_;
  attempt_ = Attempt{exhibit};
  app_.show("score");
  changed.fire();
  const Terms terms = case_request_ ? case_request_->terms : houseTerms(app_);
  app_.inBackground(
      this,
      [referee = app_.referee(), exhibit = std::move(exhibit), terms] {
        return openCase(referee, std::vector{exhibit}, terms);
      },
      [this, number](Result<Case> opened) {
        if (number != attempt_number_) return;
        if (opened && opened->current.verdict.asteroid_alone && awaitsAsteroid()) {
          addToCase(attempt_->exhibit, true);
          dropAttempt();
          return;
        }
        if (opened && opened->current.verdict.asteroid_alone && case_request_) {
          opened = failure("unknown_sheet.room_first", "This is an Asteroid. Show me its Room first.");
        }
        if (opened) {
          admit(std::move(*opened));
          return;
        }
        attempt_->refusal = opened.error();
        changed.fire();
      });
}

bool PhotoRoute::awaitsAsteroid() const {
  const std::shared_ptr<const Case> current = app_.session()->state().current;
  return current && !current->asteroid && complices::leadsToAsteroid(current->room.map) &&
         (!case_request_ || caseIsRequested());
}

void PhotoRoute::addToCase(Exhibit exhibit, bool of_asteroid) {
  app_.notify({message("route.measuring", "Measuring with the new photo…")});
  app_.inBackground(
      this,
      [session = app_.session(), referee = app_.referee(), exhibit = std::move(exhibit), of_asteroid] {
        return session->change([&](const Case& before) {
          return of_asteroid ? addAsteroid(before, referee, exhibit) : addPhoto(before, exhibit);
        });
      },
      [this, of_asteroid](const Result<void>& added) {
        if (!added) {
          app_.complain(added.error());
          return;
        }
        app_.notify({of_asteroid
                         ? message("route.asteroid_added", "The Asteroid is counted with its Room.")
                         : message("route.photo_added", "Measured again, from all the photos together."),
                     Tone::kGood});
      });
}

void PhotoRoute::admit(Case scored) {
  // A photo that is scored while the question is open takes the place of the one before.
  const bool asking = waiting_.has_value();
  waiting_ = std::move(scored);
  if (asking) return;
  if (mayDropCase(app_)) {
    app_.session()->open(std::move(*waiting_));
    if (case_request_) requested_case_number_ = app_.session()->state().case_number;
  }
  waiting_.reset();
  dropAttempt();
}

void PhotoRoute::dropAttempt() {
  ++attempt_number_;
  attempt_.reset();
  changed.fire();
}

void PhotoRoute::request(PhotoRequest wish) {
  cancelRequest();
  request_ = std::move(wish);
  app_.dismissNotice();
  changed.fire();
}

void PhotoRoute::cancelRequest() {
  const std::optional<PhotoRequest> ended = std::exchange(request_, std::nullopt);
  changed.fire();
  if (ended && ended->cancelled) ended->cancelled();
}

const PhotoRequest* PhotoRoute::nextTaker() const {
  if (request_) return &*request_;
  return app_.homeScreen() != nullptr ? app_.homeScreen()->standingRequest() : nullptr;
}

void PhotoRoute::requestCase(CaseRequest wish) {
  cancelRequest();
  cancelCaseRequest();
  case_request_ = std::move(wish);
  app_.dismissNotice();
  dropAttempt();
}

void PhotoRoute::cancelCaseRequest() {
  const std::optional<CaseRequest> ended = std::exchange(case_request_, std::nullopt);
  requested_case_number_.reset();
  changed.fire();
  if (ended && ended->cancelled) ended->cancelled();
}

bool PhotoRoute::caseIsRequested() const {
  return case_request_ && requested_case_number_ == app_.session()->state().case_number;
}

void PhotoRoute::handCaseBack() {
  const std::shared_ptr<const Case> settled = app_.session()->state().current;
  if (!caseIsRequested() || settled->current.verdict.provisional) return;
  const std::optional<CaseRequest> ended = std::exchange(case_request_, std::nullopt);
  requested_case_number_.reset();
  app_.session()->markSaved(settled);
  cancelRequest();
  ended->settled(*settled);
}

void PhotoRoute::hold(std::optional<Message> reason) {
  hold_ = std::move(reason);
  changed.fire();
}

std::optional<Message> PhotoRoute::prompt() const {
  if (request_) return request_->prompt;
  if (case_request_ && !caseIsRequested() && !attempt_ && nextTaker() == nullptr)
    return case_request_->prompt;
  return std::nullopt;
}

void PhotoRoute::cancelPrompt() {
  if (request_)
    cancelRequest();
  else
    cancelCaseRequest();
}

}  // namespace sleuth::gui
