#include "web/link.h"

#include <fmt/core.h>

#include <random>

#include "platform/store/files.h"
#include "platform/table/shared_table.h"
#include "referee/report/html.h"
#include "web/embedded_files.h"
#include "web/routes.h"
#include "web/words.h"

namespace sleuth::phone {
namespace {

constexpr size_t kMaxActionBytes = 32'000;
constexpr size_t kMaxWaitingErrands = 64;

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

HttpResponse responseOf(Answer answer) {
  return {
      answer.status,
      std::move(answer.type),
      std::move(answer.body),
      {{"Cache-Control", answer.lasts ? "private, max-age=3600" : "no-store"},
       {"Content-Security-Policy",
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob:; connect-src 'self'; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"},
       {"Cross-Origin-Resource-Policy", "same-origin"},
       {"Referrer-Policy", "no-referrer"},
       {"X-Content-Type-Options", "nosniff"}}};
}

HttpResponse outcome(const Result<void>& fate, const Translator& translator) {
  return responseOf(outcomeOf(fate, translator));
}

Translator translatorOf(const HttpRequest& request) { return translatorFor(languageFor(request.languages)); }

HttpResponse wrongToken(const HttpRequest& request) {
  const Message why =
      message("wrong_token", "This link is no longer valid. Scan the code on the computer again.");
  return responseOf(
      {403, kHtml,
       R"(<!doctype html><meta name="viewport" content="width=device-width">)"
       R"(<meta name="color-scheme" content="light dark"><title>Sleuth</title><h1>Sleuth</h1>)" +
           html::tag("p", html::text(textOf(why, translatorOf(request))))});
}

std::optional<Answer> pageFile(std::string_view name) {
  const std::string_view bytes = embeddedFile(name);
  for (const auto& [ending, type] : {std::pair(".html", kHtml),
                                     {".css", "text/css; charset=utf-8"},
                                     {".js", "text/javascript; charset=utf-8"},
                                     {".svg", "image/svg+xml"},
                                     {".jpg", "image/jpeg"}}) {
    if (!bytes.empty() && name.ends_with(ending)) return Answer{.type = type, .body = std::string(bytes)};
  }
  return std::nullopt;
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
      : options_(std::move(options)), table_(table), routes_(table, options_.max_photo_bytes) {}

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
      HttpResponse moved = responseOf({.status = 308, .type = {}});
      moved.headers.emplace_back("Location", root_);
      return tl::unexpected(std::move(moved));
    }
    if (options_.first_visit) std::exchange(options_.first_visit, {})();
    if ((request.method == "GET" || request.method == "HEAD") && routeOf(request) != "act") return 0;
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
    Ask ask{request.target.substr(root_.size()), request.languages, std::move(request.body)};
    if (request.method == "POST" && ask.route() == "photo") {
      submit(deliveryOf(ask), reply, ask.translator());
    } else if (request.method == "POST" || Routes::draws(ask)) {
      runErrand(Routes::draws(ask) ? pictures_ : actions_, ask, reply);
    } else {
      const std::optional<Answer> file = pageFile(ask.route().empty() ? "index.html" : ask.route());
      reply(responseOf(file ? *file : routes_.answer(ask)));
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
  void runErrand(Worker& worker, const Ask& ask, const Reply& reply) {
    if (!worker.offer([this, ask, reply] { reply(responseOf(routes_.answer(ask))); }))
      reply(outcome(failure(busy()), ask.translator()));
  }

  LinkOptions options_;
  std::string root_ = "/" + freshToken() + "/";
  std::unique_ptr<HttpServer> server_;  // Outlives the workers, which hold its replies.
  SharedTable& table_;
  std::shared_ptr<Replies> replies_ = std::make_shared<Replies>();
  Routes routes_;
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
