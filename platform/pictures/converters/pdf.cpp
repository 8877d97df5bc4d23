#include <poppler-document.h>
#include <poppler-page-renderer.h>
#include <poppler-page.h>

#include <algorithm>
#include <cmath>
#include <memory>
#include <optional>
#include <vector>

#include "platform/pictures/converters/converter.h"

namespace sleuth::converter {
namespace {

constexpr double kPointsPerInch = 72;
// For a page that is drawn, or whose scan lies within margins.
constexpr double kUsualDpi = 300;
// A page has its scan's very shape, or else that of the nearest standard paper.
constexpr std::array kShapeMismatches = {0.001, 0.01};
// A smaller picture is a logo or a thumbnail, even if it has the page's shape.
constexpr int kMinScanSidePx = 600;
// Poppler spreads a picture over one more pixel, and so blurs it, unless it ends just short of a pixel's
// edge.
constexpr double kShortOfEdgePx = 0.01;

struct Extent {
  double width = 0;
  double height = 0;
};

// The size of the largest picture that has the page's shape, since Poppler does not tell which is on the
// page.
std::optional<Extent> scanShapedLike(Extent points, const Request& request) {
  for (const double max_mismatch : kShapeMismatches) {
    for (const Size scan : request.scans) {
      const double longer = std::max(scan.width, scan.height);
      const double shorter = std::min(scan.width, scan.height);
      if (shorter < kMinScanSidePx) continue;
      const Extent turned = points.width > points.height ? Extent{longer, shorter} : Extent{shorter, longer};
      if (std::abs((turned.width * points.height / turned.height / points.width) - 1) < max_mismatch)
        return turned;
    }
  }
  return std::nullopt;
}

Extent pixelsFor(Extent points, const Request& request) {
  const Extent usual{points.width * kUsualDpi / kPointsPerInch, points.height * kUsualDpi / kPointsPerInch};
  const Extent pixels = scanShapedLike(points, request).value_or(usual);
  const double scale =
      std::min(1.0, std::sqrt(static_cast<double>(request.max_pixels) / pixels.width / pixels.height));
  return {std::max(1.0, std::floor(pixels.width * scale)), std::max(1.0, std::floor(pixels.height * scale))};
}

// Poppler draws what it can of a damaged page. Only complaints about text, such as a scan's hidden layer of
// recognised words, leave the picture whole.
void noteComplaint(const std::string& text, void* damaged) {
  for (const char* harmless :
       {"font", "Font", "CMap", "character collection", "ToUnicode", "language pack"}) {
    if (text.find(harmless) != std::string::npos) return;
  }
  *static_cast<bool*>(damaged) = true;
}

}  // namespace

Status convert(const Request& request, const std::string& file, Reply& reply) {
  static bool damaged = false;
  poppler::set_debug_error_function(noteComplaint, &damaged);
  const std::unique_ptr<poppler::document> document(
      poppler::document::load_from_raw_data(file.data(), static_cast<int>(file.size())));
  if (!document) return Status::kUndecodable;
  if (document->is_locked()) return Status::kLocked;
  reply.pages = document->pages();
  if (reply.pages <= 0) return Status::kUndecodable;
  if (request.page == kOnlyCountPages) {
    send(&reply, sizeof reply);
    return Status::kDone;
  }

  const std::unique_ptr<poppler::page> page(document->create_page(request.page));
  if (!page) return Status::kUndecodable;
  Extent points{page->page_rect().width(), page->page_rect().height()};
  if (page->orientation() == poppler::page::landscape || page->orientation() == poppler::page::seascape) {
    std::swap(points.width, points.height);
  }
  constexpr double kMaxSidePoints = 1e6;
  if (!(std::min(points.width, points.height) >= 1 &&
        std::max(points.width, points.height) <= kMaxSidePoints)) {
    return Status::kUndecodable;
  }
  const Extent pixels = pixelsFor(points, request);
  reply.size = {static_cast<std::int32_t>(pixels.width), static_cast<std::int32_t>(pixels.height)};

  poppler::page_renderer renderer;
  renderer.set_render_hints(poppler::page_renderer::antialiasing | poppler::page_renderer::text_antialiasing);
  renderer.set_image_format(poppler::image::format_rgb24);
  // What Poppler mended while opening the file, such as a scanner's sloppy index, does no harm.
  damaged = false;
  const poppler::image image =
      renderer.render_page(page.get(), (pixels.width - kShortOfEdgePx) * kPointsPerInch / points.width,
                           (pixels.height - kShortOfEdgePx) * kPointsPerInch / points.height, 0, 0,
                           reply.size.width, reply.size.height);
  if (damaged || !image.is_valid() || image.width() != reply.size.width ||
      image.height() != reply.size.height) {
    return Status::kUndecodable;
  }
  send(&reply, sizeof reply);
  std::vector<char> row(size_t{3} * image.width());
  for (std::ptrdiff_t y = 0; y < image.height(); ++y) {
    const char* rgb = image.const_data() + (y * image.bytes_per_row());
    for (size_t at = 0; at < row.size(); at += 3) std::reverse_copy(rgb + at, rgb + at + 3, &row[at]);
    send(row.data(), row.size());
  }
  return Status::kDone;
}

}  // namespace sleuth::converter
