#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "web/net/addresses.h"
#include "web/net/http_server.h"
#include "web/routes.h"

namespace sleuth {
class SharedTable;
}  // namespace sleuth

namespace sleuth::phone {

struct LinkOptions {
  std::string address = kLoopback;
  int port = 0;  // Any that is free.
  size_t max_photo_bytes = kMaxSentPhotoBytes;
  HttpLimits limits;
  std::function<void()> first_visit;  // Called on the link's thread. May be empty.
};

// Serves the phone's page for a Table, which must outlive it, until it is destroyed. Any thread may call it.
class Link {
 public:
  // Refuses with cannot_listen.
  static Result<std::unique_ptr<Link>> open(SharedTable& table, LinkOptions options = {});
  virtual ~Link() = default;

  // The page's whole address, with the token that every request needs.
  [[nodiscard]] virtual std::string url() const = 0;
  [[nodiscard]] virtual int port() const = 0;
};

}  // namespace sleuth::phone
