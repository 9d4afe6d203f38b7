#include "io/base/thread.h"

#include <pthread.h>
#include <sched.h>

#include <memory>
#include <mutex>

namespace nimsum {

// In a virtual machine an idle core looks busy to Linux, which then leaves a new thread beside its
// parent for longer than most runs take. So the thread is moved once, and is free from then on.
std::jthread start_thread(const std::function<void()>& work) {
  cpu_set_t allowed;
  const int here = ::sched_getcpu();
  if (here < 0 || ::sched_getaffinity(0, sizeof allowed, &allowed) != 0) return std::jthread(work);

  const auto moving = std::make_shared<std::mutex>();
  const std::scoped_lock until_moved(*moving);
  std::jthread thread([work, moving, allowed] {
    { const std::scoped_lock wait(*moving); }
    ::sched_setaffinity(0, sizeof allowed, &allowed);
    work();
  });
  CPU_CLR(here, &allowed);
  ::pthread_setaffinity_np(thread.native_handle(), sizeof allowed, &allowed);
  return thread;
}

}  // namespace nimsum
