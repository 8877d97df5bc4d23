#pragma once

#include <optional>
#include <string>
#include <vector>

#include "platform/pictures/decode.h"

// What is behind PhotoPages. libvips reads pictures, in a program of its own (see converter_protocol.h). Only
// a JPEG and a plain PNG are read here, since every score needs a photo and a blank and cannot wait for that
// program to start; and a BMP, for which libvips has no loader of its own.
namespace sleuth {

struct Format {
  std::string_view name;    // For people.
  std::string_view loader;  // libvips's name for it.
};

Result<Photo> decodeJpeg(std::string_view bytes, const DecodeOptions& options);
// Nothing unless it is sound, opaque, upright, of 8 bits and within the limits as it is.
std::optional<Photo> decodePlainPng(std::string_view bytes, const DecodeOptions& options);

// These come from the system: desktop/, or web/app/system.cpp.
Result<Photo> decodeBmp(std::string_view bytes, const DecodeOptions& options);
Result<Photo> decodeOther(Format format, std::string_view bytes, int page, const DecodeOptions& options);
Result<int> countPagesOf(Format format, std::string_view bytes, const DecodeOptions& options);

// Each with its length, name and checksum. None if the file ends before its last.
std::vector<std::string_view> pngChunks(std::string_view bytes);
inline std::string_view nameOfChunk(std::string_view chunk) { return chunk.substr(4, 4); }

Message cutShort(std::string_view format);
Message damaged(std::string_view format);
Message outOfMemory();
// Holds a picture to the limits. `unpacked_bytes_per_pixel` is for a decoder that needs all of it in memory.
Result<void> checkSize(std::int64_t width, std::int64_t height, const DecodeOptions& options,
                       double unpacked_bytes_per_pixel = 0);

}  // namespace sleuth
