#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

namespace sleuth::phone {

inline constexpr const char* kLoopback = "127.0.0.1";

// One IPv4 address of this computer.
struct Interface {
  std::string name;  // "wlan0", "en0", "Wi-Fi"
  std::array<std::uint8_t, 4> address{};
  bool up = true;
  bool tunnel = false;
};

std::vector<Interface> systemInterfaces();

// Those that a phone on the same network can reach, the likeliest first. Never loopback, a public address,
// a VPN, or the network of a container or a virtual machine.
std::vector<Interface> homeInterfaces(std::vector<Interface> all);

std::string addressOf(const Interface& source);  // "192.168.1.20"

}  // namespace sleuth::phone
