#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace re2 {
class RE2;
}

namespace nimsum {

// A user's pattern, in RE2's syntax. Finding all matches takes time linear in the text.
// Thread-safe.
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

  // Finds the matches in a text, from left to right.
  class Search {
   public:
    // Both outlive this.
    Search(const Regex& regex, std::string_view text) : regex_(regex), text_(text) {}

    bool next(Match& match);

   private:
    // Of searches through all the rest of the text.
    class Allowance {
     public:
      bool covers(std::size_t bytes);

     private:
      std::size_t searches_ = 0;
      std::size_t bytes_ = 0;
    };

    bool find_nearby(Match& match);
    bool find_before(std::size_t end, Match& match) const;

    const Regex& regex_;
    std::string_view text_;
    std::size_t from_ = 0;
    Allowance anywhere_;
    Allowance past_gaps_;  // for where no match is near
  };

 private:
  bool find(std::string_view text, std::size_t from, std::size_t end, bool whole,
            Match& match) const;

  std::shared_ptr<const re2::RE2> compiled_;
  std::vector<Group> groups_;
};

}  // namespace nimsum
