#include "io/answers/answer_index.h"

#include <algorithm>
#include <utility>

#include "core/base/format.h"
#include "io/answers/answer_file.h"
#include "io/base/ascii.h"
#include "io/base/error.h"
#include "io/base/hints.h"
#include "io/stream/sink.h"

namespace nimsum {
namespace {

std::uint64_t hash_of_id(std::string_view id) { return std::hash<std::string_view>()(id); }

// Returns the record's id, or an empty string if it has none or is malformed.
std::string_view id_in(std::string_view record, RecordParser& parser, Bytes& scratch) {
  try {
    parser.parse(record);
  } catch (const BadRecord&) {
    return {};
  }
  const FieldValue* id = parser.fields().find(Field::id);
  return id == nullptr ? "" : comparable_id(id->value.text(scratch));
}

}  // namespace

std::string_view comparable_id(std::string_view id) {
  const std::string_view whole = id.substr(0, id.ends_with(".0") ? id.size() - 2 : 0);
  return !whole.empty() && std::ranges::all_of(whole, is_digit) ? whole : id;
}

AnswerIndex::AnswerIndex(Input& input, const RecordDialect& dialect, const ReadOptions& options)
    : input_(input) {
  if (input.seekable_size() == 0) copy_.emplace();

  const auto cutter = dialect.make_cutter(input, options);
  const auto parser = dialect.make_parser(options.requested.fields, options.tuning.simd);
  for (RecordBlock block; !block.last;) {
    cutter->cut(block);
    cutter->split(block);
    throw_if_unreadable(input);
    if (!block.error.empty()) throw Error(block.error);
    if (copy_) {
      write_all(copy_->descriptor(), view(block.bytes), copy_->path());
      block.offset = std::exchange(copied_, copied_ + block.bytes.size());
    }
    add_block(block, *parser);
  }
  if (copy_) copy_input_.emplace(open_file(copy_->path()));
  if (entries_.empty() && left_over_ > 0)
    throw Error(str::format("no answer has an id; {}", hint::kAnswerIdElsewhere));

  std::sort(entries_.begin(), entries_.end(), [this](const Entry& a, const Entry& b) {
    if (a.hash != b.hash) return a.hash < b.hash;
    return std::pair(ids_[a.number], a.number) < std::pair(ids_[b.number], b.number);
  });
  taken_.resize(entries_.size());
}

void AnswerIndex::add_block(const RecordBlock& block, RecordParser& parser) {
  Bytes scratch;
  for (std::size_t i = 0; i < block.records.size(); ++i) {
    if (is_empty_row(block.record(i))) continue;
    ++left_over_;
    const std::string_view id = id_in(block.record(i), parser, scratch);
    if (id.empty() && first_without_id_ == 0) first_without_id_ = left_over_;
    if (id.empty()) continue;
    entries_.push_back({hash_of_id(id), block.offset + block.records[i].start,
                        block.records[i].count, static_cast<std::uint32_t>(ids_.size())});
    ids_.set(ids_.size(), id);
  }
}

std::optional<std::span<const AnswerIndex::Entry>> AnswerIndex::take(std::string_view id) {
  id = comparable_id(id);
  const auto key_of = [this](const Entry& entry) {
    return std::pair(entry.hash, ids_[entry.number]);
  };
  const std::pair key(hash_of_id(id), id);
  const Entry* first = std::ranges::lower_bound(entries_, key.first, {}, &Entry::hash);
  const auto is_before = [&](const Entry& entry) { return key_of(entry) < key; };
  const Entry* end = std::as_const(entries_).end();
  first = std::find_if_not(first, end, is_before);
  const std::span found(
      first, std::find_if(first, end, [&](const Entry& entry) { return key_of(entry) != key; }));
  if (found.empty() ? !unanswered_.emplace(id).second : taken_[found[0].number])
    return std::nullopt;
  if (!found.empty()) taken_[found[0].number] = true;
  left_over_ -= found.size();
  return found;
}

std::string AnswerIndex::first_left_over() const {
  if (first_without_id_ != 0)
    return str::format("answer {} is broken or has no id", first_without_id_);
  std::uint32_t first = UINT32_MAX;
  for (std::size_t i = 0; i < entries_.size(); ++i) {
    const std::uint32_t number = entries_[i].number;
    const bool repeats = i > 0 && ids_[entries_[i - 1].number] == ids_[number];
    if (!repeats && !taken_[number]) first = std::min(first, number);
  }
  return str::format("the first has {}", quote(ids_[first]));
}

std::string_view AnswerIndex::read(const Entry& entry, Bytes& out) const {
  (copy_input_ ? *copy_input_ : input_).read_at(entry.offset, entry.length, out);
  if (out.size() == entry.length) return view(out);
  input_.check();
  throw Error("the file could not be read again");
}

}  // namespace nimsum
