#include "web/net/addresses.h"

#ifdef _WIN32
#include <winsock2.h>
// It needs the header above.
#include <iphlpapi.h>
#else
#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/in.h>
#endif

#include <algorithm>
#include <cctype>
#include <cstring>
#include <filesystem>
#include <initializer_list>
#include <string_view>

#include "platform/store/files.h"

namespace sleuth::phone {
namespace {

// Not from Qt Network, whose libraries would slow the start of every command.
std::array<std::uint8_t, 4> bytesOf(const sockaddr* address) {
  std::array<std::uint8_t, 4> bytes{};
  std::memcpy(bytes.data(), &reinterpret_cast<const sockaddr_in*>(address)->sin_addr, bytes.size());
  return bytes;
}

bool isNamed(const Interface& source, std::initializer_list<std::string_view> starts) {
  std::string name = source.name;
  std::ranges::transform(name, name.begin(), [](unsigned char letter) { return std::tolower(letter); });
  return std::ranges::any_of(starts, [&](std::string_view start) { return name.starts_with(start); });
}

bool isPrivate(const Interface& source) {
  const auto [first, second, third, fourth] = source.address;
  return first == 10 || (first == 172 && second >= 16 && second <= 31) || (first == 192 && second == 168);
}

bool isVirtual(const Interface& source) {
  return source.tunnel ||
         isNamed(source, {"docker",     "br-", "veth", "virbr",     "vmnet",   "vmware", "vbox",
                          "virtualbox", "lxc", "lxd",  "cni",       "podman",  "tun",    "tap",
                          "utun",       "wg",  "zt",   "tailscale", "openvpn", "ppp",    "wwan"});
}

int rankOf(const Interface& source) {
  if (isNamed(source, {"wl", "wi-fi", "wifi"})) return 0;
  return isNamed(source, {"en", "eth"}) ? 1 : 2;
}

}  // namespace

#ifdef _WIN32
std::vector<Interface> systemInterfaces() {
  constexpr ULONG kFlags = GAA_FLAG_SKIP_ANYCAST | GAA_FLAG_SKIP_MULTICAST | GAA_FLAG_SKIP_DNS_SERVER;
  ULONG bytes = 0;
  GetAdaptersAddresses(AF_INET, kFlags, nullptr, nullptr, &bytes);
  std::vector<IP_ADAPTER_ADDRESSES> buffer(bytes / sizeof(IP_ADAPTER_ADDRESSES) + 1);
  std::vector<Interface> found;
  if (GetAdaptersAddresses(AF_INET, kFlags, nullptr, buffer.data(), &bytes) != NO_ERROR) return found;
  for (const auto* adapter = buffer.data(); adapter != nullptr; adapter = adapter->Next) {
    const bool physical = adapter->IfType == IF_TYPE_ETHERNET_CSMACD || adapter->IfType == IF_TYPE_IEEE80211;
    for (const auto* each = adapter->FirstUnicastAddress; each != nullptr; each = each->Next) {
      found.push_back({utf8Of(std::filesystem::path(adapter->FriendlyName)),
                       bytesOf(each->Address.lpSockaddr), adapter->OperStatus == IfOperStatusUp, !physical});
    }
  }
  return found;
}
#else
std::vector<Interface> systemInterfaces() {
  std::vector<Interface> found;
  ifaddrs* first = nullptr;
  if (getifaddrs(&first) != 0) return found;
  for (const ifaddrs* each = first; each != nullptr; each = each->ifa_next) {
    if (each->ifa_addr == nullptr || each->ifa_addr->sa_family != AF_INET) continue;
    const unsigned flags = each->ifa_flags;
    found.push_back({each->ifa_name, bytesOf(each->ifa_addr),
                     (flags & IFF_UP) != 0 && (flags & IFF_RUNNING) != 0,
                     (flags & (IFF_POINTOPOINT | IFF_LOOPBACK)) != 0});
  }
  freeifaddrs(first);
  return found;
}
#endif

std::vector<Interface> homeInterfaces(std::vector<Interface> all) {
  std::erase_if(all, [](const Interface& each) { return !each.up || !isPrivate(each) || isVirtual(each); });
  std::ranges::stable_sort(all, {}, rankOf);
  return all;
}

std::string addressOf(const Interface& source) {
  std::string text;
  for (const std::uint8_t part : source.address) text += (text.empty() ? "" : ".") + std::to_string(part);
  return text;
}

}  // namespace sleuth::phone
