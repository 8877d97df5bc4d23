#pragma once

#include <QDeadlineTimer>
#include <QProcess>

#include "platform/pictures/converters/protocol.h"
#include "platform/pictures/decode.h"

namespace sleuth {

struct Converter {
  std::string_view program;
  std::string_view format;
  // The refusal for a file that it cannot decode, or crashes on.
  Message undecodable;
};

// One run of a converter (see converters/protocol.h), which ends with this object at the latest.
class Conversion {
 public:
  Conversion(Converter converter, const DecodeOptions& options);
  ~Conversion();
  Conversion(const Conversion&) = delete;
  Conversion& operator=(const Conversion&) = delete;
  Conversion(Conversion&&) = delete;
  Conversion& operator=(Conversion&&) = delete;

  // Adds the limits to the request.
  Result<converter::Reply> ask(converter::Request request, std::string_view file);
  Result<std::string> receiveProfile(const converter::Reply& reply);
  Result<Photo> receivePhoto(const converter::Reply& reply, const std::string& icc_profile);

 private:
  Result<void> send(std::string_view bytes);
  Result<void> receive(void* to, size_t bytes);
  [[nodiscard]] int remainingMs() const;
  [[nodiscard]] Message fault() const;
  [[nodiscard]] Message notInstalled() const;

  Converter converter_;
  DecodeOptions options_;
  QDeadlineTimer deadline_;
  QProcess process_;
};

}  // namespace sleuth
