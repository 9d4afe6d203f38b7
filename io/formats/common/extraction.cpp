#include "io/formats/common/extraction.h"

#include <algorithm>

#include "core/base/format.h"
#include "io/base/error.h"
#include "io/base/number.h"
#include "io/base/unicode.h"
#include "io/formats/common/messages.h"
#include "io/formats/common/numbered_piles.h"

namespace nimsum {
namespace {

FieldPath field_of_group(const std::string& name) {
  using enum Field;
  FieldPath source{.field = piles, .path = name, .extracted = true};
  const std::optional<Pile> number =
      name.starts_with("pile") ? read_digits(std::string_view(name).substr(4)) : std::nullopt;
  if (number) {
    source.one_of_several = true;
    source.index = *number;
    return source;
  }
  for (const Field field : {piles, limit, set, game, id, answer}) {
    source.field = field;
    if (name == name_of(field)) return source;
  }
  throw Error(
      str::format("the group {} is not among piles, pile1, pile2, ..., limit, set, game, id, "
                  "answer and played",
                  quote(name)));
}

void check_filled_once(const FieldPath& source, const std::vector<Extraction>& earlier) {
  for (const Extraction& extraction : earlier) {
    for (const auto& [group, other] : extraction.targets) {
      const bool apart =
          source.one_of_several && other.one_of_several && source.index != other.index;
      if (source.field == other.field && !apart)
        throw Error(str::format("the groups {} and {} fill the same field", quote(other.path),
                                quote(source.path)));
    }
  }
}

}  // namespace

void Extraction::add(std::string_view assignment, std::string_view named_by,
                     std::vector<Extraction>& all, FieldPaths& paths) {
  const std::size_t equals = assignment.find('=');
  if (equals == 0 || equals == std::string_view::npos)
    throw Error(str::format("{} is not PATH=REGEX", quote(assignment)));
  if (str::format(".{}.", assignment.substr(0, equals)).find(".*.") != std::string::npos)
    throw Error("a path here has no *; the path of the list itself searches all of its text");
  Extraction& added =
      all.emplace_back(Extraction{Regex(assignment.substr(equals + 1), true),
                                  std::string(assignment.substr(0, equals)), named_by});
  if (added.regex.groups().empty())
    throw Error("the pattern needs a named group, as in (?P<piles>[0-9 ]+)");
  for (const auto& [name, number] : added.regex.groups()) {
    if (name == "played") {
      if (any_played(all)) throw Error("the groups 'played' and 'played' fill the same field");
      added.played_group = number;
      continue;
    }
    FieldPath source = field_of_group(name);
    check_filled_once(source, all);
    paths.replace(source.field);
    added.targets.push_back({number, std::move(source)});
  }
  paths.add({Field::extra, added.path, named_by});
}

void Extraction::check_numbering(std::span<const Extraction> all) {
  std::vector<std::string> groups;
  for (const Extraction& extraction : all) {
    for (const Target& target : extraction.targets) groups.push_back(target.source.path);
  }
  if (const std::optional<std::string> missing = missing_pile(groups))
    throw Error(
        str::format("{}: the groups of the piles skip {}", all[0].named_by, quote(*missing)));
}

bool Extraction::any_played(std::span<const Extraction> all) {
  return std::ranges::any_of(all,
                             [](const Extraction& each) { return each.played_group.has_value(); });
}

const Fields& Extractor::extract(const Fields& record) {
  fields_ = record;
  found_.clear();
  ends_.clear();
  played_.clear();
  for (std::size_t i = 0; i < extractions_.size(); ++i) {
    const auto text = std::ranges::find_if(record.found, [i](const FieldValue& field) {
      return field.source->field == Field::extra && field.source->index == i &&
             !field.value.is_null();
    });
    if (text == record.found.end()) {
      throw BadRecord(str::format("the record has no {}, which {} names",
                                  quote(extractions_[i].path), extractions_[i].named_by));
    }
    const std::optional<std::string_view> said =
        text_of_messages(text->value, Speakers::all, scratch_);
    match(extractions_[i], said ? *said : text->value.text(scratch_));
  }
  std::size_t begin = 0;
  for (const auto& [source, end] : ends_) {
    const Value value{ValueKind::cell, view(found_).substr(begin, end - begin)};
    if (source == nullptr) {
      played_.push_back(value);
    } else {
      fields_.found.push_back({source, value});
    }
    begin = end;
  }
  std::ranges::stable_sort(fields_.found, {}, [](const FieldValue& field) {
    return std::pair(field_index(field.source->field),
                     field.source->extracted ? field.source->index : 0);
  });
  return fields_;
}

// Only the first match fills the fields. The group `played` collects every match, and may have
// none.
void Extractor::match(const Extraction& extraction, std::string_view text) {
  const std::optional<std::size_t> played = extraction.played_group;
  std::size_t matches = 0;
  Regex::Search search(extraction.regex, text);
  for (; (matches == 0 || played) && search.next(match_); ++matches) {
    if (played && match_[*played].data() != nullptr) add(nullptr, match_[*played]);
    if (matches > 0) continue;
    for (const auto& [group, source] : extraction.targets) {
      // A numbered pile that did not match is an empty cell, so that later ones keep their numbers.
      if (match_[group].data() != nullptr || source.one_of_several) add(&source, match_[group]);
    }
  }
  if (search.past_limit()) {
    throw BadRecord(str::format("the pattern of {} matches {} more than {} times",
                                extraction.named_by, quote(extraction.path), Regex::kMostMatches));
  }
  if (matches == 0 && !extraction.targets.empty()) {
    throw BadRecord(str::format("the pattern of {} does not match {}", extraction.named_by,
                                quote(extraction.path)));
  }
}

// Stores the text that a group matched. In a list, the last "and" becomes a separator, so that
// "3, 4 and 5" is stored as "3, 4, 5".
void Extractor::add(const FieldPath* source, std::string_view text) {
  constexpr std::string_view kAnd = " and ";
  const bool list =
      source != nullptr && (source->field == Field::piles || source->field == Field::set);
  if (const std::size_t at = list ? text.rfind(kAnd) : std::string_view::npos;
      at != std::string_view::npos) {
    append(found_, text.substr(0, at));
    const bool has_commas = text.find(',') < at && text[at - 1] != ',';
    append(found_, has_commas ? ", " : " ");
    text.remove_prefix(at + kAnd.size());
  }
  append(found_, trimmed(text));
  ends_.emplace_back(source, found_.size());
}

}  // namespace nimsum
