#pragma once

#include "platform/pictures/decode.h"

// The formats behind PhotoPages.
namespace sleuth {

Result<Photo> decodeJpeg(std::string_view bytes, const DecodeOptions& options);
Result<Photo> decodePng(std::string_view bytes, const DecodeOptions& options);
Result<Photo> decodeWebp(std::string_view bytes, const DecodeOptions& options);
Result<Photo> decodeHeic(std::string_view bytes, const DecodeOptions& options);
Result<Photo> decodeBmp(std::string_view bytes, const DecodeOptions& options);
Result<Photo> decodeGif(std::string_view bytes, const DecodeOptions& options);
Result<Photo> decodePnm(std::string_view bytes, const DecodeOptions& options);

// Counting also checks that the whole file arrived.
Result<int> countTiffPages(std::string_view bytes, const DecodeOptions& options);
Result<Photo> decodeTiff(std::string_view bytes, int page, const DecodeOptions& options);
Result<int> countPdfPages(std::string_view bytes, const DecodeOptions& options);
Result<Photo> decodePdf(std::string_view bytes, int page, const DecodeOptions& options);

}  // namespace sleuth
