#include <libheif/heif.h>

#include <algorithm>
#include <cstring>
#include <memory>
#include <vector>

#include "platform/pictures/converters/converter.h"

namespace sleuth::converter {
namespace {

template <typename Value, typename Release>
std::unique_ptr<Value, Release> owned(Value* value, Release release) {
  return {value, release};
}

// Fills in the reply's colours, and returns the ICC profile if there is one.
std::string readColors(const heif_image_handle* handle, const heif_image* image, Reply& reply) {
  std::string profile(heif_image_handle_get_raw_color_profile_size(handle), '\0');
  if (!profile.empty() &&
      heif_image_handle_get_raw_color_profile(handle, profile.data()).code == heif_error_Ok) {
    return profile;
  }
  heif_color_profile_nclx* stated = nullptr;
  if (heif_image_handle_get_nclx_color_profile(handle, &stated).code != heif_error_Ok &&
      heif_image_get_nclx_color_profile(image, &stated).code != heif_error_Ok) {
    return {};
  }
  const auto nclx = owned(stated, heif_nclx_color_profile_free);
  reply.primaries = {nclx->color_primary_red_x,   nclx->color_primary_red_y,  nclx->color_primary_green_x,
                     nclx->color_primary_green_y, nclx->color_primary_blue_x, nclx->color_primary_blue_y,
                     nclx->color_primary_white_x, nclx->color_primary_white_y};
  reply.transfer = nclx->transfer_characteristics;
  return {};
}

// Writes a row of one plane, at 8 bits, to every `step`th byte.
void copyRow(const heif_image* image, heif_channel channel, int y, int width, std::uint8_t* to, size_t step) {
  int stride = 0;
  const std::uint8_t* from = heif_image_get_plane_readonly(image, channel, &stride);
  from += static_cast<std::ptrdiff_t>(y) * stride;
  const int bits = heif_image_get_bits_per_pixel_range(image, channel);
  if (bits <= 8) {
    for (int x = 0; x < width; ++x) to[x * step] = from[x];
    return;
  }
  const float scale = 255.F / static_cast<float>((1 << bits) - 1);
  for (int x = 0; x < width; ++x) {
    std::uint16_t value = 0;
    std::memcpy(&value, from + (2 * x), sizeof value);
    to[x * step] = static_cast<std::uint8_t>(std::min(255.F, (static_cast<float>(value) * scale) + 0.5F));
  }
}

}  // namespace

Status convert(const Request& request, const std::string& file, Reply& reply) {
  heif_init(nullptr);
  const auto context = owned(heif_context_alloc(), heif_context_free);
  heif_image_handle* primary = nullptr;
  if (heif_context_read_from_memory_without_copy(context.get(), file.data(), file.size(), nullptr).code !=
          heif_error_Ok ||
      heif_context_get_primary_image_handle(context.get(), &primary).code != heif_error_Ok) {
    return Status::kUndecodable;
  }
  const auto handle = owned(primary, heif_image_handle_release);
  reply.size = {heif_image_handle_get_width(primary), heif_image_handle_get_height(primary)};
  const std::int64_t pixels = std::int64_t{reply.size.width} * reply.size.height;
  const int bytes_per_pixel = heif_image_handle_get_luma_bits_per_pixel(primary) > 8 ? 6 : 3;
  if (pixels > request.max_file_pixels || pixels * bytes_per_pixel > request.max_unpacked_bytes)
    return Status::kTooLarge;

  // Planes are what libheif joins a phone's tiles in, so asking for them saves a copy. It turns and crops.
  heif_image* decoded = nullptr;
  if (heif_decode_image(primary, &decoded, heif_colorspace_RGB, heif_chroma_444, nullptr).code !=
      heif_error_Ok) {
    return Status::kUndecodable;
  }
  const auto image = owned(decoded, heif_image_release);
  reply.size = {heif_image_get_width(decoded, heif_channel_R),
                heif_image_get_height(decoded, heif_channel_R)};
  reply.has_alpha = heif_image_has_channel(decoded, heif_channel_Alpha) != 0;
  const std::vector<heif_channel> channels =
      reply.has_alpha ? std::vector{heif_channel_R, heif_channel_G, heif_channel_B, heif_channel_Alpha}
                      : std::vector{heif_channel_B, heif_channel_G, heif_channel_R};
  for (const heif_channel channel : channels) {
    if (reply.size.width <= 0 || heif_image_get_width(decoded, channel) != reply.size.width ||
        heif_image_get_height(decoded, channel) != reply.size.height) {
      return Status::kUndecodable;
    }
  }
  const std::string profile = readColors(primary, decoded, reply);
  reply.profile_bytes = static_cast<std::uint32_t>(profile.size());
  send(&reply, sizeof reply);
  send(profile.data(), profile.size());
  std::vector<std::uint8_t> row(reply.size.width * channels.size());
  for (int y = 0; y < reply.size.height; ++y) {
    for (size_t c = 0; c < channels.size(); ++c)
      copyRow(decoded, channels[c], y, reply.size.width, &row[c], channels.size());
    send(row.data(), row.size());
  }
  return Status::kDone;
}

}  // namespace sleuth::converter
