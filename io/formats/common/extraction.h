// Fields that --extract finds inside a text, such as a prompt.
#pragma once

#include <string_view>
#include <vector>

#include "io/base/regex.h"
#include "io/formats/common/fields.h"

namespace nimsum {

struct Extraction {
  struct Target {
    std::size_t group;
    FieldPath source;
  };

  Regex regex;
  std::string path;
  std::vector<Target> targets;

  // PATH=REGEX. Makes `paths` look for the text, and no longer for the fields that it fills. Throws
  // Error.
  static void add(std::string_view assignment, std::vector<Extraction>& all, FieldPaths& paths);
  // Throws Error if the groups pile1, pile2, ... of all patterns together have a gap.
  static void check_numbering(std::span<const Extraction> all);
};

// One thread's way to add them to a record's own fields.
class Extractor {
 public:
  // They outlive this.
  explicit Extractor(std::span<const Extraction> extractions) : extractions_(extractions) {}

  // The result lasts until the next call. Throws BadRecord.
  const Fields& extract(const Fields& record);

 private:
  void match(const Extraction& extraction, std::string_view text);
  void add(const FieldPath& source, std::string_view text);

  std::span<const Extraction> extractions_;
  Fields fields_;
  Regex::Match match_;
  Bytes scratch_;
  Bytes found_;  // the texts of the groups, one after another
  std::vector<std::pair<const FieldPath*, std::size_t>> ends_;
};

}  // namespace nimsum
