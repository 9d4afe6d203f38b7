#pragma once

#include <cstdint>

namespace nimsum {

// Tests primality by trial division.
bool is_prime(std::uint64_t number);

// Returns the smallest prime above `number`. Uses a thread-local sieve with one bit per integer, so
// it suits enumerating primes from 0, but not huge numbers.
std::uint64_t prime_after(std::uint64_t number);

}  // namespace nimsum
