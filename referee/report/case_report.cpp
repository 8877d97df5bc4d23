#include "referee/report/case_report.h"

#include <fmt/format.h>

#include "boardmap/names.h"
#include "referee/case/case_frames.h"
#include "referee/case/first_verdict.h"
#include "referee/case/terms_text.h"
#include "referee/report/case_pictures.h"
#include "referee/report/html.h"
#include "referee/report/overlap_tour.h"
#include "referee/report/tally_text.h"

namespace sleuth {
namespace {

using complices::Matter;
using complices::Question;
using complices::Sheet;
using complices::Verdict;
using html::tag;

// Keeps the page small enough to send. The rest are in its table.
constexpr size_t kMostExhibits = 80;

// What players argue about: doubts, rulings, fouls, and the exit where it costs.
bool needsEvidence(const Matter& matter) {
  const complices::Finding& finding = matter.finding;
  if (matter.close_call || finding.ruling) return true;
  if (matter.question == Question::kExited) return !finding.answer;
  return finding.answer && (matter.question == Question::kWallPass || matter.question == Question::kLift);
}

std::string placeOf(const Matter& matter) {
  return matter.places.empty()
             ? ""
             : fmt::format("{:.0f}, {:.0f}", matter.places.back().x, matter.places.back().y);
}

std::string figureRow(const std::string& label, const std::string& figure, std::string_view css_class = {}) {
  return tag("tr", tag("td", label) + tag("td", figure, "figure"), css_class);
}

class Report {
 public:
  Report(const Codec& codec, const Case& source, CasePictures pictures, Translator translator)
      : codec_(&codec), case_(&source), pictures_(std::move(pictures)), translator_(std::move(translator)) {}

  [[nodiscard]] std::string page() const {
    const Message title =
        message("page.title", "{0}: total {1}", sheetTitle(case_->room.map.name), verdict_->total.counted);
    const Message foot =
        message("page.footer",
                "Scored by Sleuth {0}. Places are in millimetres from the sheet's top left corner. "
                "The enlarged photos are straightened, and otherwise untouched.",
                case_->current.program);
    return html::page(textOf(message("language.code", "en"), translator_), textOf(title, translator_),
                      header() +
                          tag("main", tallies() + sheets() + evidence() + corrections() + measurements()) +
                          tag("footer", say(foot)));
  }

 private:
  [[nodiscard]] std::string say(const Message& words) const { return html::text(textOf(words, translator_)); }

  [[nodiscard]] std::string header() const {
    std::string about = tag("h1", say(sheetTitle(case_->room.map.name)));
    if (verdict_->asteroid)
      about += tag("p", say(message("page.with", "With {0}", sheetTitle(verdict_->asteroid->name))));
    about += tag("p", say(message("page.cards", "Cards: {0}", cardsText(verdict_->cards))), "soft");
    for (const Message& choice : changesOfChoices({}, verdict_->choices))
      about += tag("p", say(choice), "soft");
    const complices::Points total = verdict_->total;
    Message standing = verdict_->provisional ? message("page.provisional", "Provisional total")
                                             : message("report.total", "Total");
    if (total.lowest != total.highest)
      standing = message("page.range", "{0} ({1} to {2})", standing, total.lowest, total.highest);
    return tag("header", tag("div", about) + tag("div",
                                                 tag("strong", std::to_string(total.counted)) +
                                                     tag("span", say(standing), "soft"),
                                                 "total"));
  }

  [[nodiscard]] std::string tally(const Verdict& verdict, const std::string& heading) const {
    std::string rows;
    for (const complices::TallyLine& line : verdict.tally)
      rows += figureRow(say(line.text), pointsText(line));
    rows += figureRow(say(message("report.total", "Total")), std::to_string(verdict.total.counted), "sum");
    return tag("div", heading + tag("table", rows, "tally"), "card");
  }

