#include "platform/store/own_picture.h"

#include "platform/pictures/encode.h"
#include "platform/store/files.h"
#include "platform/store/text.h"

namespace sleuth {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kSealStart = "\nWritten by Sleuth ";
constexpr std::uintmax_t kMaxPictureBytes = 500 * kMegabyte;

std::string sealOf(const fs::path& file, std::string_view bytes) {
  return std::string(kSealStart) + digestOf(utf8Of(file.filename()), bytes);
}

std::string extensionOf(const fs::path& file) { return plainLettersOf(utf8Of(file.extension())); }

bool namesJpeg(const fs::path& file) { return extensionOf(file) == ".jpg" || extensionOf(file) == ".jpeg"; }

}  // namespace

bool isOwnPicture(const fs::path& file) {
  if (std::error_code ignored; !fs::is_regular_file(file, ignored)) return false;
  const std::string bytes = readFile(file, kMaxPictureBytes).value_or("");
  return bytes.ends_with(sealOf(file, std::string_view(bytes).substr(0, bytes.rfind(kSealStart))));
}

Result<void> saveOwnPicture(const fs::path& file, std::string_view bytes) {
  return saveFile(file, std::string(bytes) + sealOf(file, bytes));
}

Result<void> checkPictureName(const fs::path& file) {
  if (!file.has_extension() || extensionOf(file) == ".png" || namesJpeg(file)) return {};
  return failure("unwritable_file.picture_format",
                 "{0} names a format that I cannot write. Choose a name that ends in .png or .jpg.",
                 utf8Of(file));
}

Result<void> savePicture(const fs::path& file, const cv::Mat& image) {
  return checkPictureName(file).and_then(
      [&] { return saveOwnPicture(file, namesJpeg(file) ? encodeJpeg(image) : encodePng(image)); });
}

}  // namespace sleuth
