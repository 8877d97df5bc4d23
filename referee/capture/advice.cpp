#include "referee/capture/advice.h"

namespace sleuth {

Message wordsOf(Advice advice) {
  switch (advice) {
    case Advice::kShowSheet:
      return message("advice.show_sheet", "Show the whole sheet to the camera");
    case Advice::kMoveCloser:
      return message("advice.move_closer", "Move closer");
    case Advice::kCutOff:
      return message("advice.cut_off", "The sheet is cut off: bring all of it into view");
    case Advice::kGlare:
      return message("advice.glare", "Glare: tilt the sheet, or move the lamp");
    case Advice::kCovered:
      return message("advice.covered", "Something covers the sheet: move it away");
    case Advice::kBlurred:
      return message("advice.blurred", "Blurred: move back a little, or add light");
    case Advice::kNoColor:
      return message("advice.no_color", "The picture has no colour: add light, or choose another camera");
    case Advice::kOtherSheet:
      return message("advice.other_sheet", "This is not the sheet that is needed now");
    case Advice::kNoPath:
      return message("advice.no_path", "No path yet");
    case Advice::kWipeSheet:
      return message("advice.wipe_sheet", "Wipe the sheet clean");
    case Advice::kHoldStill:
      return message("advice.hold_still", "Hold still");
    case Advice::kUnfinished:
      return message("advice.unfinished", "The path stops short. Hold still to take it as it is");
    case Advice::kUnknownSheet:
      return message("advice.unknown_sheet", "I do not know this sheet. Hold still to take it anyway");
    case Advice::kCaptured:
      return message("advice.captured", "This one is taken. Show the next sheet");
    case Advice::kWatching:
      return message("advice.watching", "The sheet is in view. Leave the camera so, and start the timer");
    case Advice::kHeld:
      break;
  }
  return message("advice.held", "No photo is taken for now");
}

bool isFault(Advice advice) { return advice > Advice::kShowSheet && advice < Advice::kHoldStill; }

}  // namespace sleuth
