#include "referee/table/welcome.h"

namespace sleuth::table {

Welcome welcome() {
  return {message("welcome.title", "Rob a Room together, and Sleuth counts the loot"),
          message("welcome.words",
                  "Complices is a game for two, with a marker and two pairs of coloured glasses."),
          {message("welcome.glasses", "One of you wears red glasses, the other blue."),
           message("welcome.lasers", "Each sees only half of the lasers, so talk!"),
           message("welcome.draw", "Draw one line in 2 minutes. Touch coins, and miss lasers."),
           message("welcome.photo", "Take a photo, and have the score.")},
          {"own_box", message("welcome.own_box", "I own the box"), {Verb::kBox}},
          message("welcome.print", "Print a game"),
          message("welcome.sample", "Try a sample")};
}

}  // namespace sleuth::table
