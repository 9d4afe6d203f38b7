#include "io/json/json_pattern.h"

#include <algorithm>
#include <cassert>

#include "io/json/json_scalar.h"

namespace nimsum {
namespace {

bool is_hole(const ValueNode& node) {
  return node.kind != ValueKind::object && node.kind != ValueKind::array &&
         node.kind != ValueKind::key;
}

// The top bit of the first byte that is a quote, a backslash, a control character or not ASCII.
// Later bytes may be marked in error.
std::uint64_t special_bytes(std::uint64_t word) {
  constexpr std::uint64_t kOnes = 0x0101010101010101;
  return (((word ^ kOnes * '"') - kOnes) | ((word ^ kOnes * '\\') - kOnes) | (word - kOnes * ' ') |
          word) &
         kOnes * 0x80;
}

// Long strings are faster in simdjson, and only it checks UTF-8.
JsonScalar leading_short_string(std::string_view text) {
  constexpr std::size_t kLongest = 256;
  const std::size_t size = std::min(text.size(), kLongest);
  bool escaped = false;
  for (std::size_t at = 1; at < size;) {
    const std::uint64_t special = special_bytes(load<std::uint64_t>(text.data() + at));
    if (special == 0) {
      at += 8;
      continue;
    }
    at += static_cast<std::size_t>(std::countr_zero(special)) / 8;
    if (at < size && text[at] == '"') return {at + 1, ValueKind::string, escaped};
    const std::size_t length =
        at < size && text[at] == '\\' ? json_escape_length(text.substr(at)) : 0;
    if (length == 0) break;
    escaped = true;
    at += length;
  }
  return {};
}

}  // namespace

void JsonPattern::learn(Value record, const Fields& fields) {
  constexpr std::size_t kMostNodes = 512;
  constexpr std::size_t kLongestText = std::size_t{1} << 20;
  const ValueNode* root = record.node();
  assert(root->offset == 0);
  nodes_.clear();
  if (root->span > kMostNodes || root->length > kLongestText) return;
  text_.clear();
  put(text_, record.raw());
  nodes_.assign(root, root + root->span);

  holes_.clear();
  std::uint32_t done = 0;
  for (std::uint32_t i = 0; i < nodes_.size(); ++i) {
    if (!is_hole(nodes_[i])) continue;
    holes_.push_back({i, {done, nodes_[i].offset - done}});
    done = end_of(holes_.back());
  }
  tail_ = {done, root->length - done};

  floating_.clear();
  fields_.found.clear();
  for (const auto& [source, value] : fields.found) {
    assert(value.node() != nullptr);
    const auto first = static_cast<std::uint32_t>(value.node() - root);
    fields_.found.push_back({source, {text_.data(), &nodes_[first]}});
    for (std::uint32_t i = first; i < first + nodes_[first].span; ++i) {
      const ValueNode& node = nodes_[i];
      if (!is_hole(node))
        floating_.push_back({i, edge_at(node.offset), edge_at(node.offset + node.length)});
    }
  }
}

std::uint32_t JsonPattern::end_of(const Hole& hole) const {
  return nodes_[hole.node].offset + nodes_[hole.node].length;
}

JsonPattern::Edge JsonPattern::edge_at(std::uint32_t offset) const {
  const auto later = std::ranges::partition_point(
      holes_, [&](const Hole& hole) { return end_of(hole) <= offset; });
  const auto holes = static_cast<std::size_t>(later - holes_.begin());
  return {holes, offset - offset_of({holes, 0})};
}

std::uint32_t JsonPattern::offset_of(Edge edge) const {
  return edge.distance + (edge.holes_before == 0 ? 0 : end_of(holes_[edge.holes_before - 1]));
}

bool JsonPattern::match(std::string_view record, PlainListScan scan_list) {
  if (nodes_.empty()) return false;
  std::string_view rest = record;
  const auto take_text = [&](Extent text) {
    if (rest.size() < text.count || !same_bytes(rest.data(), text_.data() + text.start, text.count))
      return false;
    rest.remove_prefix(text.count);
    return true;
  };
  for (const Hole& hole : holes_) {
    if (!take_text(hole.before)) return false;
    const JsonScalar value = rest.starts_with('"') ? leading_short_string(rest)
                             : rest.starts_with('[')
                                 ? JsonScalar{scan_list(rest), ValueKind::plain_list}
                                 : leading_json_word(rest);
    ValueNode& node = nodes_[hole.node];
    // A list in place of a scalar would be nested one deeper, perhaps past the limit. And a scalar
    // in place of the whole record would be no record.
    const bool keeps_kind = value.kind == ValueKind::plain_list || hole.node == 0;
    if (value.length == 0 || (keeps_kind && node.kind != value.kind)) return false;
    node.offset = static_cast<std::uint32_t>(rest.data() - record.data());
    node.length = static_cast<std::uint32_t>(value.length);
    node.kind = value.kind;
    node.escaped = value.escaped;
    rest.remove_prefix(value.length);
  }
  if (!take_text(tail_) || !rest.empty()) return false;
  point_fields_at(record);
  return true;
}

void JsonPattern::point_fields_at(std::string_view record) {
  for (const auto& [index, begin, end] : floating_) {
    nodes_[index].offset = offset_of(begin);
    nodes_[index].length = offset_of(end) - nodes_[index].offset;
  }
  for (FieldValue& field : fields_.found) field.value.point_at(record.data());
}

}  // namespace nimsum
