#include "platform/pictures/conversion.h"

#include <algorithm>
#include <limits>

#include "platform/pictures/assemble.h"
#include "platform/pictures/bytes.h"
#include "platform/pictures/program_folder.h"
#include "platform/pictures/refusals.h"

namespace sleuth {
namespace {

// QProcess copies what it is given, so a large file goes in pieces.
constexpr size_t kPieceBytes = 1 << 16;
constexpr std::uint32_t kMaxProfileBytes = 16'000'000;

}  // namespace

Conversion::Conversion(Converter converter, const DecodeOptions& options)
    : converter_(std::move(converter)), options_(options), deadline_(options.max_converter_time) {
  // A QProcess belongs to one thread, and the converter has the other core.
  options_.use_second_core = false;
}

Conversion::~Conversion() {
  process_.kill();
  process_.waitForFinished();
}

Result<converter::Reply> Conversion::ask(converter::Request request, std::string_view file) {
  const std::filesystem::path folder = programFolder();
  if (folder.empty()) return failure(notInstalled());
  const std::filesystem::path program =
      (folder / SLEUTH_CONVERTERS_FROM_PROGRAM / converter_.program).lexically_normal();
  process_.setStandardErrorFile(QProcess::nullDevice());
  process_.start(QString::fromStdU16String(program.u16string()), QStringList());
  if (!process_.waitForStarted()) return failure(notInstalled());

  request.file_bytes = std::ssize(file);
  request.max_pixels = options_.max_pixels;
  request.max_file_pixels = options_.max_file_pixels;
  request.max_unpacked_bytes = options_.max_unpacked_bytes;
  converter::Reply reply;
  const Result<void> answered =
      send(viewOfBytes(&request, sizeof request)).and_then([&] { return send(file); }).and_then([&] {
        return receive(&reply, sizeof reply);
      });
  if (!answered) return failure(answered.error());
  if (reply.protocol != converter::kProtocol) return failure(notInstalled());
  switch (reply.status) {
    case converter::Status::kDone:
      return reply;
    case converter::Status::kLocked:
      return failure("unreadable_file.locked", "The {0} is locked with a password. Save a copy without one.",
                     converter_.format);
    case converter::Status::kTooLarge: {
      const Result<void> fits = checkSize(reply.size.width, reply.size.height, options_);
      return failure(fits ? tooLargeToUnpack(options_) : fits.error());
    }
    case converter::Status::kUndecodable:
      break;
  }
  return failure(converter_.undecodable);
}

Result<std::string> Conversion::receiveProfile(const converter::Reply& reply) {
  if (reply.profile_bytes > kMaxProfileBytes) return failure(converter_.undecodable);
  std::string profile(reply.profile_bytes, '\0');
  return receive(profile.data(), profile.size()).map([&] { return profile; });
}

Result<Photo> Conversion::receivePhoto(const converter::Reply& reply, const std::string& icc_profile) {
  const StoredPicture picture{.size = {reply.size.width, reply.size.height},
                              .channels = reply.has_alpha ? Channels::kRgba : Channels::kBgr,
                              .icc_profile = icc_profile};
  const RowReader read = [&](cv::Mat& strip) {
    return receive(strip.data, strip.total() * strip.elemSize());
  };
  return checkSize(reply.size.width, reply.size.height, options_).and_then([&] {
    return assemblePhoto(picture, read, options_);
  });
}

Result<void> Conversion::send(std::string_view bytes) {
  for (size_t at = 0; at < bytes.size(); at += kPieceBytes) {
    const auto count = static_cast<qint64>(std::min(kPieceBytes, bytes.size() - at));
    if (process_.write(&bytes[at], count) < 0) return failure(fault());
    while (process_.bytesToWrite() > 0) {
      if (!process_.waitForBytesWritten(remainingMs())) return failure(fault());
    }
  }
  return {};
}

Result<void> Conversion::receive(void* to, size_t bytes) {
  for (size_t done = 0; done < bytes;) {
    if (process_.bytesAvailable() == 0) process_.waitForReadyRead(remainingMs());
    const qint64 count = process_.read(static_cast<char*>(to) + done, static_cast<qint64>(bytes - done));
    if (count <= 0) return failure(fault());
    done += count;
  }
  return {};
}

int Conversion::remainingMs() const {
  return static_cast<int>(std::min<qint64>(deadline_.remainingTime(), std::numeric_limits<int>::max()));
}

Message Conversion::fault() const {
  // What the system's loader gives when a library is missing.
  constexpr int kCannotLoad = 127;
  if (process_.error() == QProcess::Timedout || deadline_.hasExpired()) {
    return message(
        "unreadable_file.too_slow",
        "The {0} takes longer to decode than the limit of {1} seconds. Save the picture as a JPEG.",
        converter_.format, std::chrono::ceil<std::chrono::seconds>(options_.max_converter_time).count());
  }
  return process_.exitCode() == kCannotLoad ? notInstalled() : converter_.undecodable;
}

Message Conversion::notInstalled() const {
  return message(
      "unreadable_file.no_converter",
      "The part of Sleuth that reads {0} files ({1}) is missing or cannot start. Install Sleuth again, or "
      "save the picture as a JPEG.",
      converter_.format, converter_.program);
}

}  // namespace sleuth
