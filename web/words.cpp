#include "web/words.h"

#include <cctype>
#include <map>
#include <mutex>
#include <nlohmann/json.hpp>

#include "scoring/complices/game/level.h"
#include "web/embedded_files.h"

namespace sleuth::phone {
namespace {

std::vector<Message> pageWords() {
  return {
      message("phone.tab.room", "Room"),
      message("phone.tab.play", "Game"),
      message("phone.take.play", "Photograph the Room"),
      message("phone.no_answer",
              "The computer does not answer. If Sleuth was started again, scan its new code."),
      message("phone.no_network", "This phone is off the network. Check its Wi-Fi."),
      message("phone.old_link", "This link has ended. Scan the new code on the computer: nothing is lost."),
      message("phone.unreadable", "The phone did not hand over this photo. Choose it again."),
      message("phone.last_score", "The last score, from an earlier photo"),
      message("phone.cards_fixed", "The game knows the cards."),
      message("phone.tab.board", "Maquis"),
      message("phone.tab.blank", "My box"),
      message("phone.take.room", "Photograph the Room"),
      message("phone.take.board", "Photograph the board"),
      message("phone.take.blank", "Photograph the sheet"),
      message("phone.retake", "Take it again"),
      message("phone.choose", "Choose a photo"),
      message("phone.start.board", "Read the Maquis board"),
      message("phone.how.board", "Tilt the phone a little, so that the pawns stand out."),
      message("phone.how.blank", "Wipe the sheet clean, and lay it on a table of another colour."),
      message("phone.tip.corners", "All four corners in view"),
      message("phone.tip.glare", "No flash, no glare"),
      message("phone.tip.hands", "No hands in the way"),
      message("phone.sending", "Sending the photo"),
      message("phone.reading", "Sleuth is looking"),
      message("phone.waiting", "Waiting for the computer"),
      message("phone.cancel", "Cancel"),
      message("phone.close", "Close"),
      message("phone.not_sent", "The photo was not taken in"),
      message("phone.send_again", "Send it again"),
      message("phone.too_large", "This file is over {0} MB. Take the photo at the camera's usual size."),
      message("phone.total", "Total loot"),
      message("phone.legend", "What the marks mean"),
      message("phone.enlarge", "Enlarge the picture"),
      message("phone.close_calls", "Close calls"),
      message("phone.rulings", "Your rulings"),
      message("phone.dispute", "Or choose it from a list"),
      message("phone.decides", "Changes the total"),
      message("phone.note", "Add a note"),
      message("phone.withdraw", "Withdraw the ruling"),
      message("phone.undo", "Undo"),
      message("phone.redo", "Redo"),
      message("phone.add_photo", "Add a photo of the same sheet"),
      message("phone.add_asteroid", "Photograph the Asteroid"),
      message("referee.replay", "Replay"),
      message("phone.camera_lost", "The camera is lost. Play on, and take a photo at the end."),
      message("phone.tap_room", "Do you disagree? Tap anything in the picture. Pinch to zoom."),
      message("phone.tap_board", "Is a pawn wrong? Tap its place. Pinch to zoom."),
      message("referee.before", "The one before"),
      message("referee.next", "The next one"),
      message("referee.total", "Total: {0}", "{0}"),
      message("welcome.print", "Print a game"),
      message("printing.paper", "Paper"),
      message("printing.pdf_how",
              "Each PDF holds a whole Level. Print it in colour, at actual size, beginning with page 1: it "
              "shows how to make the glasses. It takes the network to fetch it."),
      message("printing.other_inks", "For other laser inks, use the desktop app."),
      message("printing.on_computer", "Print from the computer, on Sleuth's Print screen."),
      message("printing.play", "It is printed: play"),
      titleOf(complices::Level::kManor),
      titleOf(complices::Level::kCasino),
      titleOf(complices::Level::kMuseum),
      titleOf(complices::Level::kSpaceStation),
      message("phone.report", "Share the report"),
      message("phone.case", "Share the case"),
      message("phone.keep_case", "Keep the case"),
      message("phone.case_kept", "The case is kept with your files."),
      message("play.new_game_heading", "A new game of Complices"),
      message("play.hideout", "The Hideout"),
      message("play.hideout_state", "The Hideout: {0} spaces ticked"),
      message("play.legend_star", "Reach a star to win"),
      message("play.legend_red", "Stop here and the Police come"),
      message("play.mute", "Sound is on"),
      message("play.unmute", "Sound is off"),
      message("play.records", "Records"),
      message("camera.starting", "Starting the camera…"),
      message("camera.shutter", "Take the photo now"),
      message("phone.no_camera", "The camera is refused or missing. Take or choose a photo instead."),
  };
}

// Those that only the web app needs.
std::vector<Message> appWords() {
  return {
      message("shelf.title", "Your files"),
      message("shelf.games", "Games"),
      message("shelf.cases", "Cases"),
      message("shelf.box", "Your box"),
      message("shelf.where",
              "Your games, cases and sheets are kept on this device only. No photo leaves it."),
      message("shelf.may_clear",
              "This browser may clear them when it is short of room. Add Sleuth to your home screen, or "
              "export what matters."),
      message("shelf.offline", "Sleuth is ready to work with no network."),
      message("shelf.not_offline", "Sleuth is not yet stored to work with no network."),
      message("shelf.open", "Open"),
      message("shelf.export", "Export"),
      message("shelf.remove", "Delete"),
      message("shelf.ask_remove", "Delete this for good? {0}"),
      message("shelf.import", "Import files"),
      message("shelf.import_how", "Choose a game together with its cases, a case, or an export of sheets."),
      message("shelf.imported", "The files are imported."),
      message("shelf.ask_replace", "{0} Replace it with what you chose?"),
      message("app.full",
              "This device has no room left, so your last steps are not saved. Delete something under Your "
              "files, or free some room."),
      message("app.refused",
              "This browser does not let Sleuth keep anything, so all ends when you close the page. Export "
              "what matters, or leave private browsing."),
      message("app.missing", "A Room's picture has not reached this device yet. Go online, and try again."),
      message("app.elsewhere", "Sleuth is open in another tab. Load this page again to go on here."),
      message("app.crashed", "Sleuth has stopped. Load the page again: your earlier steps are saved."),
      message("app.update", "A new version is ready. Start it"),
  };
}

}  // namespace

std::string languageFor(std::string_view accepted) {
  for (size_t at = 0; (at = accepted.find_first_not_of(", ", at)) != std::string_view::npos;
       at = accepted.find(',', at)) {
    std::string language(accepted.substr(at, accepted.find_first_of("-;, ", at) - at));
    for (char& letter : language)
      letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
    if (language == "en" || !embeddedFile(language + ".json").empty()) return language;
  }
  return "en";
}

Translator translatorFor(const std::string& language) {
  const std::string_view file = embeddedFile(language + ".json");
  if (file.empty()) return {};
  static std::mutex mutex;
  static std::map<std::string, nlohmann::json> catalogues;
  const std::lock_guard lock(mutex);
  if (!catalogues.contains(language)) catalogues[language] = nlohmann::json::parse(file);
  return [&patterns = catalogues[language]](const std::string& code) -> std::optional<std::string> {
    const auto found = patterns.find(code);
    if (found == patterns.end() || !found->is_string()) return std::nullopt;
    return found->get<std::string>();
  };
}

std::string pageWordsJson(const std::string& language) {
  const Translator translator = translatorFor(language);
  nlohmann::json words{{"language", language}};
  for (const std::vector<Message>& part : {pageWords(), appWords()}) {
    for (const Message& each : part) words[each.code] = textOf(each, translator);
  }
  return words.dump();
}

}  // namespace sleuth::phone