  [[nodiscard]] std::string tallies() const {
    std::string cards =
        !first_ ? tally(*verdict_, "")
                : tally(*first_, tag("h3", say(message("page.as_given", "As first given")))) +
                      tally(*verdict_, tag("h3", say(message("page.as_corrected", "As corrected"))));
    std::vector<Message> notes = notesOnTotal(*verdict_);
    std::ranges::copy(notesOnHidden(case_->current.observation, *verdict_, Sheet::kRoom),
                      std::back_inserter(notes));
    if (case_->current.asteroid)
      std::ranges::copy(notesOnHidden(*case_->current.asteroid, *verdict_, Sheet::kAsteroid),
                        std::back_inserter(notes));
    std::string notices;
    for (const Message& note : notes) notices += tag("p", say(note));
    if (!notices.empty()) notices = tag("div", notices, "notice");
    return tag("h2", say(message("page.tally", "The tally"))) + tag("div", cards, "pair") + notices;
  }

  [[nodiscard]] std::string sheet(Sheet which) const {
    constexpr int kIconPx = 44;
    const MarkedSheet marked = markSheet(pictures_.wholeSheet(which), *verdict_, which, Labels::kNumbers);
    std::string legend;
    for (const Mark mark : marked.used) {
      cv::Mat3b icon(kIconPx, kIconPx, cv::Vec3b::all(255));
      drawMark(icon, mark, {kIconPx / 2.0, kIconPx / 2.0});
      legend += tag("li", html::icon(*codec_, icon) + say(meaningOf(mark)));
    }
    const Message description =
        message("page.sheet", "{0}, with the traced path", sheetTitle(sheetOf(*case_, which).map.name));
    return tag(
        "figure",
        html::photo(*codec_, marked.image, textOf(description, translator_)) + tag("ul", legend, "legend"),
        "card");
  }

  [[nodiscard]] std::string sheets() const {
    return tag("h2", say(message("page.path", "The path"))) + sheet(Sheet::kRoom) +
           (case_->asteroid ? sheet(Sheet::kAsteroid) : "");
  }

  [[nodiscard]] std::string crops(const Crop& crop, const Matter& matter) const {
    const std::array images{crop.photo, crop.blank, crop.measured};
    std::array titles = cropTitles(matter.question);
    if (sheetOf(*case_, matter.sheet).photos.size() > 1)
      titles[0] = message("page.photo_number", "Photo {0}", crop.photo_index + 1);
    const std::string scale = fmt::format(R"(<div class="scale" style="width:{:.2f}%"></div>)",
                                          100 * crop.scale_mm / (crop.area.max.x - crop.area.min.x));
    std::string figures;
    for (const size_t i : matter.question == Question::kOverlap ? std::array{0, 2, 1} : std::array{0, 1, 2}) {
      figures += tag("figure", html::photo(*codec_, images.at(i), textOf(titles.at(i), translator_)) + scale +
                                   tag("figcaption", say(message("page.caption", "{0} mm · {1}",
                                                                 std::lround(crop.scale_mm), titles.at(i)))));
    }
    return tag("div", figures, "crops");
  }

  [[nodiscard]] std::string exhibit(const Matter& matter, const Message& heading) const {
    const complices::Finding& finding = matter.finding;
    std::string standing;
    if (matter.close_call)
      standing += tag("span", say(message("mark.close_call", "Close call")), "badge open");
    if (matter.changes_total)
      standing += tag("span", say(message("page.changes_total", "Can change the total")), "badge open");
    if (finding.ruling)
      standing += tag("span", say(message("mark.ruled", "Ruled on by a person")), "badge ruled");
    standing +=
        tag("strong", say(message("page.counted", "Counted as: {0}", answerText(matter, finding.answer))));

    std::string card = tag("h3", say(heading)) + tag("p", standing);
    if (finding.ruling && !finding.ruling->note.empty())
      card += tag("blockquote", html::text(finding.ruling->note));
    const Message& found = answerText(matter, finding.measured);
    card += tag("p", say(matter.measurement ? message("page.found.measured", "Sleuth found: {0} ({1}).",
                                                      found, *matter.measurement)
                                            : message("page.found", "Sleuth found: {0}.", found)));
    if (finding.doubt)
      card += tag("p", say(message("page.doubt", "Why the photo does not settle it: {0}.", *finding.doubt)),
                  "soft");
    for (const Crop& crop : pictures_.cropsFor(matter)) card += crops(crop, matter);
    if (const CaseFrame* frame = frameOf(sheetOf(*case_, matter.sheet), matter)) {
      const Message title = titleOf(*frame, observationOf(case_->current, matter.sheet));
      card += tag("div",
                  tag("figure", html::photo(*codec_, pictures_.frameFor(matter), textOf(title, translator_)) +
                                    tag("figcaption", say(title))),
                  "crops");
    }
    return tag("section", card, "card");
  }

