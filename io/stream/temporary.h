// Temporary files, which are removed even if a signal such as SIGINT ends the program.
#pragma once

#include <atomic>
#include <csignal>
#include <string>

#include "io/stream/descriptor.h"

namespace nimsum {

// A new file that is removed on destruction, unless `move_to` has given it a permanent name.
class TemporaryFile {
 public:
  // Creates the file in $TMPDIR, or in /tmp by default.
  TemporaryFile();
  // Creates the file in `folder`. Error messages refer to it as `name`, the file that the user
  // asked for.
  TemporaryFile(const std::string& folder, std::string name);
  TemporaryFile(const TemporaryFile&) = delete;
  TemporaryFile& operator=(const TemporaryFile&) = delete;
  ~TemporaryFile();

  [[nodiscard]] int descriptor() const { return file_.get(); }
  [[nodiscard]] const std::string& path() const { return path_; }

  // Copies the mode of the file `other`, if it exists, and its owner and group where permitted.
  void copy_permissions_from(const std::string& other);

  // Flushes the file to disk, then atomically renames it to `target`.
  void move_to(const std::string& target);

 private:
  int create(const std::string& folder);

  std::string name_;
  std::string path_;
  std::atomic<const char*>* slot_ = nullptr;  // where the signal handler finds the path
  Descriptor file_;
};

// Removes all temporary files, for exits that skip destructors. Safe to call in a signal handler.
void remove_temporary_files();
// Removes all temporary files, then terminates the process with `signal`.
[[noreturn]] void exit_by_signal(int signal);

}  // namespace nimsum
