// Files that are gone again unless they are kept, however the program ends.
#pragma once

#include <atomic>
#include <csignal>
#include <string>

#include "io/stream/descriptor.h"

namespace nimsum {

class TemporaryFile {
 public:
  // In the folder that TMPDIR names.
  TemporaryFile();
  // Errors say `name`, the file that the user asked for.
  TemporaryFile(const std::string& folder, std::string name);
  TemporaryFile(const TemporaryFile&) = delete;
  TemporaryFile& operator=(const TemporaryFile&) = delete;
  ~TemporaryFile();

  [[nodiscard]] int descriptor() const { return file_.get(); }
  [[nodiscard]] const std::string& path() const { return path_; }

  // Gives the file the mode of `other`, if that exists, and its owner as far as the system allows.
  void take_access_of(const std::string& other);

  // Puts the file in place of `target` in one step, once its bytes are safe on the disk.
  void move_to(const std::string& target);

 private:
  int create(const std::string& folder);

  std::string name_;
  std::string path_;
  std::atomic<const char*>* slot_ = nullptr;  // where the signal handler finds the path
  Descriptor file_;
};

// For an end that runs no destructors. Safe in a signal handler.
void remove_temporary_files();
// Removes every temporary file, then dies of the signal.
[[noreturn]] void end_as_by_signal(int signal);

}  // namespace nimsum
