#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace re2 {
class RE2;
}

namespace nimsum {

// A user-supplied regular expression, in RE2 syntax. Thread-safe.
class Regex {
 public:
  struct Group {
    std::string name;
    std::size_t number;
  };

  // The whole match, then each group by number. A group that did not match has a null data().
  using Match = std::vector<std::string_view>;

  // Throws Error if the pattern is invalid.
  Regex(std::string_view pattern, bool case_sensitive);

  // Returns the named groups.
  [[nodiscard]] const std::vector<Group>& groups() const { return groups_; }

  bool matches_whole(std::string_view text, Match& match) const;

  // Finding one match may scan to the end of the text in search of a longer one, so the number of
  // matches is limited to keep the total time linear.
  static constexpr std::size_t kMostMatches = 1000;

  // Finds the matches in a text, from left to right.
  class Search {
   public:
    // `regex` and `text` must outlive the Search.
    Search(const Regex& regex, std::string_view text) : regex_(regex), text_(text) {}

    // Finds the next match. Returns false if there is none, or if it would exceed kMostMatches.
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
