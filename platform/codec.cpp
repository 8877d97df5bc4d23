#include "platform/codec.h"

#include <QByteArray>

#include "platform/pictures/decode.h"
#include "platform/pictures/encode.h"
#include "platform/pictures/shareable.h"
#include "platform/store/files.h"

namespace sleuth {
namespace {

QByteArray viewOf(std::string_view bytes) {
  return QByteArray::fromRawData(bytes.data(), static_cast<qsizetype>(bytes.size()));
}

class SystemCodec : public Codec {
 public:
  [[nodiscard]] Result<int> pageCount(std::string_view file) const override {
    return PhotoPages::open(file).map(&PhotoPages::count);
  }
  [[nodiscard]] Result<Photo> decode(std::string_view file, int page) const override {
    return PhotoPages::open(file).and_then([&](const PhotoPages& pages) { return pages.decode(page); });
  }
  [[nodiscard]] std::string png(const cv::Mat& image) const override { return encodePng(image); }
  [[nodiscard]] std::string jpeg(const cv::Mat& image, int quality) const override {
    return encodeJpeg(image, quality);
  }
  [[nodiscard]] std::string cutOut(std::string_view file, const Photo& photo,
                                   const std::vector<PointPx>& outline) const override {
    return onlyRegion(file, photo, outline);
  }
  [[nodiscard]] std::string toBase64(std::string_view bytes) const override {
    return viewOf(bytes).toBase64().toStdString();
  }
  [[nodiscard]] std::optional<std::string> fromBase64(std::string_view text) const override {
    const auto bytes = QByteArray::fromBase64Encoding(viewOf(text), QByteArray::AbortOnBase64DecodingErrors);
    return bytes ? std::optional(bytes.decoded.toStdString()) : std::nullopt;
  }
};

}  // namespace

const Codec& systemCodec() {
  static const SystemCodec kCodec;
  return kCodec;
}

Result<Exhibit> exhibitFromFile(const std::filesystem::path& file) {
  return readFile(file, kMaxPhotoBytes).and_then([&](std::string bytes) -> Result<Exhibit> {
    Result<Photo> photo = decodePhoto(bytes);
    if (!photo) return failure("unreadable_file.picture", "{0}: {1}", utf8Of(file), photo.error());
    return Exhibit{std::move(*photo), std::make_shared<const std::string>(std::move(bytes))};
  });
}

}  // namespace sleuth
