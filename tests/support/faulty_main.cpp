// The program with a fault to order: `nimsum_faulty KIND N WORDS...` fails the Nth call of one
// kind. It exits with 77 if there was no Nth call.
//
//   read, write   fail, with an I/O error or a full disk
//   helper        fails a write of any thread but the first
//   late          holds a thread up for a while, as it checks its block's file
//   shrink        empties the file "shrinking" before a read
//   map           fails to map a file
//   memory        fails an allocation
//   short         every read and write moves at most N bytes, and every other is interrupted
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <cerrno>
#include <cstdlib>
#include <new>
#include <string_view>

#include "cli/program.h"

namespace {

std::string_view kind;
std::size_t nth = 0;
std::atomic<std::size_t> calls = 0;

bool strikes(std::string_view at) { return kind == at && ++calls == nth; }
bool interrupted() { return kind == "short" && ++calls % 2 == 0; }
std::size_t allowed(std::size_t size) { return kind == "short" ? std::min(size, nth) : size; }

ssize_t failure(int code) {
  errno = code;
  return -1;
}

}  // namespace

// The linker chooses these names.
// NOLINTBEGIN(readability-identifier-naming)
extern "C" {
ssize_t __real_read(int descriptor, void* bytes, std::size_t size);
ssize_t __real_write(int descriptor, const void* bytes, std::size_t size);
int __real_fstat(int descriptor, struct stat* status);
void* __real_realloc(void* memory, std::size_t size);
void* __real_mmap(void* at, std::size_t size, int access, int flags, int descriptor, off_t offset);

ssize_t __wrap_read(int descriptor, void* bytes, std::size_t size) {
  if (strikes("read")) return failure(EIO);
  if (strikes("shrink") && truncate("shrinking", 0) != 0) std::abort();
  return interrupted() ? failure(EINTR) : __real_read(descriptor, bytes, allowed(size));
}

ssize_t __wrap_write(int descriptor, const void* bytes, std::size_t size) {
  if (strikes("write") || (gettid() != getpid() && strikes("helper"))) return failure(ENOSPC);
  return interrupted() ? failure(EINTR) : __real_write(descriptor, bytes, allowed(size));
}

int __wrap_fstat(int descriptor, struct stat* status) {
  if (kind == "helper" && gettid() == getpid()) usleep(5000);
  if (strikes("late")) usleep(100000);
  return __real_fstat(descriptor, status);
}

void* __wrap_mmap(void* at, std::size_t size, int access, int flags, int descriptor, off_t offset) {
  if (descriptor < 0 || !strikes("map"))
    return __real_mmap(at, size, access, flags, descriptor, offset);
  errno = ENODEV;
  return MAP_FAILED;
}

void* __wrap_realloc(void* memory, std::size_t size) {
  return strikes("memory") ? nullptr : __real_realloc(memory, size);
}
}
// NOLINTEND(readability-identifier-naming)

#ifndef NIMSUM_SANITIZED  // the sanitizers bring their own
void* operator new(std::size_t size) {
  void* memory = strikes("memory") ? nullptr : std::malloc(size);
  if (memory == nullptr) throw std::bad_alloc();
  return memory;
}
void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t /*size*/) noexcept { std::free(memory); }
#endif

int main(int argc, char** argv) {
  const std::vector<std::string> words(argv + 3, argv + argc);
  nth = std::strtoul(argv[2], nullptr, 10);
  kind = argv[1];
  nimsum::Files files;
  const int code = nimsum::run_program(words, files);
  return kind != "short" && calls < nth ? 77 : code;
}
