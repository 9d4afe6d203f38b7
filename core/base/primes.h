#pragma once

#include <cstdint>

namespace nimsum {

// By trial division.
bool is_prime(std::uint64_t number);

// By a sieve that each thread keeps, of a bit for each number. It suits counting up from 0.
std::uint64_t prime_after(std::uint64_t number);

}  // namespace nimsum
