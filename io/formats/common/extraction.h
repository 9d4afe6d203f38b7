// Finds the fields of a game inside a text, such as a prompt, by the named groups of a regular
// expression.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "io/base/regex.h"
#include "io/formats/common/fields.h"

namespace nimsum {

// One regular expression, the record's field that holds the text to search, and the fields that the
// expression's groups fill.
struct Extraction {
  struct Target {
    std::size_t group;
    FieldPath source;
  };

  Regex regex;
  std::string path;
  std::string_view named_by;  // the option that supplied the expression, for messages
  std::vector<Target> targets;
  // The group `played`, which matches each move already made.
  std::optional<std::size_t> played_group;

  // Parses PATH=REGEX and appends the extraction to `all`. Updates `paths` so that the parser reads
  // the text at PATH, and no longer reads the fields that the groups now supply. Throws Error.
  static void add(std::string_view assignment, std::string_view named_by,
                  std::vector<Extraction>& all, FieldPaths& paths);
  // Throws Error if the groups pile1, pile2, ... of all patterns together have a gap.
  static void check_numbering(std::span<const Extraction> all);
  // Whether any of the patterns has the group `played`.
  static bool any_played(std::span<const Extraction> all);
};

// Applies extractions to records. Each thread needs its own.
class Extractor {
 public:
  // The extractions must outlive this object.
  explicit Extractor(std::span<const Extraction> extractions) : extractions_(extractions) {}

  // Returns the record's own fields together with the extracted ones. The result is valid until the
  // next call. Throws BadRecord.
  const Fields& extract(const Fields& record);

  // The matches of the group `played` in the last record, in order.
  [[nodiscard]] std::span<const Value> played() const { return played_; }

 private:
  void match(const Extraction& extraction, std::string_view text);
  void add(const FieldPath* source, std::string_view text);

  std::span<const Extraction> extractions_;
  Fields fields_;
  std::vector<Value> played_;
  Regex::Match match_;
  Bytes scratch_;
  Bytes found_;  // the texts that the groups matched, concatenated
  // For each text in `found_`: its field (null for the group `played`) and its end offset.
  std::vector<std::pair<const FieldPath*, std::size_t>> ends_;
};

}  // namespace nimsum
