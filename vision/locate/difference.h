#pragma once

#include <cstdlib>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

#include "vision/locate/landmarks.h"

namespace sleuth {

// The sum of absolute differences. Matching spends most of its time here, and compilers leave the plain loop
// rolled up, at half the speed.
inline int differenceOf(const Descriptor& a, const Descriptor& b) {
#ifdef __SSE2__
  // NOLINTBEGIN(portability-simd-intrinsics)
  __m128i sums = _mm_setzero_si128();
  for (size_t i = 0; i < a.size(); i += sizeof(sums)) {
    const auto load = [i](const Descriptor& from) {
      return _mm_loadu_si128(reinterpret_cast<const __m128i*>(&from[i]));
    };
    sums = _mm_add_epi32(sums, _mm_sad_epu8(load(a), load(b)));
  }
  return _mm_cvtsi128_si32(_mm_add_epi32(sums, _mm_unpackhi_epi64(sums, sums)));
  // NOLINTEND(portability-simd-intrinsics)
#else
  int sum = 0;
  for (size_t i = 0; i < a.size(); ++i) sum += std::abs(a[i] - b[i]);
  return sum;
#endif
}

}  // namespace sleuth
