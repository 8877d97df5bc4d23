#pragma once

#include <QImage>
#include <functional>
#include <optional>

#include "gui/app.h"
#include "gui/look/icons.h"
#include "referee/case/reading.h"

namespace sleuth::gui {

// A screen's wish for a photo, which is then not scored. Its callbacks must stay valid as long as the window.
struct PhotoRequest {
  Message prompt;  // "Take a photo of the sheet, wiped clean."
  std::function<void(Exhibit)> take;
  std::function<void()> cancelled;  // By the user, or by a newer request. May be empty.
  // For the camera, which outlines what it expects.
  WantedMaps wanted;       // Empty for any map.
  bool new_sheet = false;  // It is of a sheet that has no map yet.
};

// A game's wish for a Room's score. Photos are scored under its terms, the players settle the result on the
// Score and Referee screens, and a button there hands it back.
struct CaseRequest {
  Message prompt;  // "Take a photo of the Room."
  Message accept;  // On that button: "Back to the game".
  Terms terms;
  std::function<void(const Case&)> settled;  // Never with a provisional total. Show your screen in it.
  std::function<void()> cancelled;           // May be empty.
  bool cards_fixed = true;                   // The game knows the cards, so the toggles only show them.
};

// A button beside a refused photo. It lists itself with Listed<Remedy> (screen.h), and ends by calling
// photos().score: with a sighting that was placed by hand, or after mapping a new Room and reloadMaps.
struct Remedy {
  std::string id;
  int place = 0;  // Pick the Room and drag its corners 10, a new Room 20.
  Message title;
  Icon icon;
  std::function<bool(const Message& refusal)> applies;  // Such as: reasonOf(refusal) == "unknown_sheet"
  std::function<void(App&, const Exhibit& refused)> start;
};

// A photo that is being scored, or was refused.
struct Attempt {
  Exhibit exhibit;
  std::optional<Message> refusal;
};

// The one way in for photos, from every source. A photo goes to the first of these that there is: the open
// request, the home screen's standing request, the Score screen.
class PhotoRoute : public QObject {
 public:
  explicit PhotoRoute(App& app) : app_(app) {}

  // Leaves a passing screen first. Set the exhibit's sighting if the sheet was found already.
  void offer(Exhibit exhibit);
  void offer(std::function<Result<Exhibit>()> decode);  // Decodes in the background.
  // Scores it whatever was requested, and shows the Score screen. Asks before it drops unsaved rulings.
  void score(Exhibit exhibit);
  // Measures the session's case again with one more photo, or with its Asteroid.
  void addToCase(Exhibit exhibit, bool of_asteroid);

  // The banner shows the prompt until the photo comes or the user cancels.
  void request(PhotoRequest wish);
  void cancelRequest();
  // Where the next photo would go; null if it would be scored.
  [[nodiscard]] const PhotoRequest* nextTaker() const;

  void requestCase(CaseRequest wish);
  void cancelCaseRequest();
  [[nodiscard]] const std::optional<CaseRequest>& caseRequest() const { return case_request_; }
  [[nodiscard]] bool caseIsRequested() const;  // The session's case was scored for the open CaseRequest.
  void handCaseBack();

  // While there is a reason, such as a running timer, photos are turned away with it and sources are off.
  void hold(std::optional<Message> reason);
  [[nodiscard]] bool held() const { return hold_.has_value(); }

  // For the window and the Score screen.
  [[nodiscard]] std::optional<Message> prompt() const;
  void cancelPrompt();
  [[nodiscard]] const std::optional<Attempt>& attempt() const { return attempt_; }
  void dropAttempt();

  Event changed;

 private:
  [[nodiscard]] bool awaitsAsteroid() const;
  void admit(Case scored);

  App& app_;
  std::optional<PhotoRequest> request_;
  std::optional<CaseRequest> case_request_;
  std::optional<std::uint64_t> requested_case_number_;
  std::optional<Message> hold_;
  std::optional<Attempt> attempt_;
  int attempt_number_ = 0;
  int decoding_number_ = 0;
  std::optional<Case> waiting_;  // Scored, while the user is asked about the case before it.
};

}  // namespace sleuth::gui
