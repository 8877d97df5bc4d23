#include <QProcess>
#include <cstring>
#include <limits>

#include "platform/desktop/program_folder.h"
#include "platform/pictures/assemble.h"
#include "platform/pictures/converter_protocol.h"
#include "platform/pictures/decoders.h"

namespace sleuth {
namespace {

using converter::Status;

struct Answer {
  converter::Reply reply;
  QByteArray rest;
};

Result<Answer> ask(Format format, std::string_view bytes, int page, const DecodeOptions& options) {
  constexpr int kCannotLoad = 127;  // What the system's loader gives when a library is missing.
  const converter::Request request{page, std::ssize(bytes), options.max_pixels, options.max_file_pixels,
                                   options.max_unpacked_bytes};
  const std::filesystem::path program = programFolder() / SLEUTH_CONVERTER_FROM_PROGRAM;
  QProcess process;
  process.setStandardErrorFile(QProcess::nullDevice());
  if (program.is_absolute())
    process.start(QString::fromStdU16String(program.u16string()), {QString::fromUtf8(format.loader)});
  const bool started = process.waitForStarted();
  if (started) {
    process.write(reinterpret_cast<const char*>(&request), sizeof request);
    process.write(QByteArray::fromRawData(bytes.data(), static_cast<qsizetype>(bytes.size())));
  }
  if (started && !process.waitForFinished(static_cast<int>(options.max_converter_time.count()))) {
    process.kill();
    process.waitForFinished();
    return failure(
        "unreadable_file.too_slow",
        "The {0} takes longer to decode than the limit of {1} seconds. Save the picture as a JPEG.",
        format.name, std::chrono::ceil<std::chrono::seconds>(options.max_converter_time).count());
  }
  if (!started || process.exitCode() == kCannotLoad) {
    return failure(
        "unreadable_file.no_converter",
        "The part of Sleuth that reads {0} files ({1}) is missing or cannot start. Install Sleuth again, or "
        "save the picture as a JPEG.",
        format.name, "sleuth-pictures");
  }
  converter::Reply reply;
  if (process.read(reinterpret_cast<char*>(&reply), sizeof reply) != sizeof reply)
    return failure(damaged(format.name));
  if (reply.status == Status::kDone && reply.pages > 0) return Answer{reply, process.readAll()};
  if (reply.status == Status::kOutOfMemory) return failure(outOfMemory());
  if (reply.status == Status::kTooLarge)
    return failure(
        checkSize(reply.width, reply.height, options, std::numeric_limits<double>::infinity()).error());
  if (reply.status != Status::kLocked) return failure(damaged(format.name));
  return failure("unreadable_file.locked", "The {0} is locked with a password. Save a copy without one.",
                 format.name);
}

}  // namespace

Result<int> countPagesOf(Format format, std::string_view bytes, const DecodeOptions& options) {
  return ask(format, bytes, converter::kOnlyCountPages, options).map([](const Answer& answer) {
    return answer.reply.pages;
  });
}

Result<Photo> decodeOther(Format format, std::string_view bytes, int page, const DecodeOptions& options) {
  const Result<Answer> answer = ask(format, bytes, page, options);
  if (!answer) return failure(answer.error());
  const auto& [reply, rest] = *answer;
  const std::int64_t row_bytes = std::int64_t{reply.width} * (reply.is_cmyk ? 4 : 3);
  if (rest.size() != reply.profile_bytes + (row_bytes * reply.height)) return failure(damaged(format.name));
  const RowReader read = [&, next = rest.data() + reply.profile_bytes](cv::Mat& strip) mutable {
    std::memcpy(strip.data, next, row_bytes * strip.rows);
    next += row_bytes * strip.rows;
    return Result<void>();
  };
  return assemblePhoto({{reply.width, reply.height},
                        reply.is_cmyk,
                        reply.exif_orientation,
                        {rest.data(), reply.profile_bytes}},
                       {{0, read}}, options);
}

}  // namespace sleuth
