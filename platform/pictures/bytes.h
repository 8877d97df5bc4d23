#pragma once

#include <bit>
#include <cstdint>
#include <string_view>

namespace sleuth {

// The unsigned number of up to 8 bytes at `offset`. Zero beyond the end of the data.
inline std::uint64_t numberAt(std::string_view bytes, std::uint64_t offset, size_t length,
                              std::endian order = std::endian::big) {
  if (offset > bytes.size() || length > bytes.size() - offset) return 0;
  std::uint64_t value = 0;
  for (size_t i = 0; i < length; ++i) {
    const size_t place = order == std::endian::big ? i : length - 1 - i;
    value = (value << 8U) | static_cast<std::uint8_t>(bytes[offset + place]);
  }
  return value;
}

inline const unsigned char* unsignedData(std::string_view bytes) {
  return reinterpret_cast<const unsigned char*>(bytes.data());
}

inline std::string_view viewOfBytes(const void* data, size_t size) {
  return {static_cast<const char*>(data), size};
}

}  // namespace sleuth
