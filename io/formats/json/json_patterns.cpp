#include "io/formats/json/json_patterns.h"

#include <algorithm>
#include <cassert>

namespace nimsum {
namespace {

constexpr std::size_t kMostPatterns = 256;
constexpr std::size_t kMostAlternatives = 8;
constexpr std::size_t kMostFixedText = std::size_t{1} << 20;

bool is_hole(const ValueNode& node) {
  return node.kind != ValueKind::object && node.kind != ValueKind::array &&
         node.kind != ValueKind::key;
}

std::uint32_t end_of(const ValueNode& node) { return node.offset + node.length; }

PatternStep::Then step_for(const ValueNode& hole) {
  return hole.kind == ValueKind::plain_list ? PatternStep::Then::plain_list
                                            : PatternStep::Then::scalar;
}

// Returns the offset just after the first `count` holes.
std::uint32_t offset_after_holes(std::span<const ValueNode> holes, std::size_t count) {
  return count == 0 ? 0 : end_of(holes[count - 1]);
}

}  // namespace

void JsonPatterns::learn(Value record, const Fields& fields) {
  constexpr std::size_t kRejectionsPerRestart = 4096;
  const ValueNode* root = record.node();
  assert(root->offset == 0);
  if (scans_.match == nullptr || root->span > kMostNodes || root->length > kMostFixedText) return;
  ValueNode* holes_end = std::copy_if(root, root + root->span, holes_.data(), is_hole);
  const std::span<const ValueNode> holes(holes_.data(), holes_end);
  const bool room = patterns_.size() < kMostPatterns && text_.size() < kMostFixedText;
  if (room && add_steps(record.raw(), holes)) return add_pattern(root, holes, fields);

  // The pattern could not be added. If that keeps happening, the file has probably changed to
  // records of another shape, so discard all patterns and start again.
  if (++rejected_ % kRejectionsPerRestart != 0) return;
  text_.clear();
  steps_.clear();
  patterns_.clear();
}

// Follows the existing steps as far as they match the record, and adds steps for the rest. Returns
// false if the pattern exists already, or a step has too many alternatives.
bool JsonPatterns::add_steps(std::string_view record, std::span<const ValueNode> holes) {
  std::uint32_t at = 0;
  for (std::size_t i = 0; i <= holes.size(); ++i) {
    const bool last = i == holes.size();
    const std::string_view text = record.substr(0, last ? record.size() : holes[i].offset)
                                      .substr(offset_after_holes(holes, i));
    const PatternStep::Then then = last ? PatternStep::Then::end : step_for(holes[i]);
    const auto is_same = [&](const PatternStep& step) {
      return step.then == then && view(text_).substr(step.text, step.length) == text;
    };
    const auto size = static_cast<std::uint32_t>(steps_.size());
    for (std::size_t tried = 1; at < size && !is_same(steps_[at]); ++tried) {
      if (tried == kMostAlternatives) return false;
      if (steps_[at].alternative == 0) steps_[at].alternative = size;
      at = steps_[at].alternative;
    }
    if (at == size) {
      steps_.push_back({static_cast<std::uint32_t>(text_.size()),
                        static_cast<std::uint32_t>(text.size()),
                        last ? static_cast<std::uint32_t>(patterns_.size()) : size + 1, 0, then});
      append(text_, text);
      if (last) return true;
    }
    at = steps_[at].next;
  }
  return false;
}

void JsonPatterns::add_pattern(const ValueNode* root, std::span<const ValueNode> holes,
                               const Fields& fields) {
  const auto edge_at = [holes](std::uint32_t offset) {
    const auto later = std::ranges::upper_bound(holes, offset, {}, end_of);
    const auto count = static_cast<std::uint32_t>(later - holes.begin());
    return Edge{count, offset - offset_after_holes(holes, count)};
  };
  static_cast<void>(text_.room(1));  // allocate, so that even an empty text is padded
  Pattern& pattern = patterns_.emplace_back();
  pattern.nodes.assign(root, root + root->span);
  pattern.fields.unread = fields.unread;
  pattern.fields.repeats_keys = true;
  for (const auto& [source, value] : fields.found) {
    assert(value.node() != nullptr);
    const auto first = static_cast<std::uint32_t>(value.node() - root);
    const bool hole = is_hole(root[first]);
    const ValueNode* node =
        hole ? &holes_[edge_at(root[first].offset).holes_before] : &pattern.nodes[first];
    pattern.fields.found.push_back({source, {value.raw().data() - node->offset, node}});
    for (std::uint32_t i = first; !hole && i < first + root[first].span; ++i) {
      pattern.inner.push_back({i, edge_at(root[i].offset), edge_at(end_of(root[i]))});
    }
  }
}

const Fields* JsonPatterns::match(std::string_view record) {
  if (steps_.empty()) return nullptr;
  const PatternStep* last = scans_.match(steps_.data(), text_.data(), record, holes_.data());
  if (last == nullptr) return nullptr;
  Pattern& pattern = patterns_[last->next];
  for (const auto& [index, begin, end] : pattern.inner) {
    ValueNode& node = pattern.nodes[index];
    if (is_hole(node)) {
      node = holes_[begin.holes_before];
    } else {
      node.offset = offset_after_holes(holes_, begin.holes_before) + begin.distance;
      node.length = offset_after_holes(holes_, end.holes_before) + end.distance - node.offset;
    }
  }
  for (FieldValue& field : pattern.fields.found) field.value.point_at(record.data());
  return &pattern.fields;
}

}  // namespace nimsum
