// Include this first in a kernel file. It has Highway compile the file once for each of our
// kernel sets, and gives NIMSUM_KERNEL to pick one of the copies.
#pragma once

#include "core/base/simd.h"

#if defined(__x86_64__)
// No kernel needs these instructions, and some CPUs and virtual machines with the sets lack them.
#define HWY_DISABLE_PCLMUL_AES
#define HWY_DISABLE_F16C
#define HWY_COMPILE_ALL_ATTAINABLE
#define HWY_DISABLED_TARGETS (~(HWY_SSE4 | HWY_AVX2 | HWY_AVX3 | HWY_EMU128 | HWY_SCALAR))
#define NIMSUM_KERNEL(simd, function)                   \
  ((simd) == ::nimsum::Simd::avx512 ? &N_AVX3::function \
   : (simd) == ::nimsum::Simd::avx2 ? &N_AVX2::function \
   : (simd) == ::nimsum::Simd::sse4 ? &N_SSE4::function \
                                    : nullptr)
#elif defined(__aarch64__)
// Every such CPU has NEON. Of Highway's kinds of it, the static one assumes no extension.
#define HWY_COMPILE_ONLY_STATIC
#define HWY_DISABLED_TARGETS (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128)
#define NIMSUM_KERNEL(simd, function) \
  ((simd) == ::nimsum::Simd::neon ? &HWY_STATIC_DISPATCH(function) : nullptr)
#else
#error "nimsum runs on x86-64 and 64-bit Arm"
#endif

// Highway also makes a pass for its portable fallback, where our plain code serves instead.
#define NIMSUM_VECTOR_PASS (HWY_TARGET != HWY_SCALAR && HWY_TARGET != HWY_EMU128)
