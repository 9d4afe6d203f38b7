#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace nimsum {

// What a JSON or CSV record can hold. The label is the value that results are grouped by.
enum class Field : std::uint8_t { piles, id, game, misere, limit, set, answer, label };
inline constexpr std::array kFields{Field::piles, Field::id,  Field::game,   Field::misere,
                                    Field::limit, Field::set, Field::answer, Field::label};

std::string_view name_of(Field field);

// Where each field is read from: by default, under its own name.
class FieldPaths {
 public:
  FieldPaths();

  // NAME=PATH[,PATH...], or NAME= to ignore the field. Throws Error.
  void assign(std::string_view assignment);
  // If it is `expected`, its absence gets a note.
  void set_label(std::string path, bool expected);

  [[nodiscard]] const std::vector<std::string>& operator[](Field field) const {
    return paths_[static_cast<std::size_t>(field)];
  }
  [[nodiscard]] bool assigned(Field field) const {
    return assigned_[static_cast<std::size_t>(field)];
  }
  [[nodiscard]] bool any_assigned() const {
    return std::count(assigned_.begin(), assigned_.end() - 1, true) > 0;
  }
  // Whether any field is read from this column or top-level key.
  [[nodiscard]] bool reads(std::string_view name) const;

 private:
  std::array<std::vector<std::string>, kFields.size()> paths_;
  std::array<bool, kFields.size()> assigned_{};
};

}  // namespace nimsum
