#include "platform/video/video_file.h"

#include <QProcess>

#include "platform/desktop/program_folder.h"
#include "platform/store/files.h"
#include "platform/video/protocol.h"

namespace sleuth {
namespace {

constexpr int kCannotLoad = 127;  // What the system's loader gives when a library is missing.

// False at the end, and if the decoder has been silent for half a minute.
bool readWhole(QProcess& process, void* place, qint64 bytes) {
  for (auto* next = static_cast<char*>(place); bytes > 0;) {
    if (process.bytesAvailable() == 0 && !process.waitForReadyRead()) return false;
    const qint64 read = process.read(next, bytes);
    next += read;
    bytes -= read;
  }
  return true;
}

Message whyNot(int exit_code, const std::string& name) {
  if (exit_code == kCannotLoad)
    return message("unreadable_file.no_decoder",
                   "The part of Sleuth that reads videos (sleuth-video) is missing or cannot start. Install "
                   "Sleuth again.");
  if (exit_code == static_cast<int>(video::Exit::kNoVideo))
    return message("unreadable_file.no_video",
                   "{0} is no video that I can read. Use an MP4, MOV, MKV or WebM file.", name);
  if (exit_code == static_cast<int>(video::Exit::kTooLarge))
    return message("unreadable_file.video_too_large", "{0} is larger than 8K. Record at 1080p.", name);
  return message("unreadable_file.video_damaged",
                 "{0} is damaged or cut short, or is no video. Copy or send it again.", name);
}

}  // namespace

Result<void> playVideo(const std::filesystem::path& file,
                       const std::function<void(const VideoFrame&)>& take) {
  std::error_code ignored;
  if (!std::filesystem::exists(file, ignored))
    return failure("unreadable_file.missing", "{0} does not exist. Check its name and folder.", utf8Of(file));
  if (!std::filesystem::is_regular_file(file, ignored))
    return failure(whyNot(static_cast<int>(video::Exit::kNoVideo), utf8Of(file)));
  QProcess process;
  process.setStandardErrorFile(QProcess::nullDevice());
  process.start(QString::fromStdString(utf8Of(programFolder() / SLEUTH_VIDEO_FROM_PROGRAM)),
                {QString::fromStdString(utf8Of(file))});
  if (!process.waitForStarted()) return failure(whyNot(kCannotLoad, {}));
  for (video::FrameHeader header; readWhole(process, &header, sizeof header);) {
    const VideoFrame frame{{cv::Mat3b(header.height, header.width)}, header.seconds, header.length_s};
    if (!readWhole(process, frame.photo.bgr.data, qint64{3} * header.width * header.height)) break;
    take(frame);
  }
  if (process.state() != QProcess::NotRunning && !process.waitForFinished(1000)) {
    process.kill();
    process.waitForFinished();
  }
  if (process.exitStatus() == QProcess::NormalExit && process.exitCode() == 0) return {};
  return failure(whyNot(process.exitStatus() == QProcess::NormalExit ? process.exitCode() : 1, utf8Of(file)));
}

}  // namespace sleuth
