#pragma once

#include <optional>
#include <string>
#include <vector>

#include "scoring/complices/verdict.h"

namespace sleuth::complices {

// One thing that can be ruled on, with its words. Every face lists these, so that all speak alike.
struct Matter {
  // Unique in the verdict, and fit to type: "laser-1", "exit", "lift-1:coins", "asteroid:laser-1".
  std::string name;
  Question question = Question::kContact;  // These three are what a Ruling needs.
  std::string id;
  Sheet sheet = Sheet::kRoom;

  Message asks;  // "Did the path touch laser 2?"
  Message yes;   // "touched"
  Message no;    // "not touched"
  Finding finding;
  std::optional<Message> measurement;  // "0.4 mm clear, give or take 0.3"
  std::vector<PointMm> places;         // Where to look: both ends of the path for the exit. May be empty.
  bool close_call = false;             // It is among the verdict's close calls.
  bool changes_total = false;
  Message title;   // "laser 2 on the Asteroid"
  int number = 0;  // Among its like on its sheet, in the order of the path. Zero if it needs none.
};

// The close calls in the verdict's order, then what was ruled on, then the rest.
std::vector<Matter> mattersOf(const Verdict& verdict);

inline const Message& answerText(const Matter& matter, bool answer) {
  return answer ? matter.yes : matter.no;
}

inline Ruling rulingOn(const Matter& matter, bool answer, std::string note = {}) {
  return {.question = matter.question,
          .id = matter.id,
          .answer = answer,
          .note = std::move(note),
          .sheet = matter.sheet};
}

// Fails with a message that says where to find the names. Letter case is forgiven.
Result<Matter> matterNamed(const Verdict& verdict, std::string_view name);
std::optional<Matter> matterOf(const Verdict& verdict, const Ruling& ruling);

// The name in results and files: "crossing", "brush", "retrace", "wall_pass", "lift".
std::string_view nameOf(EventKind kind);

}  // namespace sleuth::complices
