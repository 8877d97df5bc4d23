#pragma once

#include <filesystem>
#include <opencv2/core/mat.hpp>
#include <string_view>

#include "boardmap/message.h"

// Writing pictures so that they can later be told from the user's own, which are never replaced or deleted.
// Each ends with a digest of its name and content, after the point where decoders stop. So a picture that is
// edited, renamed or copied to another name becomes the user's.
namespace sleuth {

bool isOwnPicture(const std::filesystem::path& file);

// Each refuses with unwritable_file.
Result<void> saveOwnPicture(const std::filesystem::path& file, std::string_view bytes);
// Whether savePicture can write the format that the name asks for. A name without an extension gets a PNG.
Result<void> checkPictureName(const std::filesystem::path& file);
Result<void> savePicture(const std::filesystem::path& file, const cv::Mat& image);

}  // namespace sleuth
