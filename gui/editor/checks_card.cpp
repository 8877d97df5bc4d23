#include "gui/editor/checks_card.h"

#include "gui/editor/edits.h"
#include "gui/look/widgets.h"

namespace sleuth::gui {
namespace {

constexpr size_t kMostListed = 4;

bool isError(const MapProblem& problem) { return problem.severity == MapProblem::Severity::kError; }

}  // namespace

ChecksCard::ChecksCard(Workbench& bench, MapCanvas& canvas, std::function<void(const std::string&)> add)
    : bench_(bench), canvas_(canvas), add_(std::move(add)), rows_(column()) {
  rows_->setSpacing(4);
  setLayout(column({card(rows_)}));
  bench_.document.changed.listen(this, [this] { check(); });
  onKey(this, "C", [this] {
    if (!problems_.empty()) leadTo(MapProblem(problems_[next_shown_++ % problems_.size()]));
  });
}

std::optional<Message> ChecksCard::firstError() const {
  if (problems_.empty() || !isError(problems_.front())) return std::nullopt;
  return problems_.front().what;
}

// One check at a time, so that a held key queues none.
void ChecksCard::check() {
  if (checking_ || !bench_.document.isOpen() || bench_.document.draft().map == checked_) return;
  checking_ = true;
  checked_ = bench_.document.draft().map;
  bench_.app.inBackground(
      this, [map = checked_] { return checkMap(map); },
      [this](std::vector<MapProblem> problems) {
        checking_ = false;
        list(std::move(problems));
        check();
      });
}

void ChecksCard::list(std::vector<MapProblem> problems) {
  problems_ = std::move(problems);
  clear(rows_);
  const Tone tone = problems_.empty() ? Tone::kGood : firstError() ? Tone::kBad : Tone::kWarning;
  rows_->addWidget(label(problems_.empty() ? message("editor.checks.none", "All checks pass")
                         : firstError()
                             ? message("editor.checks.errors", "To mend: {0}", problems_.size())
                             : message("editor.checks.warnings", "To look at: {0}", problems_.size()),
                         Type::kStrong, tone));
  if (problems_.empty())
    rows_->addWidget(
        mutedLabel(message("editor.checks.limits",
                           "They cannot tell what is missing from the map, so compare it with the print.")));
  std::vector<PointMm> spots;
  for (size_t i = 0; i < problems_.size(); ++i) {
    if (problems_[i].at) spots.push_back(*problems_[i].at);
    if (i >= kMostListed) continue;
    QHBoxLayout* line = row({growing(label(problems_[i].what, Type::kSmall))});
    if (QWidget* remedy = remedyFor(problems_[i])) line->addWidget(remedy);
    rows_->addLayout(line);
  }
  canvas_.setTroubleSpots(std::move(spots));
}

QWidget* ChecksCard::remedyFor(const MapProblem& problem) {
  const BoardMap& map = bench_.document.draft().map;
  if (problem.at)
    return button(message("editor.checks.show", "Show"), {}, [this, problem] { leadTo(problem); });
  if (problem.what.code == "check.no_treasure" || problem.what.code == "check.relics") return nullptr;
  if (isMaquis(map))
    return button(message("editor.checks.restore", "Restore"), {},
                  [this] { bench_.document.edit(restoreTown); });
  const bool too_many = problem.what.code == "check.jet_packs" ||
                        (problem.what.code == "check.footprints" &&
                         std::ranges::count(map.features, "footprints", &Feature::kind) > 2);
  if (!too_many)
    return button(message("editor.checks.add", "Add one"), {}, [this, problem] { leadTo(problem); });
  MapProblem of_one = problem;
  const auto end = std::ranges::find(
      map.features, problem.what.code == "check.jet_packs" ? "jet_pack" : "footprints", &Feature::kind);
  if (end == map.features.end()) return nullptr;
  of_one.feature_id = end->id;
  of_one.at = anchorOf(end->shape);
  return remedyFor(of_one);
}

void ChecksCard::leadTo(const MapProblem& problem) {
  if (problem.at) {
    add_({});
    bench_.document.select({problem.feature_id});
    canvas_.reveal(*problem.at);
    bench_.say(problem.what, Tone::kWarning);
  } else if (problem.what.code == "check.footprints" || problem.what.code == "check.no_coins") {
    add_(problem.what.code == "check.footprints" ? "footprints" : "coin");
  }
}

}  // namespace sleuth::gui
