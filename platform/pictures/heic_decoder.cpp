#include <algorithm>
#include <cmath>

#include "platform/pictures/bytes.h"
#include "platform/pictures/color_profile.h"
#include "platform/pictures/conversion.h"
#include "platform/pictures/decoders.h"
#include "platform/pictures/refusals.h"

namespace sleuth {
namespace {

constexpr size_t kBoxHeaderBytes = 8;
// Curves' numbers in ITU-T H.273.
constexpr int kLinear = 8;
constexpr int kPerceptualQuantizer = 16;

// Coded pixels never hold a run of zeros, and libheif would make up a picture from one. Exif may be padded.
bool endsUnwritten(std::string_view data) {
  constexpr size_t kMaxZeros = 256;
  constexpr size_t kMaxExifBytes = 0xFFFF;
  const std::string_view tail = data.substr(data.size() - std::min(data.size(), kMaxExifBytes));
  return zerosAtEnd(tail) > kMaxZeros && tail.find("Exif") == std::string_view::npos;
}

// Its index and its pixels are there in full. What follows them, such as a video, does not matter.
bool isWhole(std::string_view bytes) {
  bool has_index = false;
  bool has_pixels = false;
  for (size_t at = 0; at + kBoxHeaderBytes <= bytes.size();) {
    std::uint64_t size = numberAt(bytes, at, 4);
    if (size == 0) size = bytes.size() - at;
    if (size == 1) size = numberAt(bytes, at + kBoxHeaderBytes, 8);
    if (size < kBoxHeaderBytes || size > bytes.size() - at) return false;
    has_index = has_index || bytes.substr(at + 4, 4) == "meta";
    if (bytes.substr(at + 4, 4) == "mdat") has_pixels = !endsUnwritten(bytes.substr(at, size));
    if (has_index && has_pixels) return true;
    at += size;
  }
  return false;
}

// SMPTE ST 2084, with highlights rolled off towards white as an ordinary camera would.
double lightOfPq(double value) {
  constexpr double kPeakNits = 10'000;
  constexpr double kPaperNits = 203;
  const double power = std::pow(value, 1 / 78.84375);
  const double nits =
      kPeakNits *
      std::pow(std::max(power - 0.8359375, 0.0) / (18.8515625 - (18.6875 * power)), 1 / 0.1593017578125);
  return std::tanh(nits / kPaperNits);
}

std::string statedProfile(const converter::Reply& reply) {
  const auto& xy = reply.primaries;
  Primaries primaries;
  if (xy[7] > 0) primaries = {{xy[0], xy[1]}, {xy[2], xy[3]}, {xy[4], xy[5]}, {xy[6], xy[7]}};
  if (reply.transfer == kLinear) return iccProfileOf(primaries, [](double value) { return value; });
  // The other curves, HLG among them, are made to look right on an ordinary screen.
  return iccProfileOf(primaries, reply.transfer == kPerceptualQuantizer ? lightOfPq : lightOfSrgb);
}

}  // namespace

Result<Photo> decodeHeic(std::string_view bytes, const DecodeOptions& options) {
  if (!isWhole(bytes)) return failure(cutShort("HEIC"));
  const Message undecodable = message("unreadable_file.heic",
                                      "This HEIC cannot be decoded. Send it as a JPEG, or set the phone to "
                                      "take JPEGs: on an iPhone, Settings > "
                                      "Camera > Formats > Most Compatible; on Android, turn off HEIF or high "
                                      "efficiency pictures in the camera's "
                                      "settings.");
  Conversion conversion({"sleuth-heic", "HEIC", undecodable}, options);
  const Result<converter::Reply> reply = conversion.ask({}, bytes);
  if (!reply) return failure(reply.error());
  return conversion.receiveProfile(*reply).and_then([&](const std::string& profile) {
    return conversion.receivePhoto(*reply, profile.empty() ? statedProfile(*reply) : profile);
  });
}

}  // namespace sleuth
