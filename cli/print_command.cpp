#include <algorithm>
#include <memory>

#include "cli/commands.h"
#include "cli/console.h"
#include "platform/games/owned_box.h"
#include "platform/store/files.h"
#include "press/maquis/kit.h"
#include "press/print/kit.h"
#include "web/words.h"

namespace sleuth::cli {
namespace {

struct PrintCall {
  std::string level;
  bool maquis = false;
  std::string out;
  std::string paper;
  std::string language = "en";
  std::vector<std::string> only;
  std::string red_ink = "1";
  std::string blue_ink = "1";
};

Result<std::vector<print::Page>> pagesFor(const PrintCall& call) {
  if (call.maquis) return maquis::art::kitPages();
  const Result<complices::Box> box = loadOwnedBox();
  if (!box) return failure(box.error());
  print::KitOptions options{.level = complices::levelNamed(call.level).value(),
                            .red_ink = print::kRedInks.at(std::stoul(call.red_ink) - 1),
                            .blue_ink = print::kBlueInks.at(std::stoul(call.blue_ink) - 1),
                            .box = *box,
                            .language = phone::translatorFor(call.language)};
  for (const std::string& part : call.only) {
    options.only.insert(
        static_cast<print::Part>(std::ranges::find(print::kPartNames, part) - print::kPartNames.begin()));
  }
  return print::kitPages(options);
}

Result<void> checkPdfOutput(const std::filesystem::path& file) {
  std::error_code ignored;
  if (!std::filesystem::is_regular_file(file, ignored) || std::filesystem::is_empty(file, ignored)) return {};
  if (fileStartsWith(file, "%PDF")) return {};
  return failure("unwritable_file.not_pdf", "{0} exists and is no PDF. Choose another name.", utf8Of(file));
}

ExitCode runPrint(const PrintCall& call) {
  if (call.maquis != call.level.empty() || (call.maquis && !call.only.empty())) {
    fail(message("wrong_call.print",
                 "Give either --level with a Level of Complices, or --maquis without --only."));
    return ExitCode::kBadCall;
  }
  if (const Result<void> safe = checkPdfOutput(call.out); !safe) return fail(safe.error());
  const Result<std::vector<print::Page>> pages = pagesFor(call);
  if (!pages) return fail(pages.error());
  const bool letter =
      call.paper.empty() ? print::usualPaper() == print::Paper::kLetter : call.paper == "letter";
  const Result<void> saved = print::pdfOf(*pages, letter ? print::Paper::kLetter : print::Paper::kA4,
                                          "Sleuth: " + (call.maquis ? "Maquis" : call.level))
                                 .and_then([&](const std::string& pdf) { return saveFile(call.out, pdf); });
  if (!saved) return fail(saved.error());
  say(message("cli.printed",
              "Wrote {0} ({1} paper, pages: {2}). Print it in colour, on one side, at actual size.", call.out,
              letter ? "Letter" : "A4", pages->size()));
  if (call.only.empty() && !call.maquis) {
    say(message("cli.print_setup_first",
                "Print page 1 first: it makes the glasses, and finds the laser inks for your printer."));
  }
  return ExitCode::kDone;
}

Argument inkArgument(std::string name, std::string& target, size_t count) {
  Argument argument{std::move(name), &target, "An ink from the set-up page's strip (default: 1)", "N"};
  for (size_t number = 1; number <= count; ++number) argument.choices.push_back(std::to_string(number));
  return argument;
}

Command printCommand() {
  const auto call = std::make_shared<PrintCall>();
  return {.name = "print",
          .summary = "Make a PDF of all that a Level of Complices, or Maquis, needs",
          .details = R"(The PDF holds a set-up page for the glasses, the marker and the laser inks,
then the rules, the Rooms, the Hideout and the cards.

Examples:
  sleuth print --level manor --out manor.pdf
  sleuth print --level casino --only rooms --red-ink 2 --blue-ink 3 --out rooms.pdf
  sleuth print --maquis --out maquis.pdf)",
          .arguments = {{"--level", &call->level, "The Level", "LEVEL", namesOf(complices::kLevels)},
                        {"--maquis", &call->maquis, "The Maquis board, cards, tiles and tokens instead"},
                        required({"--out", &call->out, "The file to write", "SHEETS.pdf"}),
                        {"--paper",
                         &call->paper,
                         "The paper (default: that of your locale, LC_PAPER)",
                         "SIZE",
                         {"a4", "letter"}},
                        {"--language",
                         &call->language,
                         "The language of the rules and cards (default: en)",
                         "CODE",
                         {"en", "fr"}},
                        {"--only",
                         &call->only,
                         "Print just this part; repeat it for several",
                         "PART",
                         {print::kPartNames.begin(), print::kPartNames.end()}},
                        inkArgument("--red-ink", call->red_ink, print::kRedInks.size()),
                        inkArgument("--blue-ink", call->blue_ink, print::kBlueInks.size())},
          .run = [call] { return runPrint(*call); }};
}

const Listing kPrintListing(40, printCommand);

}  // namespace
}  // namespace sleuth::cli
