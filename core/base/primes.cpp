#include "core/base/primes.h"

#include <vector>

namespace nimsum {
namespace {

std::vector<bool> sieve_of(std::size_t size) {
  std::vector<bool> prime(size, true);
  prime[0] = prime[1] = false;
  for (std::size_t factor = 2; factor * factor < size; ++factor) {
    for (std::size_t multiple = factor * factor; prime[factor] && multiple < size;
         multiple += factor)
      prime[multiple] = false;
  }
  return prime;
}

}  // namespace

bool is_prime(std::uint64_t number) {
  for (std::uint64_t factor = 2; factor <= number / factor; factor += factor == 2 ? 1 : 2) {
    if (number % factor == 0) return false;
  }
  return number >= 2;
}

std::uint64_t prime_after(std::uint64_t number) {
  thread_local std::vector<bool> prime;
  do {
    if (++number >= prime.size()) prime = sieve_of(2 * number + 64);
  } while (!prime[number]);
  return number;
}

}  // namespace nimsum
