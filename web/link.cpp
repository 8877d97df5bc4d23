#include "web/link.h"

#include <fmt/core.h>

#include <random>

#include "platform/store/files.h"
#include "referee/report/html.h"
#include "referee/table/parts.h"
#include "web/embedded_files.h"
#include "web/gallery.h"
#include "web/view_json.h"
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

HttpResponse outcome(const Result<void>& fate, const Translator& translator) {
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

Result<table::Delivery> deliveryOf(HttpRequest& request) {
  const auto subject = std::ranges::find(kSubjectNames, parameter(request, "of"));
  if (subject == kSubjectNames.end())
    return failure("bad_call.subject", "The page did not say what the photo is of. Load the page again.");
  return table::Delivery{.subject = static_cast<table::Subject>(subject - kSubjectNames.begin()),
                         .file = std::make_shared<const std::string>(std::move(request.body)),
                         .id = parameter(request, "id").substr(0, kMaxSendingBytes)};
}

// Those of the photos that are being read. The Table may outlive the server, and a Reply must not.
struct Replies {
  std::mutex mutex;
  std::map<size_t, Reply> waiting;
  size_t count = 0;
};

class ServedLink : public Link {
 public:
  ServedLink(SharedTable& table, LinkOptions options)
      : options_(std::move(options)), table_(table), gallery_(table.codec()) {}

  ~ServedLink() override {
    if (server_) server_->stop();
    const std::lock_guard lock(replies_->mutex);
    replies_->waiting.clear();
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
    if (request.method == "GET" || request.method == "HEAD") return 0;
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
      submit(deliveryOf(request), reply, translator);
    } else if (request.method == "POST") {
      runErrand(actions_, reply, translator, [this, translator, json = std::move(request.body)] {
        return outcome(
            actionFrom(json).and_then([&](const table::Action& action) { return table_.act(action); }),
            translator);
      });
    } else if (route == "view") {
      const std::shared_ptr<const TableSnapshot> shown = table_.snapshot();
      reply(
          parameter(request, "seen") == std::to_string(shown->version)
              ? responseOf(204, {}, {})
              : responseOf(200, kJson, viewJson(*shown, table_.now(), options_.max_photo_bytes, translator)));
    } else if (route == "words") {
      reply(responseOf(200, kJson, pageWordsJson(languageFor(request.languages))));
    } else if (route.starts_with(kPicture)) {
      runErrand(pictures_, reply, translator, [this, name = route.substr(kPicture.size())] {
        return gallery_.picture(table_.snapshot()->view, name).map([&](const cv::Mat3b& picture) {
          return responseOf(200, "image/jpeg", table_.codec().jpeg(picture, kJpegQuality),
                            "private, max-age=3600");
        });
      });
    } else {
      reply(pageFile(route.empty() ? "index.html" : route, translator));
    }
  }

  void submit(Result<table::Delivery> delivery, const Reply& reply, const Translator& translator) {
    if (!delivery) {
      reply(outcome(failure(delivery.error()), translator));
      return;
    }
    const size_t number = replies_->count++;
    {
      const std::lock_guard lock(replies_->mutex);
      replies_->waiting.emplace(number, reply);
    }
    table_.submit(std::move(*delivery), [replies = replies_, number, translator](const Result<void>& landed) {
      const std::lock_guard lock(replies->mutex);
      if (const auto waiting = replies->waiting.extract(number))
        waiting.mapped()(outcome(landed, translator));
    });
  }

  // Too slow for the server's thread, and too urgent to wait behind photos.
  static void runErrand(Worker& worker, const Reply& reply, const Translator& translator,
                        const std::function<Result<HttpResponse>()>& work) {
    const bool taken = worker.offer([reply, translator, work] {
      Result<HttpResponse> response = guarded(work);
      reply(response ? std::move(*response) : outcome(failure(response.error()), translator));
    });
    if (!taken) reply(outcome(failure(busy()), translator));
  }

  LinkOptions options_;
  std::string root_ = "/" + freshToken() + "/";
  std::unique_ptr<HttpServer> server_;  // Outlives the workers, which hold its replies.
  SharedTable& table_;
  std::shared_ptr<Replies> replies_ = std::make_shared<Replies>();
  Gallery gallery_;
  Worker pictures_{kMaxWaitingErrands};
  Worker actions_{kMaxWaitingErrands};
};

}  // namespace

Result<std::unique_ptr<Link>> Link::open(SharedTable& table, LinkOptions options) {
  auto link = std::make_unique<ServedLink>(table, std::move(options));
  if (const Result<void> listening = link->listen(); !listening) return failure(listening.error());
  return link;
}

}  // namespace sleuth::phone
