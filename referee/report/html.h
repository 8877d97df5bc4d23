#pragma once

#include <opencv2/core/mat.hpp>
#include <string>
#include <string_view>

#include "referee/codec.h"

// The pieces of a page that needs no other file. Every function but `tag` takes text, and escapes it.
namespace sleuth::html {

// The first bytes of every page, by which one is told from a user's own file.
inline constexpr std::string_view kPageStart = "<!doctype html><!-- sleuth-report -->";

std::string text(std::string_view plain);

// `inner` is HTML already. The name and the class are the program's own.
std::string tag(std::string_view name, std::string_view inner, std::string_view css_class = {});

std::string photo(const Codec& codec, const cv::Mat3b& image, std::string_view description);
std::string icon(const Codec& codec, const cv::Mat3b& image);

// It runs no script and loads nothing.
std::string page(std::string_view language, std::string_view title, std::string_view body);

}  // namespace sleuth::html
