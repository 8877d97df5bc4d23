extern "C" {
#include <libavcodec/avcodec.h>
#include <libavformat/avformat.h>
#include <libswscale/swscale.h>
}

#include <algorithm>
#include <array>
#include <cstdio>
#include <string>
#include <vector>

#include "platform/video/protocol.h"

// The program ends with its one film, so nothing is freed.
namespace sleuth::video {
namespace {

constexpr double kLeastIntervalS = 0.062;  // More frames tell the watcher nothing new.
constexpr std::int64_t kMaxPixels = 8192LL * 4320;

class Film {
 public:
  Exit open(const std::string& file) {
    // A playlist could lead to other files, or to the network.
    AVDictionary* options = nullptr;
    av_dict_set(&options, "protocol_whitelist", "file", 0);
    av_dict_set(&options, "format_whitelist", "mov,matroska,avi,mpegts", 0);
    if (const int error = avformat_open_input(&container_, ("file:" + file).c_str(), nullptr, &options);
        error < 0)
      return error == AVERROR(EINVAL) ? Exit::kNoVideo : Exit::kDamaged;
    if (avformat_find_stream_info(container_, nullptr) < 0) return Exit::kDamaged;
    const AVCodec* codec = nullptr;
    const int index = av_find_best_stream(container_, AVMEDIA_TYPE_VIDEO, -1, -1, &codec, 0);
    if (index < 0) return Exit::kNoVideo;
    stream_ = container_->streams[index];
    if (std::int64_t{stream_->codecpar->width} * stream_->codecpar->height > kMaxPixels)
      return Exit::kTooLarge;
    decoder_ = avcodec_alloc_context3(codec);
    avcodec_parameters_to_context(decoder_, stream_->codecpar);
    decoder_->max_pixels = kMaxPixels;
    decoder_->thread_count = 2;
    return avcodec_open2(decoder_, codec, nullptr) < 0 ? Exit::kDamaged : Exit::kDone;
  }

  Exit play() {
    constexpr double kMostMissingS = 1.5;
    AVPacket* packet = av_packet_alloc();
    int read = 0;
    for (; (read = av_read_frame(container_, packet)) >= 0; av_packet_unref(packet)) {
      if (packet->stream_index == stream_->index && !decode(packet)) return Exit::kDamaged;
    }
    // A copy that was cut short still says how long it should be.
    return read == AVERROR_EOF && decode(nullptr) && ended_s_ > lengthS() - kMostMissingS ? Exit::kDone
                                                                                          : Exit::kDamaged;
  }

 private:
  [[nodiscard]] double secondsOf(std::int64_t ticks) const {
    return static_cast<double>(ticks) * av_q2d(stream_->time_base);
  }
  [[nodiscard]] double lengthS() const { return stream_->duration > 0 ? secondsOf(stream_->duration) : 0; }

  bool decode(const AVPacket* packet) {
    if ((packet != nullptr && (packet->flags & AV_PKT_FLAG_CORRUPT) != 0) ||
        avcodec_send_packet(decoder_, packet) < 0)
      return false;
    int received = 0;
    while ((received = avcodec_receive_frame(decoder_, frame_)) >= 0) {
      // The decoder would paint over what is lost, and a guess must never be scored.
      if (frame_->decode_error_flags != 0) return false;
      if (frame_->best_effort_timestamp == AV_NOPTS_VALUE) continue;
      const double seconds =
          secondsOf(frame_->best_effort_timestamp - std::max<std::int64_t>(0, stream_->start_time));
      ended_s_ = seconds + secondsOf(frame_->pkt_duration);
      if (seconds >= next_s_ && !write(seconds)) return false;
    }
    return received == AVERROR(EAGAIN) || received == AVERROR_EOF;
  }

  // The way up that the file asks for is ignored, since a sheet is found any way round.
  bool write(double seconds) {
    constexpr int kNeutral = 1 << 16;
    next_s_ = seconds + kLeastIntervalS;
    const double scale = std::min(1.0, 1.0 * kMaxSidePx / std::max(frame_->width, frame_->height));
    const FrameHeader header{seconds, lengthS(), std::max(1, static_cast<int>(frame_->width * scale)),
                             std::max(1, static_cast<int>(frame_->height * scale))};
    scaler_ = sws_getCachedContext(scaler_, frame_->width, frame_->height,
                                   static_cast<AVPixelFormat>(frame_->format), header.width, header.height,
                                   AV_PIX_FMT_BGR24, SWS_AREA, nullptr, nullptr, nullptr);
    if (scaler_ == nullptr) return false;
    sws_setColorspaceDetails(scaler_, sws_getCoefficients(frame_->colorspace),
                             frame_->color_range == AVCOL_RANGE_JPEG ? 1 : 0,
                             sws_getCoefficients(SWS_CS_DEFAULT), 1, 0, kNeutral, kNeutral);
    const size_t bytes = size_t{3} * header.width * header.height;
    pixels_.resize(bytes + AV_INPUT_BUFFER_PADDING_SIZE);
    const std::array<std::uint8_t*, 4> planes{pixels_.data()};
    const std::array<int, 4> strides{3 * header.width};
    sws_scale(scaler_, frame_->data, frame_->linesize, 0, frame_->height, planes.data(), strides.data());
    return std::fwrite(&header, sizeof header, 1, stdout) == 1 &&
           std::fwrite(pixels_.data(), bytes, 1, stdout) == 1;
  }

  AVFormatContext* container_ = nullptr;
  const AVStream* stream_ = nullptr;
  AVCodecContext* decoder_ = nullptr;
  AVFrame* frame_ = av_frame_alloc();
  SwsContext* scaler_ = nullptr;
  std::vector<std::uint8_t> pixels_;
  double next_s_ = 0;
  double ended_s_ = 0;
};

}  // namespace
}  // namespace sleuth::video

int main(int count, char** arguments) {
  using sleuth::video::Exit;
  av_log_set_level(AV_LOG_QUIET);
  static sleuth::video::Film film;
  const Exit opened = count == 2 ? film.open(arguments[1]) : Exit::kNoVideo;
  return static_cast<int>(opened == Exit::kDone ? film.play() : opened);
}
