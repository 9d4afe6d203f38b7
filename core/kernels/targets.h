// Include this first in a kernel file. It has Highway compile the file once for each of our
// kernel sets, and gives NIMSUM_KERNEL to pick one of the copies.
#pragma once

#include "core/simd.h"

#define HWY_COMPILE_ALL_ATTAINABLE
#if defined(__x86_64__)
#define HWY_DISABLED_TARGETS (~(HWY_SSE4 | HWY_AVX2 | HWY_AVX3 | HWY_EMU128 | HWY_SCALAR))
#define NIMSUM_KERNEL(simd, function)                   \
  ((simd) == ::nimsum::Simd::avx512 ? &N_AVX3::function \
   : (simd) == ::nimsum::Simd::avx2 ? &N_AVX2::function \
   : (simd) == ::nimsum::Simd::sse4 ? &N_SSE4::function \
                                    : nullptr)
#elif defined(__aarch64__)
#define HWY_DISABLED_TARGETS (~(HWY_NEON | HWY_EMU128 | HWY_SCALAR))
#define NIMSUM_KERNEL(simd, function) ((simd) == ::nimsum::Simd::neon ? &N_NEON::function : nullptr)
#else
#error "nimsum runs on x86-64 and 64-bit Arm"
#endif

// Highway also makes a pass for its portable fallback, where our plain code serves instead.
#define NIMSUM_VECTOR_PASS (HWY_TARGET != HWY_SCALAR && HWY_TARGET != HWY_EMU128)
