#pragma once

#include <chrono>
#include <opencv2/core/mat.hpp>
#include <string>
#include <vector>

#include "boardmap/message.h"

// What the terminal and the desktop app show to bring a phone to the page.
namespace sleuth::phone {

// Black on white, a pixel to a module, with its quiet margin.
cv::Mat1b qrCodeOf(const std::string& text);

// Two modules to a letter. Its white is drawn, so it needs light letters on a dark ground.
std::vector<std::string> qrCodeLines(const std::string& text);

Message noHomeNetwork();
Message notEncrypted();

// Shown when no phone has come for this long.
inline constexpr std::chrono::seconds kPatience(25);
std::vector<Message> connectionAdvice(int port);

}  // namespace sleuth::phone
