#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace re2 {
class RE2;
}

namespace nimsum {

// A user's pattern, in RE2's syntax. A search takes time linear in the text. Thread-safe.
class Regex {
 public:
  struct Group {
    std::string name;
    std::size_t number;
  };

  // The whole match and then each group, by number. A group that took no part has null data.
  using Match = std::vector<std::string_view>;

  // Throws Error.
  Regex(std::string_view pattern, bool case_sensitive);

  // Those that have a name.
  [[nodiscard]] const std::vector<Group>& groups() const { return groups_; }

  // Finds the first match from `from` on, and moves that past it.
  bool find(std::string_view text, std::size_t& from, Match& match) const;

 private:
  std::shared_ptr<const re2::RE2> compiled_;
  std::vector<Group> groups_;
};

}  // namespace nimsum
