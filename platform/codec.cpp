#include "platform/codec.h"

#include "platform/pictures/base64.h"
#include "platform/pictures/decode.h"
#include "platform/pictures/encode.h"
#include "platform/pictures/shareable.h"
#include "platform/store/files.h"

namespace sleuth {
namespace {

class SystemCodec : public Codec {
 public:
  [[nodiscard]] Result<int> pageCount(std::string_view file) const override {
    return PhotoPages::open(file).map(&PhotoPages::count);
  }
  [[nodiscard]] Result<Photo> decode(std::string_view file, int page) const override {
    return PhotoPages::open(file).and_then([&](const PhotoPages& pages) { return pages.decode(page); });
  }
  [[nodiscard]] Result<Photo> decodeLazily(std::string_view file, int page) const override {
    return PhotoPages::open(file, {.lazily = true}).and_then([&](const PhotoPages& pages) {
      return pages.decode(page);
    });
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
    return sleuth::toBase64(bytes);
  }
  [[nodiscard]] std::optional<std::string> fromBase64(std::string_view text) const override {
    return sleuth::fromBase64(text);
  }
};

}  // namespace

const Codec& systemCodec() {
  static const SystemCodec kCodec;
  return kCodec;
}

Result<Exhibit> exhibitFromFile(const std::filesystem::path& file) {
  return readFile(file, kMaxPhotoBytes).and_then([&](std::string bytes) -> Result<Exhibit> {
    Result<Photo> photo = decodePhoto(bytes, {.lazily = true});
    if (!photo) return failure("unreadable_file.picture", "{0}: {1}", utf8Of(file), photo.error());
    return Exhibit{std::move(*photo), std::make_shared<const std::string>(std::move(bytes))};
  });
}

}  // namespace sleuth
