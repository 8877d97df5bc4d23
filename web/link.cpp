#include "web/link.h"

#include <fmt/core.h>

#include <charconv>
#include <random>

#include "platform/pictures/encode.h"
#include "platform/store/files.h"
#include "referee/report/html.h"
#include "web/embedded_files.h"
#include "web/inbox.h"
#include "web/view.h"
#include "web/words.h"

namespace sleuth::phone {
namespace {

constexpr size_t kMaxActionBytes = 32'000;
constexpr size_t kMaxSendingBytes = 64;
constexpr size_t kMaxWaitingErrands = 64;
constexpr int kJpegQuality = 85;
constexpr const char* kJson = "application/json";
constexpr const char* kHtml = "text/html; charset=utf-8";

// 128 bits from the system's source of secrets.
std::string freshToken() {
  std::random_device source;
  return fmt::format("{:08x}{:08x}{:08x}{:08x}", source(), source(), source(), source());
}

// Takes as long wherever the difference is.
bool startsWithSecret(std::string_view text, std::string_view secret) {
  if (text.size() < secret.size()) return false;
  int difference = 0;
  for (size_t i = 0; i < secret.size(); ++i) difference |= text[i] ^ secret[i];
  return difference == 0;
}

// The page sends only letters and digits, so nothing is decoded.
std::string parameter(const HttpRequest& request, const std::string& name) {
  const std::string_view target = request.target;
  const size_t at = std::min(target.find("?" + name + "="), target.find("&" + name + "="));
  if (at == std::string_view::npos) return {};
  const std::string_view rest = target.substr(at + name.size() + 2);
  return std::string(rest.substr(0, rest.find('&')));
}

HttpResponse responseOf(int status, std::string type, std::string body, const char* caching = "no-store") {
  return {
      status,
      std::move(type),
      std::move(body),
      {{"Cache-Control", caching},
       {"Content-Security-Policy",
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob:; connect-src 'self'; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"},
       {"Cross-Origin-Resource-Policy", "same-origin"},
       {"Referrer-Policy", "no-referrer"},
       {"X-Content-Type-Options", "nosniff"}}};
}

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

HttpResponse outcome(const Result<Fate>& fate, const Translator& translator) {
  return responseOf(fate ? 200 : statusOf(fate.error()), kJson, outcomeJson(fate, translator));
}

Translator translatorOf(const HttpRequest& request) { return translatorFor(languageFor(request.languages)); }

tl::unexpected<Message> notFound() { return failure("not_found", "There is nothing at this address."); }

HttpResponse wrongToken(const HttpRequest& request) {
  const Message why =
      message("wrong_token", "This link is no longer valid. Scan the code on the computer again.");
  return responseOf(403, kHtml,
                    R"(<!doctype html><meta name="viewport" content="width=device-width">)"
                    R"(<meta name="color-scheme" content="light dark"><title>Sleuth</title><h1>Sleuth</h1>)" +
                        html::tag("p", html::text(textOf(why, translatorOf(request)))));
}

HttpResponse pageFile(std::string_view name, const Translator& translator) {
  const std::string_view bytes = embeddedFile(name);
  for (const auto& [ending, type] : {std::pair(".html", kHtml),
                                     {".css", "text/css; charset=utf-8"},
                                     {".js", "text/javascript; charset=utf-8"},
                                     {".svg", "image/svg+xml"}}) {
    if (!bytes.empty() && name.ends_with(ending)) return responseOf(200, type, std::string(bytes));
  }
  return outcome(notFound(), translator);
}

Result<Upload> uploadOf(HttpRequest& request) {
  const std::string of = parameter(request, "of");
  const std::string length = parameter(request, "mm");
  int longer_side_mm = 0;
  std::from_chars(length.data(), length.data() + length.size(), longer_side_mm);
  for (const auto& [name, subject] : {std::pair("room", Subject::kRoom),
                                      {"same", Subject::kSameRoom},
                                      {"asteroid", Subject::kAsteroid},
                                      {"board", Subject::kBoard},
                                      {"blank", Subject::kBlank}}) {
    if (of == name)
      return Upload{subject, std::move(request.body), parameter(request, "drop") == "1",
                    1.0 * longer_side_mm};
  }
  return failure("bad_call.subject", "The page did not say what the photo is of. Load the page again.");
}

class ServedLink : public Link {
 public:
  ServedLink(std::shared_ptr<Session> session, const Referee& referee, LinkOptions options)
      : options_(std::move(options)),
        table_(std::move(session), referee, options_.desktop),
        inbox_(table_, options_.max_waiting_photos) {}
  ~ServedLink() override {
    if (server_) server_->stop();
    table_.stopWaiting();
  }

  Result<void> listen() {
    HttpRoutes routes{[this](const HttpRequest& request) { return admit(request); },
                      [this](const HttpRequest& request, Overload why) {
                        return outcome(failure(wordsFor(why)), translatorOf(request));
                      },
                      [this](HttpRequest request, const Reply& reply) { serve(request, reply); }};
    auto server = HttpServer::listen(options_.address, options_.port, std::move(routes), options_.limits);
    if (!server) return failure(server.error());
    server_ = std::move(*server);
    return {};
  }

  [[nodiscard]] std::string url() const override {
    return fmt::format("http://{}:{}{}", options_.address, port(), root_);
  }
  [[nodiscard]] int port() const override { return server_->port(); }
  void setReferee(const Referee& referee) override { table_.setReferee(referee); }
  void setSituation(const Situation& situation) override { table_.setSituation(situation); }

 private:
  [[nodiscard]] std::string routeOf(const HttpRequest& request) const {
    return request.target.substr(root_.size(), request.target.find('?') - root_.size());
  }

  [[nodiscard]] tl::expected<size_t, HttpResponse> admit(const HttpRequest& request) {
    if (!startsWithSecret(request.target + "/", root_)) return tl::unexpected(wrongToken(request));
    if (request.target.size() < root_.size()) {
      // Typed without its last slash, from which the page's own addresses start.
      HttpResponse moved = responseOf(308, {}, {});
      moved.headers.emplace_back("Location", root_);
      return tl::unexpected(std::move(moved));
    }
    if (options_.first_visit) std::exchange(options_.first_visit, {})();
    if (request.method == "GET") return 0;
    if (request.method == "POST" && routeOf(request) == "photo") return options_.max_photo_bytes;
    if (request.method == "POST" && routeOf(request) == "act") return kMaxActionBytes;
    return tl::unexpected(outcome(notFound(), translatorOf(request)));
  }

  [[nodiscard]] Message wordsFor(Overload why) const {
    if (why == Overload::kBusy) return busy();
    if (why == Overload::kTooSlow)
      return message("too_slow",
                     "The photo took too long to arrive. Move closer to the Wi-Fi, and send it again.");
    return message("too_large", "This is more than Sleuth takes. A photo may have {0} MB.",
                   options_.max_photo_bytes / kMegabyte);
  }

  void serve(HttpRequest& request, const Reply& reply) {
    constexpr std::string_view kPicture = "picture/";
    const std::string route = routeOf(request);
    const Translator translator = translatorOf(request);
    if (request.method == "POST" && route == "photo") {
      const auto answer = [reply, translator](const Result<Fate>& fate) { reply(outcome(fate, translator)); };
      if (Result<Upload> upload = uploadOf(request))
        inbox_.submit(std::move(*upload), parameter(request, "id").substr(0, kMaxSendingBytes), answer);
      else
        answer(failure(upload.error()));
    } else if (request.method == "POST") {
      runErrand(reply, translator, [this, translator, action = std::move(request.body)] {
        return act(table_, action).map([&] { return outcome(Fate::kShown, translator); });
      });
    } else if (route == "view") {
      const TableState state = table_.state();
      reply(parameter(request, "seen") == std::to_string(state.version())
                ? responseOf(204, {}, {})
                : responseOf(200, kJson, viewJson(state, options_.max_photo_bytes, translator)));
    } else if (route == "words") {
      reply(responseOf(200, kJson, pageWordsJson(languageFor(request.languages))));
    } else if (route.starts_with(kPicture)) {
      runErrand(reply, translator, [this, name = route.substr(kPicture.size())] {
        return pictureNamed(table_, name).map([](const cv::Mat3b& picture) {
          return responseOf(200, "image/jpeg", encodeJpeg(picture, kJpegQuality), "private, max-age=3600");
        });
      });
    } else {
      reply(pageFile(route.empty() ? "index.html" : route, translator));
    }
  }

  // Too slow for the server's thread, and too urgent to wait behind photos.
  void runErrand(const Reply& reply, const Translator& translator,
                 const std::function<Result<HttpResponse>()>& work) {
    const bool taken = errands_.offer([reply, translator, work] {
      Result<HttpResponse> response = guarded(work);
      reply(response ? std::move(*response) : outcome(failure(response.error()), translator));
    });
    if (!taken) reply(outcome(failure(busy()), translator));
  }

  LinkOptions options_;
  std::string root_ = "/" + freshToken() + "/";
  std::unique_ptr<HttpServer> server_;  // Outlives the workers, which hold its replies.
  Table table_;
  Inbox inbox_;
  Worker errands_{kMaxWaitingErrands};
};

}  // namespace

Result<std::unique_ptr<Link>> Link::open(std::shared_ptr<Session> session, const Referee& referee,
                                         LinkOptions options) {
  auto link = std::make_unique<ServedLink>(std::move(session), referee, std::move(options));
  if (const Result<void> listening = link->listen(); !listening) return failure(listening.error());
  return link;
}

}  // namespace sleuth::phone
