// Include this first in a kernel's source file. It configures Highway to compile the file once for
// each instruction set in Simd. NIMSUM_KERNEL(simd, function) then returns the matching copy of a
// function, or null for Simd::scalar.
#pragma once

#include "core/base/simd.h"

#if defined(__x86_64__)
// No kernel needs these extensions, and some CPUs and virtual machines lack them despite having
// SSE4 or AVX2.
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
// Every 64-bit Arm CPU has NEON. Highway's static target is the NEON variant that needs no optional
// extension.
#define HWY_COMPILE_ONLY_STATIC
#define HWY_DISABLED_TARGETS (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128)
#define NIMSUM_KERNEL(simd, function) \
  ((simd) == ::nimsum::Simd::neon ? &HWY_STATIC_DISPATCH(function) : nullptr)
#else
#error "nimsum runs on x86-64 and 64-bit Arm"
#endif

// False while Highway compiles its portable fallback target. Kernels are omitted there, because
// nimsum has its own scalar code.
#define NIMSUM_VECTOR_PASS (HWY_TARGET != HWY_SCALAR && HWY_TARGET != HWY_EMU128)
