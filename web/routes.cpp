#include "web/routes.h"

#include "platform/guarded.h"
#include "referee/case/case_json.h"
#include "referee/report/case_report.h"
#include "referee/table/parts.h"
#include "scoring/complices/game/sounds.h"
#include "web/view_json.h"
#include "web/words.h"

namespace sleuth::phone {
namespace {

constexpr std::string_view kPicture = "picture/";
constexpr int kWhole = 10'000;  // A tap comes in such parts of the picture.

int statusOf(const Message& why) {
  for (const auto& [reason, status] : {std::pair("bad_call", 400),
                                       {"not_found", 404},
                                       {"too_slow", 408},
                                       {"stale_case", 409},
                                       {"too_large", 413},
                                       {"internal_error", 500},
                                       {"busy", 503}}) {
    if (reasonOf(why) == reason) return status;
  }
  return 422;
}

Result<Answer> soundOf(const Ask& ask) {
  const std::optional<int> cue =
      table::numberIn(ask.parameter("cue"), static_cast<int>(complices::Cue::kCoins));
  if (!cue) return notFound();
  const std::vector<std::int16_t> samples = samplesOf(static_cast<complices::Cue>(*cue));
  return Answer{
      .type = kBytes,
      .body = {reinterpret_cast<const char*>(samples.data()), samples.size() * sizeof(std::int16_t)},
      .lasts = true};
}

}  // namespace

std::string Ask::parameter(const std::string& name) const {
  const size_t at = std::min(target.find("?" + name + "="), target.find("&" + name + "="));
  if (at == std::string::npos) return {};
  const std::string rest = target.substr(at + name.size() + 2);
  return rest.substr(0, rest.find('&'));
}

Translator Ask::translator() const { return translatorFor(languageFor(languages)); }

Answer outcomeOf(const Result<void>& fate, const Translator& translator) {
  return {.status = fate ? 200 : statusOf(fate.error()), .body = outcomeJson(fate, translator)};
}

tl::unexpected<Message> notFound() { return failure("not_found", "There is nothing at this address."); }

Result<table::Subject> subjectOf(const Ask& ask) {
  const auto place = std::ranges::find(kSubjectNames, ask.parameter("of")) - kSubjectNames.begin();
  if (place < std::ssize(kSubjectNames)) return static_cast<table::Subject>(place);
  return failure("bad_call.subject", "The page did not say what the photo is of. Load the page again.");
}

Result<table::Delivery> deliveryOf(Ask& ask) {
  constexpr size_t kMaxIdBytes = 64;
  return subjectOf(ask).map([&](table::Subject subject) {
    return table::Delivery{.subject = subject,
                           .file = std::make_shared<const std::string>(std::move(ask.body)),
                           .id = ask.parameter("id").substr(0, kMaxIdBytes)};
  });
}

bool Routes::draws(const Ask& ask) {
  return ask.route().starts_with(kPicture) || ask.route() == "case" || ask.route() == "report";
}

Answer Routes::answer(const Ask& ask) {
  Result<Answer> answer = guarded([&] { return tryToAnswer(ask); });
  return answer ? std::move(*answer) : outcomeOf(failure(answer.error()), ask.translator());
}

Answer Routes::view(const Ask& ask) const {
  const std::shared_ptr<const TableSnapshot> shown = table_.snapshot();
  const Viewer viewer{table_.now(), max_photo_bytes_, ask.translator(), ask.parameter("beat")};
  if (ask.parameter("seen") == std::to_string(shown->version) && viewer.beat == beatText(*shown, viewer.now))
    return {.status = 204, .type = {}};
  return {.body = viewJson(*shown, viewer)};
}

Result<Answer> Routes::tryToAnswer(const Ask& ask) {
  constexpr int kJpegQuality = 85;
  const std::string route = ask.route();
  if (route == "view") return view(ask);
  if (route == "words") return Answer{.body = pageWordsJson(languageFor(ask.languages))};
  if (route == "sound") return soundOf(ask);
  if (route == "act") {
    return outcomeOf(
        actionFrom(ask.body).and_then([&](const table::Action& action) { return table_.act(action); }),
        ask.translator());
  }
  const std::shared_ptr<const TableSnapshot> shown = table_.snapshot();
  if (route.starts_with(kPicture)) {
    return gallery_.picture(shown->view, route.substr(kPicture.size()), ask.translator())
        .map([&](const cv::Mat3b& picture) {
          return Answer{
              .type = "image/jpeg", .body = table_.codec().jpeg(picture, kJpegQuality), .lasts = true};
        });
  }
  if (route == "near") {
    const auto number = [&](const char* name) {
      return table::numberIn(ask.parameter(name), kWhole).value_or(0) / double{kWhole};
    };
    const Tap tap{ask.parameter("on"), {number("x"), number("y")}, number("reach")};
    return Answer{.body = tappedJson(*shown, tap, ask.translator())};
  }
  if (route == "replay" && shown->view.room) {
    const Case& source = *shown->view.room->laid.source;
    const bool of_asteroid = ask.parameter("sheet") == "1" && source.asteroid;
    return Answer{.body = replayJson(
                      replayOf(source, of_asteroid ? complices::Sheet::kAsteroid : complices::Sheet::kRoom),
                      ask.translator())};
  }
  if (!draws(ask) || !shown->view.room) return notFound();
  const Case& source = *shown->view.room->laid.source;
  if (route == "case") return Answer{.type = kBytes, .body = caseToJson(table_.codec(), source)};
  return reportHtml(table_.codec(), source, ask.translator()).map([](std::string page) {
    return Answer{.type = kHtml, .body = std::move(page)};
  });
}

}  // namespace sleuth::phone
