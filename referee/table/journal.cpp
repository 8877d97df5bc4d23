#include "referee/table/journal.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <nlohmann/json.hpp>
#include <set>

#include "referee/case/case_json.h"

namespace sleuth::table {
namespace {

constexpr std::string_view kFormat = "sleuth-table";
constexpr int kVersion = 1;
constexpr const char* kIndex = "table.json";
constexpr std::string_view kPicture = ".picture";
constexpr std::string_view kCase = ".case";
constexpr std::string_view kStep = ".step";

// How far back each part can be undone.
constexpr size_t kMostSteps = 200;
constexpr size_t kMostPictures = 60;

// Only what the Journal itself would have named is ever read or removed.
std::uint64_t numberOf(const JsonValue& name) {
  const std::string& text = name.text();
  std::uint64_t number = 0;
  const std::string_view ending = std::from_chars(text.data(), text.data() + text.size(), number).ptr;
  if (ending != kPicture && ending != kCase && ending != kStep)
    name.reject(message("table.a_file", "one of the Table's files"));
  return number;
}

void forgetOldest(History& history) {
  std::set<std::string> pictures;
  size_t first = history.steps.size();
  while (first > 0 && history.steps.size() - first < kMostSteps && pictures.size() < kMostPictures) {
    for (const std::string& file : history.steps[--first].files) {
      if (file.ends_with(kPicture)) pictures.insert(file);
    }
  }
  first = std::min(first, history.at);
  history.steps.erase(history.steps.begin(), history.steps.begin() + static_cast<std::ptrdiff_t>(first));
  history.at -= first;
}

std::vector<std::string> filesOf(const Histories& histories) {
  std::set<std::string> files;
  for (const History& history : histories) {
    for (const Step& step : history.steps) files.insert(step.files.begin(), step.files.end());
  }
  return {files.begin(), files.end()};
}

}  // namespace

Histories emptyHistories() {
  const auto of = [](PartState state) {
    return History{{{std::make_shared<const PartState>(std::move(state))}}};
  };
  return {of(RoomState()), of(BoardState()), of(SheetState())};
}

std::uint64_t Journal::freshNumber(complices::Moment now) {
  constexpr std::uint64_t kSpan = kAlone + 1;
  number_ = std::max(number_, static_cast<std::uint64_t>(now.count()) * kSpan) + kSpan;
  return number_ - kSpan + 1;
}

std::string Journal::written(std::string_view ending, std::string_view bytes) {
  std::string name = fmt::format("{}{}", ++number_, ending);
  orThrow(drawer_.write(name, bytes));
  files_.push_back(name);
  return name;
}

template <typename Value, typename Writer>
std::string Journal::writtenOnce(const std::shared_ptr<const Value>& value, std::string_view ending,
                                 const Writer& write) {
  const auto known =
      std::ranges::find_if(values_, [&](const auto& entry) { return entry.second.lock() == value; });
  std::string name = known != values_.end() ? known->first : written(ending, write());
  values_[name] = value;
  needs_.push_back(name);
  return name;
}

template <typename Value, typename Reader>
std::shared_ptr<const Value> Journal::readOnce(const JsonValue& name, std::string_view ending,
                                               const Reader& read) {
  if (numberOf(name) == 0 || !name.text().ends_with(ending))
    name.reject(message("table.a_file", "one of the Table's files"));
  if (const auto known = values_[name.text()].lock()) return std::static_pointer_cast<const Value>(known);
  auto value = std::make_shared<const Value>(read(orThrow(drawer_.read(name.text()))));
  values_[name.text()] = value;
  return value;
}

std::string Journal::fileOf(const PictureBytes& picture) {
  return writtenOnce(picture, kPicture, [&] { return std::string_view(*picture); });
}

std::string Journal::fileOf(const std::shared_ptr<const Case>& source) {
  for (const PictureBytes& picture : picturesOf(*source)) fileOf(picture);
  return writtenOnce(source, kCase, [&] {
    return caseToJson(*source, [&](const PictureBytes& picture) { return fileOf(picture); });
  });
}

PictureBytes Journal::pictureIn(const JsonValue& name) {
  return readOnce<std::string>(name, kPicture, std::identity());
}

std::shared_ptr<const Case> Journal::caseIn(const JsonValue& name) {
  return readOnce<Case>(name, kCase, [&](const std::string& text) {
    return orThrow(
        parseCase(text, name.text(), [&](const JsonValue& picture) { return pictureIn(picture); }));
  });
}

Result<void> Journal::load(Part part, Step& step) {
  if (step.state) return {};
  return drawer_.read(step.files.front())
      .and_then([&](const std::string& text) {
        return readJson(text, step.files.front(),
                        [&](const JsonValue& root) { return readStep(part, root, *this); });
      })
      .map([&](PartState state) { step.state = std::make_shared<const PartState>(std::move(state)); });
}

Histories Journal::readIndex(const JsonValue& root) {
  readHeader(root, kFormat, kVersion);
  Histories histories;
  const std::vector<JsonValue> parts = root.at("parts").items();
  if (parts.size() != kPartCount)
    root.at("parts").reject(message("case.a_list", "a list of {0} to {1} items", kPartCount, kPartCount));
  for (size_t part = 0; part < kPartCount; ++part) {
    History& history = histories[part];
    for (const JsonValue& stored : parts[part].at("steps").items()) {
      Step& step = history.steps.emplace_back(Step{.tag = stored.at("tag").text()});
      for (const JsonValue& file : stored.at("files").items()) {
        number_ = std::max(number_, numberOf(file));
        step.files.push_back(file.text());
      }
      if (step.files.empty()) stored.reject(message("table.a_file", "one of the Table's files"));
    }
    history.at = parts[part].at("at").integer();
    if (history.at >= history.steps.size())
      parts[part].at("at").reject(message("table.a_step", "one of its steps"));
    orThrow(load(static_cast<Part>(part), history.steps[history.at]));
  }
  return histories;
}

bool Journal::isBehind() const { return drawer_.read(kIndex).value_or(index_) != index_; }

Result<std::optional<Histories>> Journal::takeUp() {
  const Result<std::string> index = drawer_.read(kIndex);
  if (!index || *index == index_) return std::nullopt;
  index_ = *index;
  Result<Histories> histories =
      readJson(index_, kIndex, [&](const JsonValue& root) { return readIndex(root); });
  files_ = histories ? filesOf(*histories) : std::vector<std::string>();
  std::erase_if(values_, [&](const auto& entry) { return !std::ranges::binary_search(files_, entry.first); });
  if (histories) return std::move(*histories);
  if (index_.empty()) return std::nullopt;
  const std::string aside = fmt::format("unread-{}.json", ++number_);
  return drawer_.write(aside, index_).and_then([&]() -> Result<std::optional<Histories>> {
    drawer_.remove(kIndex);
    return failure("unreadable_file.table",
                   "What was on the table could not be taken up, and is kept as {0}. {1}", aside,
                   histories.error());
  });
}

Result<void> Journal::save(Histories& histories) {
  nlohmann::ordered_json parts;
  try {
    for (History& history : histories) {
      forgetOldest(history);
      nlohmann::ordered_json steps;
      for (Step& step : history.steps) {
        // Another program may have cleared the drawer.
        if (step.state && (step.files.empty() || !std::ranges::count(files_, step.files.front()))) {
          needs_.clear();
          const std::string own = written(kStep, stepToJson(*step.state, *this));
          const std::set<std::string> needs(needs_.begin(), needs_.end());
          step.files = {own};
          step.files.insert(step.files.end(), needs.begin(), needs.end());
        }
        steps.push_back({{"tag", step.tag}, {"files", step.files}});
      }
      parts.push_back({{"at", history.at}, {"steps", steps}});
    }
    const nlohmann::ordered_json root{{"format", kFormat}, {"version", kVersion}, {"parts", parts}};
    std::string index = root.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
    orThrow(drawer_.write(kIndex, index));
    index_ = std::move(index);
  } catch (const JsonFault& fault) {
    return failure(fault.why());
  }
  const std::vector<std::string> before = std::exchange(files_, filesOf(histories));
  for (const std::string& file : before) {
    if (std::ranges::binary_search(files_, file)) continue;
    drawer_.remove(file);
    values_.erase(file);
  }
  return {};
}

}  // namespace sleuth::table
