#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace re2 {
class RE2;
}

namespace nimsum {

// A user's pattern, in RE2's syntax. Thread-safe.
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

  bool matches_whole(std::string_view text, Match& match) const;

  // Each search may read to the end of the text, in the hope of a longer match. Only a limit on
  // their number keeps the time linear.
  static constexpr std::size_t kMostMatches = 1000;

  // Finds the matches in a text, from left to right.
  class Search {
   public:
    // Both outlive this.
    Search(const Regex& regex, std::string_view text) : regex_(regex), text_(text) {}

    // False after the last match, and at the first that is past the limit.
    bool next(Match& match);
    [[nodiscard]] bool past_limit() const { return matches_ > kMostMatches; }

   private:
    const Regex& regex_;
    std::string_view text_;
    std::size_t from_ = 0;
    std::size_t matches_ = 0;
  };

 private:
  bool find(std::string_view text, std::size_t from, bool whole, Match& match) const;

  std::shared_ptr<const re2::RE2> compiled_;
  std::vector<Group> groups_;
};

}  // namespace nimsum
