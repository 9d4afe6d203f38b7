#pragma once

namespace nimsum {

// Puts the next 2 MiB that this thread allocates into a huge page, where the system has them. The
// head of a large input would otherwise take 500 page faults before a second thread can start. Only
// the first call does anything.
void use_huge_page();

}  // namespace nimsum
