#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "boardmap/message.h"

namespace sleuth::phone {

struct HttpRequest {
  std::string method;
  std::string target;     // The path and the query, as they were sent.
  std::string languages;  // Accept-Language
  std::string body;
};

struct HttpResponse {
  int status = 200;
  std::string type;
  std::string body;
  std::vector<std::pair<std::string, std::string>> headers;
};

// Call it once, from any thread, while the server exists.
using Reply = std::function<void(HttpResponse)>;

enum class Overload : std::uint8_t { kTooLarge, kTooSlow, kBusy };

// All three run on the server's one thread, and so must be quick.
struct HttpRoutes {
  // Sees a request before any of its body is kept. Gives the most bytes that the body may have, or a refusal.
  std::function<tl::expected<size_t, HttpResponse>(const HttpRequest&)> admit;
  std::function<HttpResponse(const HttpRequest&, Overload)> refuse;
  std::function<void(HttpRequest, Reply)> serve;
};

struct HttpLimits {
  std::chrono::milliseconds max_silence = std::chrono::seconds(15);
  std::chrono::milliseconds max_transfer_time = std::chrono::seconds(120);
  // Of all unfinished bodies together. Only what has arrived counts, so a stalled upload reserves nothing.
  size_t max_arriving_bytes = 256'000'000;
  // One more takes the place of an idle connection, or else of the one that has been silent longest.
  size_t max_connections = 128;
};

// HTTP/1.1 on one address, until it is destroyed.
class HttpServer {
 public:
  // Port 0 takes any that is free. Refuses with cannot_listen.
  static Result<std::unique_ptr<HttpServer>> listen(const std::string& address, int port, HttpRoutes routes,
                                                    const HttpLimits& limits);
  virtual ~HttpServer() = default;

  [[nodiscard]] virtual int port() const = 0;
  // No route is called after it. A Reply may still be, and is dropped.
  virtual void stop() = 0;
};

}  // namespace sleuth::phone