  [[nodiscard]] std::string evidence() const {
    std::string cards;
    size_t count = 0;
    const bool overlaps_cost = verdict_->cards.police == complices::PoliceCard::kSharpSleuth;
    for (const Matter& matter : matters_) {
      const bool is_toured = overlaps_cost && matter.question == Question::kOverlap;
      if (!is_toured && needsEvidence(matter) && ++count <= kMostExhibits)
        cards += exhibit(matter, matter.asks);
    }
    for (const TourStop& stop : overlaps_cost ? overlapTourOf(matters_) : std::vector<TourStop>()) {
      if (++count <= kMostExhibits) cards += exhibit(matters_[stop.matter], stop.title);
    }
    if (count == 0)
      cards = tag("p", say(message("page.no_disputes", "Nothing is in doubt, and nothing was ruled on.")));
    if (count > kMostExhibits)
      cards +=
          tag("p", say(message("page.more", "{0} more are only in the table below.", count - kMostExhibits)));
    return tag("h2", say(message("page.evidence", "The evidence"))) + cards;
  }

  [[nodiscard]] std::string corrections() const {
    if (!first_) return {};
    std::string rows =
        figureRow(say(message("page.first_given", "First given by Sleuth {0}", case_->given.program)),
                  std::to_string(case_->given.verdict.total.counted));
    for (const Correction& correction : case_->corrections) {
      const std::string note = correction.note.empty() ? "" : tag("blockquote", html::text(correction.note));
      rows += figureRow(say(correction.what) + note, std::to_string(correction.total));
    }
    const std::string head = tag("th", say(message("page.step", "Step"))) +
                             tag("th", say(message("report.total", "Total")), "figure");
    return tag("h2", say(message("page.corrections", "Corrections"))) +
           tag("div", tag("table", tag("thead", tag("tr", head)) + rows), "card long");
  }

  [[nodiscard]] std::string measurements() const {
    std::string rows;
    for (const Matter& matter : matters_) {
      rows += tag("tr", tag("td", say(matter.title)) + tag("td", placeOf(matter)) +
                            tag("td", say(answerText(matter, matter.finding.answer))) +
                            tag("td", matter.measurement ? say(*matter.measurement) : ""));
    }
    const std::string head = tag("th", say(message("page.name", "Name"))) +
                             tag("th", say(message("page.where", "Where"))) +
                             tag("th", say(message("page.answer", "Counted as"))) +
                             tag("th", say(message("page.measured", "Measured")));
    return tag("h2", say(message("page.measurements", "Every measurement"))) +
           tag("div", tag("table", tag("thead", tag("tr", head)) + rows), "card long");
  }

  const Codec* codec_;
  const Case* case_;
  const Verdict* verdict_ = &case_->current.verdict;
  std::vector<Matter> matters_ = mattersOf(*verdict_);
  std::optional<Verdict> first_ = uncorrectedVerdict(*case_);
  CasePictures pictures_;
  Translator translator_;
};

}  // namespace

Result<std::string> reportHtml(const Codec& codec, const Case& source, const Translator& translator) {
  return CasePictures::of(codec, source).map([&](const CasePictures& pictures) {
    return Report(codec, source, pictures, translator).page();
  });
}

}  // namespace sleuth
