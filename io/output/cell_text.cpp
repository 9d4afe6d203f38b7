#include "io/output/cell_text.h"

#include "io/base/digits.h"
#include "io/base/escape.h"
#include "io/base/json_text.h"
#include "io/batch/rulebook.h"

namespace nimsum {
namespace {

template <class T>
void append_list(Bytes& out, std::span<const T> numbers) {
  if (numbers.empty()) append(out, kNoValue);
  append_numbers(out, numbers, ' ');
}

void append_json_text(Bytes& out, JsonText text) {
  thread_local Bytes scratch;
  append_escaped(out, json_text(text.json, scratch));
}

}  // namespace

[[gnu::flatten]] void append_text_cell(Bytes& out, const Cell& cell) {
  std::visit(Overloaded{
                 [&](std::monostate) { append(out, kNoValue); },
                 [&](Verdict verdict) { append(out, name_of(verdict)); },
                 [&](Uint128 number) { append_number(out, number); },
                 [&](std::string_view text) { append_escaped(out, text); },
                 [&](JsonText text) { append_json_text(out, text); },
                 [&](const Numbers& list) {
                   std::visit([&](auto typed) { append_list(out, typed); }, list);
                 },
                 [&](std::span<const Uint128> list) { append_list(out, list); },
                 [&](Pieces left) { append_pieces(out, *left.part, '+'); },
                 [&](const Game* game) { append(out, full_name(*game)); },
                 [](Move) { assert(false); },
                 [](const MoveList*) { assert(false); },
             },
             cell);
}

void append_pieces(Bytes& out, const Part& part, char separator) {
  append_number(out, part.left);
  if (part.split == 0) return;
  for (const Pile piece : part.middle_pieces()) {
    append(out, separator);
    append_number(out, piece);
  }
  append(out, separator);
  append_number(out, part.split);
}

}  // namespace nimsum
