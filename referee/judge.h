#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

// Sleuth's public C++ interface. Later releases only add to it.
namespace sleuth {

// Names are those of the command line. One that is not known throws std::invalid_argument.
struct ScoreOptions {
  std::string police;                  // "sharp-sleuth", ...; empty for none.
  std::vector<std::string> treasures;  // The cards that the players hold: "skeleton-key", ...
  bool late = false;                   // The hourglass ran out before they left.
  std::string marker;                  // "red", "black", ...; empty to find it from the photo.

  // The players' choices, written as for the flags of the same names. Empty for the default.
  std::string fouls;                    // "forgive", "stop" or "score-nothing"
  std::string close_calls;              // "for" or "against"
  std::vector<std::string> started_at;  // "footprints-1", "asteroid:jet-pack-2"
  std::string cloud_box;                // "120,80,30": the card's centre and angle. It is then held.
  std::string card_size;                // "63x88"

  std::filesystem::path asteroid;  // A photo of the Room's Asteroid, if it is not in the Room's photo.
};

// A score, or a refusal. Cheap to copy.
class Judgement {
 public:
  [[nodiscard]] bool scored() const;
  [[nodiscard]] std::string reason() const;  // Of a refusal: "unknown_sheet", ... Empty when scored.
  [[nodiscard]] std::string mapId() const;   // Empty if no sheet was found.
  [[nodiscard]] int total() const;           // Throws std::logic_error for a refusal.
  [[nodiscard]] bool settled() const;        // Scored, with no close call and no foul to decide.

  [[nodiscard]] std::string text() const;        // The tally, or what to do about a refusal.
  [[nodiscard]] std::string json() const;        // Everything, as one line of `sleuth score --json`.
  [[nodiscard]] std::string overlayPng() const;  // A picture of what was seen. Empty if no sheet was found.

 private:
  friend class Judge;
  struct State;
  explicit Judgement(std::shared_ptr<const State> state);
  std::shared_ptr<const State> state_;
};

// Scores photos of Complices Rooms. Safe to share between threads.
class Judge {
 public:
  // `maps` is a map file or a folder of them. Without it, the bundled maps and the user's own are used.
  explicit Judge(const std::filesystem::path& maps = {});

  [[nodiscard]] Judgement scoreFile(const std::filesystem::path& photo,
                                    const ScoreOptions& options = {}) const;
  [[nodiscard]] Judgement scoreBytes(std::string_view photo, const ScoreOptions& options = {}) const;

  // Faults of the maps that did not stop the others from being used.
  [[nodiscard]] std::vector<std::string> warnings() const;

 private:
  struct State;
  std::shared_ptr<const State> state_;
};

}  // namespace sleuth
