#include <jxl/encode_cxx.h>
#include <lcms2.h>
#include <libheif/heif.h>
#include <tiffio.h>
#include <webp/encode.h>

#include <array>
#include <cstdio>

// jpeglib.h needs <cstdio> before it.
#include <jpeglib.h>

#include "platform/pictures/bytes.h"
#include "tests/photo/picture_files.h"
#include "tests/support/scratch_folder.h"

namespace sleuth {
namespace {

using namespace std::string_literals;

std::string riffChunk(const std::string& type, const std::string& data) {
  return type + littleEndian(data.size(), 4) + data + std::string(data.size() % 2, '\0');
}

void writeTiffPage(TIFF* tiff, const cv::Mat& page, const TiffStyle& style) {
  constexpr int kTileSide = 32;
  TIFFSetField(tiff, TIFFTAG_IMAGEWIDTH, page.cols);
  TIFFSetField(tiff, TIFFTAG_IMAGELENGTH, page.rows);
  TIFFSetField(tiff, TIFFTAG_SAMPLESPERPIXEL, page.channels());
  TIFFSetField(tiff, TIFFTAG_BITSPERSAMPLE, static_cast<int>(8 * page.elemSize1()));
  TIFFSetField(tiff, TIFFTAG_SAMPLEFORMAT, page.depth() == CV_32F ? SAMPLEFORMAT_IEEEFP : SAMPLEFORMAT_UINT);
  TIFFSetField(tiff, TIFFTAG_PLANARCONFIG, PLANARCONFIG_CONTIG);
  TIFFSetField(tiff, TIFFTAG_PHOTOMETRIC, style.photometric);
  TIFFSetField(tiff, TIFFTAG_COMPRESSION, style.compression);
  TIFFSetField(tiff, TIFFTAG_ORIENTATION, style.orientation);
  if (!style.profile.empty()) {
    TIFFSetField(tiff, TIFFTAG_ICCPROFILE, static_cast<std::uint32_t>(style.profile.size()),
                 style.profile.data());
  }
  const std::uint16_t alpha = EXTRASAMPLE_UNASSALPHA;
  if (style.photometric == PHOTOMETRIC_RGB && page.channels() == 4)
    TIFFSetField(tiff, TIFFTAG_EXTRASAMPLES, 1, &alpha);
  if (style.photometric == PHOTOMETRIC_PALETTE) {
    std::array<std::array<std::uint16_t, 256>, 3> palette{};
    for (int i = 0; i < 256; ++i) {
      palette[0][i] = 257 * i;
      palette[2][i] = 257 * (255 - i);
    }
    TIFFSetField(tiff, TIFFTAG_COLORMAP, palette[0].data(), palette[1].data(), palette[2].data());
  }
  if (style.tiled) {
    TIFFSetField(tiff, TIFFTAG_TILEWIDTH, kTileSide);
    TIFFSetField(tiff, TIFFTAG_TILELENGTH, kTileSide);
    cv::Mat padded;
    cv::copyMakeBorder(page, padded, 0, kTileSide, 0, kTileSide, cv::BORDER_REPLICATE);
    for (int y = 0; y < page.rows; y += kTileSide) {
      for (int x = 0; x < page.cols; x += kTileSide) {
        TIFFWriteTile(tiff, padded({x, y, kTileSide, kTileSide}).clone().data, x, y, 0, 0);
      }
    }
  } else {
    TIFFSetField(tiff, TIFFTAG_ROWSPERSTRIP, 24);
    for (int y = 0; y < page.rows; ++y) TIFFWriteScanline(tiff, page.row(y).clone().data, y);
  }
  TIFFWriteDirectory(tiff);
}

}  // namespace

std::string jpegOf(const cv::Mat& image, const JpegStyle& style) {
  jpeg_compress_struct info{};
  jpeg_error_mgr errors{};
  info.err = jpeg_std_error(&errors);
  jpeg_create_compress(&info);
  unsigned char* data = nullptr;
  unsigned long size = 0;
  jpeg_mem_dest(&info, &data, &size);
  info.image_width = image.cols;
  info.image_height = image.rows * style.repeats;
  info.input_components = image.channels();
  info.in_color_space = image.channels() == 4 ? JCS_CMYK : JCS_EXT_BGR;
  jpeg_set_defaults(&info);
  jpeg_set_quality(&info, 97, TRUE);
  if (style.ycck) jpeg_set_colorspace(&info, JCS_YCCK);
  if (style.full_chroma) info.comp_info[0].h_samp_factor = info.comp_info[0].v_samp_factor = 1;
  if (style.progressive) jpeg_simple_progression(&info);
  info.restart_interval = style.restart_blocks;
  jpeg_start_compress(&info, TRUE);
  const std::string exif = "Exif\0\0"s + exifOf(style.orientation);
  jpeg_write_marker(&info, JPEG_APP0 + 1, unsignedData(exif), exif.size());
  if (!style.profile.empty())
    jpeg_write_icc_profile(&info, unsignedData(style.profile), style.profile.size());
  while (info.next_scanline < info.image_height) {
    JSAMPROW row = image.data + (info.next_scanline % image.rows * image.step[0]);
    jpeg_write_scanlines(&info, &row, 1);
  }
  jpeg_finish_compress(&info);
  jpeg_destroy_compress(&info);
  std::string bytes(viewOfBytes(data, size));
  std::free(data);
  return bytes;
}

std::string tiffOf(const std::vector<cv::Mat>& pages, const TiffStyle& style) {
  const ScratchFolder scratch;
  TIFF* tiff = TIFFOpen((scratch / "pages.tif").string().c_str(), "w");
  for (size_t i = 0; i < pages.size(); ++i) {
    if (i == 1 && style.second_is_thumbnail) TIFFSetField(tiff, TIFFTAG_SUBFILETYPE, FILETYPE_REDUCEDIMAGE);
    writeTiffPage(tiff, pages[i], style);
  }
  TIFFClose(tiff);
  return scratch.read("pages.tif");
}

std::string webpOf(const cv::Mat& image, int orientation, const std::string& profile) {
  std::uint8_t* data = nullptr;
  const auto encode = image.channels() == 4 ? WebPEncodeLosslessBGRA : WebPEncodeLosslessBGR;
  const size_t size = encode(image.data, image.cols, image.rows, static_cast<int>(image.step[0]), &data);
  const std::string pixels(viewOfBytes(data, size).substr(12));
  WebPFree(data);
  const int flags = 0x08 | (profile.empty() ? 0 : 0x20) | (image.channels() == 4 ? 0x10 : 0);
  const std::string header =
      littleEndian(flags, 4) + littleEndian(image.cols - 1, 3) + littleEndian(image.rows - 1, 3);
  return riffChunk("RIFF", "WEBP" + riffChunk("VP8X", header) +
                               (profile.empty() ? "" : riffChunk("ICCP", profile)) + pixels +
                               riffChunk("EXIF", exifOf(orientation)));
}

std::string heicOf(const cv::Mat3b& bgr, const HeicStyle& style) {
  heif_image* image = nullptr;
  heif_image_create(bgr.cols, bgr.rows, heif_colorspace_RGB, heif_chroma_444, &image);
  const std::array channels = {heif_channel_B, heif_channel_G, heif_channel_R};
  for (int c = 0; c < 3; ++c) {
    heif_image_add_plane(image, channels[c], bgr.cols, bgr.rows, style.bits);
    int stride = 0;
    std::uint8_t* data = heif_image_get_plane(image, channels[c], &stride);
    cv::Mat plane(bgr.size(), style.bits > 8 ? CV_16U : CV_8U, data, stride);
    cv::Mat channel;
    cv::extractChannel(bgr, channel, c);
    channel.convertTo(plane, plane.type(), ((1 << style.bits) - 1) / 255.0);
  }
  if (!style.profile.empty())
    heif_image_set_raw_color_profile(image, "prof", style.profile.data(), style.profile.size());
  heif_encoding_options* options = heif_encoding_options_alloc();
  options->image_orientation = static_cast<heif_orientation>(style.orientation);
  heif_color_profile_nclx* nclx = heif_nclx_color_profile_alloc();
  if (style.states_display_p3) {
    nclx->color_primaries = heif_color_primaries_SMPTE_EG_432_1;
    heif_image_set_nclx_color_profile(image, nclx);
    options->output_nclx_profile = nclx;
    options->macOS_compatibility_workaround_no_nclx_profile = 0;
  }
  heif_context* context = heif_context_alloc();
  heif_encoder* encoder = nullptr;
  heif_context_get_encoder_for_format(context, heif_compression_HEVC, &encoder);
  heif_encoder_set_lossy_quality(encoder, 95);
  heif_image_handle* handle = nullptr;
  heif_context_encode_image(context, image, encoder, options, &handle);
  const std::string exif = exifOf(1);
  for (int i = 0; i < style.exif_items; ++i)
    heif_context_add_exif_metadata(context, handle, exif.data(), static_cast<int>(exif.size()));
  heif_image_handle_release(handle);
  std::string bytes;
  heif_writer writer{1, [](heif_context*, const void* data, size_t size, void* to) {
                       *static_cast<std::string*>(to) += viewOfBytes(data, size);
                       return heif_error{heif_error_Ok, heif_suberror_Unspecified, ""};
                     }};
  heif_context_write(context, &writer, &bytes);
  heif_encoder_release(encoder);
  heif_context_free(context);
  heif_nclx_color_profile_free(nclx);
  heif_encoding_options_free(options);
  heif_image_release(image);
  return bytes;
}

std::string profileOf(cv::Point2d red, cv::Point2d green, double gamma) {
  const std::array srgb{2.4, 1 / 1.055, 0.055 / 1.055, 1 / 12.92, 0.04045};
  cmsToneCurve* curve =
      gamma > 0 ? cmsBuildGamma(nullptr, gamma) : cmsBuildParametricToneCurve(nullptr, 4, srgb.data());
  const cmsCIExyY white{0.3127, 0.3290, 1};
  const cmsCIExyYTRIPLE corners{{red.x, red.y, 1}, {green.x, green.y, 1}, {0.15, 0.06, 1}};
  cmsHPROFILE profile = cmsCreateRGBProfile(&white, &corners, std::array{curve, curve, curve}.data());
  std::string bytes(4000, '\0');
  auto size = static_cast<cmsUInt32Number>(bytes.size());
  cmsSaveProfileToMem(profile, bytes.data(), &size);
  cmsCloseProfile(profile);
  cmsFreeToneCurve(curve);
  return bytes.substr(0, size);
}

std::string jxlOf(const cv::Mat3b& bgr, int orientation) {
  const JxlEncoderPtr encoder = JxlEncoderMake(nullptr);
  JxlBasicInfo info;
  JxlEncoderInitBasicInfo(&info);
  info.xsize = bgr.cols;
  info.ysize = bgr.rows;
  info.uses_original_profile = JXL_TRUE;
  info.orientation = static_cast<JxlOrientation>(orientation);
  JxlEncoderSetBasicInfo(encoder.get(), &info);
  JxlColorEncoding srgb;
  JxlColorEncodingSetToSRGB(&srgb, JXL_FALSE);
  JxlEncoderSetColorEncoding(encoder.get(), &srgb);
  JxlEncoderFrameSettings* frame = JxlEncoderFrameSettingsCreate(encoder.get(), nullptr);
  JxlEncoderSetFrameLossless(frame, JXL_TRUE);
  const JxlPixelFormat format{3, JXL_TYPE_UINT8, JXL_NATIVE_ENDIAN, 0};
  const std::string rgb = bytesOf(rgbOf(bgr));
  JxlEncoderAddImageFrame(frame, &format, rgb.data(), rgb.size());
  JxlEncoderCloseInput(encoder.get());
  std::vector<std::uint8_t> file((2 * rgb.size()) + 1000);
  std::uint8_t* end = file.data();
  size_t room = file.size();
  JxlEncoderProcessOutput(encoder.get(), &end, &room);
  return {file.data(), end};
}

}  // namespace sleuth
