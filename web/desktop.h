#pragma once

#include <cstdint>
#include <functional>
#include <future>
#include <optional>

#include "boardmap/message.h"

namespace sleuth {
struct Exhibit;
}

// What passes between the phone's link and the desktop app, if there is one.
namespace sleuth::phone {

// What a photo is of, by the sender's word.
enum class Subject : std::uint8_t { kRoom, kSameRoom, kAsteroid, kBoard, kBlank };

enum class Fate : std::uint8_t {
  kShown,      // The result is on the phone's page.
  kHandedOn,   // A screen of the app had asked for a photo, and took this one.
  kRepeated,   // It was sent before, and is counted once.
  kNotWanted,  // Only from the app: the link is to deal with it.
};

// What the app is doing, as far as the phone is concerned.
struct Situation {
  std::optional<Message> prompt;  // What it asks a photo of.
  std::optional<Message> accept;  // On the button that gives the score to the game in progress.
  bool cards_fixed = false;       // The game knows the cards.
  bool held = false;              // It takes no photo now.
  friend bool operator==(const Situation&, const Situation&) = default;
};

// Called on the link's threads. None may wait for the app's thread.
struct Desktop {
  // With `drop_rulings`, the sender has agreed to lose the unsaved rulings on the case before.
  std::function<std::future<Result<Fate>>(const Exhibit&, Subject, bool drop_rulings)> offer;
  std::function<void(std::uint64_t seen_revision)> accept;
  std::function<void()> map_added;
};

}  // namespace sleuth::phone
