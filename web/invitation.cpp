#include "web/invitation.h"

#include <qrencode.h>

#include <memory>
#include <stdexcept>

namespace sleuth::phone {

cv::Mat1b qrCodeOf(const std::string& text) {
  constexpr int kQuietModules = 4;
  const std::unique_ptr<QRcode, decltype(&QRcode_free)> code(
      QRcode_encodeString(text.c_str(), 0, QR_ECLEVEL_M, QR_MODE_8, 1), QRcode_free);
  if (!code) throw std::invalid_argument("This text does not fit a QR code.");
  const int side = code->width + 2 * kQuietModules;
  cv::Mat1b modules(side, side, 255);
  for (int i = 0; i < code->width * code->width; ++i) {
    if ((code->data[i] & 1U) != 0)
      modules(kQuietModules + i / code->width, kQuietModules + i % code->width) = 0;
  }
  return modules;
}

std::vector<std::string> qrCodeLines(const std::string& text) {
  const cv::Mat1b modules = qrCodeOf(text);
  std::vector<std::string> lines;
  for (int y = 0; y < modules.rows; y += 2) {
    std::string& line = lines.emplace_back();
    for (int x = 0; x < modules.cols; ++x) {
      const bool lower = y + 1 == modules.rows || modules(y + 1, x) != 0;
      if (modules(y, x) != 0)
        line += lower ? "█" : "▀";
      else
        line += lower ? "▄" : " ";
    }
  }
  return lines;
}

Message noHomeNetwork() {
  return message(
      "cannot_listen.no_network",
      "This computer is on no home network that a phone could reach. Join the phone's Wi-Fi, or switch "
      "on the phone's hotspot and join that. Then try again.");
}

Message notEncrypted() {
  return message("phone.not_encrypted", "The link is not encrypted, so use it on a network that you trust.");
}

std::vector<Message> connectionAdvice(int port) {
  return {
      message("phone.advice.same", "The phone must be on the same Wi-Fi as this computer, with no VPN."),
      message("phone.advice.firewall",
              "A firewall on this computer may block it. Allow Sleuth, or TCP port {0}, on private networks.",
              port),
      message("phone.advice.guest", "Guest, hotel and café Wi-Fi often keep their devices apart."),
      message("phone.advice.hotspot",
              "If so, switch on the phone's hotspot, join it from this computer, and start the link again.")};
}

}  // namespace sleuth::phone
