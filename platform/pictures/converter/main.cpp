#include <tiffio.h>

#include <cstdio>
#include <memory>
#include <sstream>
#include <tiffio.hxx>
#include <vips/vips8>

#include "platform/pictures/bytes.h"
#include "platform/pictures/converter_protocol.h"

#if defined(_WIN32)
#include <fcntl.h>
#include <io.h>
#elif defined(__linux__)
#include <sys/resource.h>
#endif

// Sanitizers reserve more memory than any cap.
#if defined(__has_feature)
#if __has_feature(address_sanitizer) || __has_feature(thread_sanitizer)
#define SLEUTH_SANITIZED
#endif
#elif defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
#define SLEUTH_SANITIZED
#endif

namespace sleuth::converter {
namespace {

using vips::VImage;

// Stops a file that understates what it unpacks to.
void capMemory([[maybe_unused]] const Request& request) {
#if defined(__linux__) && !defined(SLEUTH_SANITIZED)
  constexpr std::int64_t kLibraryBytes = 500'000'000;
  rlimit limit{};
  getrlimit(RLIMIT_DATA, &limit);
  // Turning a picture takes a second copy.
  limit.rlim_cur = std::min<rlim_t>(limit.rlim_cur,
                                    (2 * (request.file_bytes + request.max_unpacked_bytes)) + kLibraryBytes);
  setrlimit(RLIMIT_DATA, &limit);
  const rlimit no_core_file{};
  setrlimit(RLIMIT_CORE, &no_core_file);
#endif
}

// iOS 18 has a photo's Exif and gain map refer to a tone-mapped item too, and libheif before 1.18 rejects
// such a reference with several targets. Neither is needed, so it is given a type that means nothing.
void hideSharedReferences(std::string& heic) {
  const size_t name = heic.find("iref");
  if (name == std::string::npos) return;
  const size_t end = std::min<size_t>(heic.size(), name - 4 + numberAt(heic, name - 4, 4));
  const size_t id_bytes = numberAt(heic, name + 4, 1) == 0 ? 2 : 4;
  for (size_t at = name + 8; at + 8 < end; at += std::max<size_t>(8, numberAt(heic, at, 4))) {
    const std::string type = heic.substr(at + 4, 4);
    if ((type == "cdsc" || type == "auxl") && numberAt(heic, at + 8 + id_bytes, 2) > 1)
      heic.replace(at + 4, 4, "free");
  }
}

// libvips would count a scanner's thumbnails and masks as pages. None if the list of them is broken.
std::vector<int> pagesOfTiff(const std::string& file) {
  constexpr int kMaxDirectories = 5000;
  std::istringstream stream(file);
  const std::unique_ptr<TIFF, void (*)(TIFF*)> tiff(TIFFStreamOpen("", &stream), TIFFClose);
  std::vector<int> pages;
  for (int directory = 0; tiff; ++directory) {
    std::uint32_t kind = 0;
    TIFFGetField(tiff.get(), TIFFTAG_SUBFILETYPE, &kind);
    if ((kind & std::uint32_t{FILETYPE_REDUCEDIMAGE | FILETYPE_MASK}) == 0) pages.push_back(directory);
    if (TIFFLastDirectory(tiff.get()) != 0 || directory == kMaxDirectories) return pages;
    if (TIFFReadDirectory(tiff.get()) == 0) break;
  }
  return {};
}

// Reads only the header.
VImage opened(const std::string& loader, const std::string& file, vips::VOption* options = VImage::option()) {
  VImage image;
  VImage::call((loader + "_source").c_str(),
               options->set("source", vips::VSource(vips_source_new_from_memory(file.data(), file.size())))
                   ->set("access", VIPS_ACCESS_SEQUENTIAL)
                   ->set("fail_on", VIPS_FAIL_ON_ERROR)
                   ->set("out", &image));
  return image;
}

VImage openedPage(const std::string& loader, const std::string& file, const Request& request) {
  const int page = static_cast<int>(request.page);
  if (loader == "tiffload")
    return opened(loader, file, VImage::option()->set("page", pagesOfTiff(file).at(page)));
  // A phone's HEIC has more tiles than libvips expects. The limits that count are in the request.
  if (loader == "heifload") return opened(loader, file, VImage::option()->set("unlimited", true));
  if (loader != "pdfload") return opened(loader, file);
  constexpr double kUsualScale = 300.0 / 72;  // 300 dots an inch.
  const VImage points = opened(loader, file, VImage::option()->set("page", page));
  const double fit =
      scaleToFit(kUsualScale * (points.width() + 1), kUsualScale * (points.height() + 1), request.max_pixels);
  return opened(loader, file, VImage::option()->set("page", page)->set("scale", kUsualScale * fit));
}

bool isTooLarge(const std::string& loader, const VImage& image, const Request& request) {
  const bool by_rows = (loader == "pngload" || loader == "tiffload") && image.get_typeof("interlaced") == 0;
  const std::int64_t pixels = std::int64_t{image.width()} * image.height();
  const auto pixel_bytes = static_cast<std::int64_t>(vips_format_sizeof(image.format())) * image.bands();
  return pixels > request.max_file_pixels || std::max(image.width(), image.height()) > kMaxFileSidePx ||
         (!by_rows && pixels * pixel_bytes > request.max_unpacked_bytes);
}

// As a Reply's rows are, with transparency laid over white paper.
VImage inEightBits(VImage image, bool is_cmyk) {
  if (image.interpretation() == VIPS_INTERPRETATION_LABQ ||
      image.interpretation() == VIPS_INTERPRETATION_LABS)
    image = image.colourspace(VIPS_INTERPRETATION_sRGB);
  double white =
      vips_band_format_isfloat(image.format()) != 0 ? 1 : vips_image_get_format_max(image.format());
  if (image.get_typeof("ppm-max-value") != 0) white = image.get_double("ppm-max-value");
  if (white != 255) image = image.linear(255 / white, 0.5).cast(VIPS_FORMAT_UCHAR);
  const int colors = is_cmyk ? 4 : (image.bands() < 3 ? 1 : 3);
  if (image.bands() > colors) {
    image = image.extract_band(0, VImage::option()->set("n", colors + 1))
                .flatten(VImage::option()->set("background", is_cmyk ? 0.0 : 255.0)->set("max_alpha", 255.0));
  }
  if (is_cmyk) return image.invert();
  return VImage::bandjoin({image[colors - 1], image[colors / 2], image[0]});
}

std::string_view profileOf(const VImage& image, const std::string& heic) {
  size_t size = 0;
  const void* data = nullptr;
  if (image.get_typeof(VIPS_META_ICC_NAME) != 0) {
    data = image.get_blob(VIPS_META_ICC_NAME, &size);
  } else if (heic.find(std::string_view("colrnclx\0\x0C", 10)) != std::string::npos) {
    // libvips overlooks a HEIC that gives Display P3 by its number.
    data = vips_blob_get(VImage::profile_load("p3"), &size);
  }
  return viewOfBytes(data, size);
}

[[noreturn]] void answer(const Reply& reply, std::string_view profile = {}, std::string_view rows = {}) {
  for (const std::string_view part : {viewOfBytes(&reply, sizeof reply), profile, rows}) {
    if (!part.empty()) std::fwrite(part.data(), 1, part.size(), stdout);
  }
  std::_Exit(std::fflush(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE);
}

[[noreturn]] void convert(const std::string& loader, std::string& file, const Request& request) {
  if (request.page == kOnlyCountPages) {
    answer({.pages = loader == "tiffload" ? static_cast<int>(pagesOfTiff(file).size())
                                          : opened(loader, file).get_int(VIPS_META_N_PAGES)});
  }
  if (loader == "heifload") hideSharedReferences(file);
  const VImage stored = openedPage(loader, file, request);
  if (isTooLarge(loader, stored, request))
    answer({.status = Status::kTooLarge, .width = stored.width(), .height = stored.height()});
  const bool is_cmyk = stored.interpretation() == VIPS_INTERPRETATION_CMYK;
  VImage image = inEightBits(stored, is_cmyk);
  if (const double scale = scaleToFit(image.width(), image.height(), request.max_pixels); scale < 1) {
    image =
        image.resize(1.0 * scaled(image.width(), scale) / image.width(),
                     VImage::option()->set("vscale", 1.0 * scaled(image.height(), scale) / image.height()));
  }
  size_t size = 0;
  const void* rows = image.write_to_memory(&size);
  const std::string_view profile = profileOf(stored, loader == "heifload" ? file : "");
  answer({.is_cmyk = is_cmyk,
          .width = image.width(),
          .height = image.height(),
          .exif_orientation = vips_image_get_orientation(stored.get_image()),
          .profile_bytes = static_cast<std::uint32_t>(profile.size())},
         profile, viewOfBytes(rows, size));
}

}  // namespace
}  // namespace sleuth::converter

int main(int argc, char** argv) {
  using namespace sleuth::converter;
#ifdef _WIN32
  _setmode(_fileno(stdin), _O_BINARY);
  _setmode(_fileno(stdout), _O_BINARY);
#endif
  Request request;
  if (argc != 2 || std::fread(&request, sizeof request, 1, stdin) != 1 || VIPS_INIT(argv[0]) != 0) {
    std::fputs("This program is a part of Sleuth, which runs it when it is needed.\n", stderr);
    return EXIT_FAILURE;
  }
  capMemory(request);
  vips_concurrency_set(2);  // Each thread takes memory, and decoding keeps no more of them busy.
  try {
    std::string file(request.file_bytes, '\0');
    if (std::fread(file.data(), 1, file.size(), stdin) != file.size()) return EXIT_FAILURE;
    convert(argv[1], file, request);
  } catch (const std::exception& error) {
    const std::string_view words = error.what();
    if (words.find("encrypted") != std::string_view::npos) answer({.status = Status::kLocked});
    if (words.find("out of memory") != std::string_view::npos) answer({.status = Status::kOutOfMemory});
    answer({.status = Status::kUndecodable});
  }
}
