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
  for (const Field field : {piles, limit, set, game, id, answer, played}) {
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

void Extraction::add(std::string_view assignment, std::vector<Extraction>& all, FieldPaths& paths) {
  const std::size_t equals = assignment.find('=');
  if (equals == 0 || equals == std::string_view::npos)
    throw Error(str::format("{} is not PATH=REGEX", quote(assignment)));
  if (str::format(".{}.", assignment.substr(0, equals)).find(".*.") != std::string::npos)
    throw Error("a path here has no *; the path of the list itself searches all of its text");
  Extraction& added = all.emplace_back(Extraction{Regex(assignment.substr(equals + 1), true),
                                                  std::string(assignment.substr(0, equals))});
  if (added.regex.groups().empty())
    throw Error("the pattern needs a named group, as in (?P<piles>[0-9 ]+)");
  for (const auto& [name, number] : added.regex.groups()) {
    FieldPath source = field_of_group(name);
    check_filled_once(source, all);
    paths.replace(source.field);
    added.targets.push_back({number, std::move(source)});
  }
  paths.add({Field::text, added.path, true});
}

void Extraction::check_numbering(std::span<const Extraction> all) {
  std::vector<std::string> groups;
  for (const Extraction& extraction : all) {
    for (const Target& target : extraction.targets) groups.push_back(target.source.path);
  }
  if (const std::optional<std::string> missing = missing_pile(groups))
    throw Error(str::format("--extract: the groups of the piles skip {}", quote(*missing)));
}

const Fields& Extractor::extract(const Fields& record) {
  fields_ = record;
  found_.clear();
  ends_.clear();
  for (std::size_t i = 0; i < extractions_.size(); ++i) {
    const auto text = std::ranges::find_if(record.found, [i](const FieldValue& field) {
      return field.source->field == Field::text && field.source->index == i &&
             !field.value.is_null();
    });
    if (text == record.found.end()) {
      throw BadRecord(
          str::format("the record has no {}, which --extract names", quote(extractions_[i].path)));
    }
    const std::optional<std::string_view> said =
        text_of_messages(text->value, Speakers::all, scratch_);
    match(extractions_[i], said ? *said : text->value.text(scratch_));
  }
  std::size_t begin = 0;
  for (const auto& [source, end] : ends_) {
    fields_.found.push_back({source, {ValueKind::cell, view(found_).substr(begin, end - begin)}});
    begin = end;
  }
  std::ranges::stable_sort(fields_.found, {}, [](const FieldValue& field) {
    return std::pair(rank_of(field.source->field),
                     field.source->extracted ? field.source->index : 0);
  });
  return fields_;
}

// The first match fills each field but `played`, which takes them all, and may have none.
void Extractor::match(const Extraction& extraction, std::string_view text) {
  const auto is_played = [](const Extraction::Target& target) {
    return target.source.field == Field::played;
  };
  const bool repeats = std::ranges::any_of(extraction.targets, is_played);
  std::size_t matches = 0;
  Regex::Search search(extraction.regex, text);
  for (; (matches == 0 || repeats) && search.next(match_); ++matches) {
    for (const Extraction::Target& target : extraction.targets) {
      // A numbered pile that took no part is an empty cell, so that later ones keep their numbers.
      const bool counts = match_[target.group].data() != nullptr || target.source.one_of_several;
      if (counts && (matches == 0 || is_played(target))) add(target.source, match_[target.group]);
    }
  }
  if (search.past_limit()) {
    throw BadRecord(str::format("the pattern of --extract matches {} more than {} times",
                                quote(extraction.path), Regex::kMostMatches));
  }
  if (matches == 0 && !std::ranges::all_of(extraction.targets, is_played))
    throw BadRecord(
        str::format("the pattern of --extract does not match {}", quote(extraction.path)));
}

// Prose puts "and" before the last number of a list.
void Extractor::add(const FieldPath& source, std::string_view text) {
  constexpr std::string_view kAnd = " and ";
  const bool list = source.field == Field::piles || source.field == Field::set;
  if (const std::size_t at = list ? text.rfind(kAnd) : std::string_view::npos;
      at != std::string_view::npos) {
    append(found_, text.substr(0, at));
    const bool has_commas = text.find(',') < at && text[at - 1] != ',';
    append(found_, has_commas ? ", " : " ");
    text.remove_prefix(at + kAnd.size());
  }
  append(found_, trimmed(text));
  ends_.emplace_back(&source, found_.size());
}

}  // namespace nimsum
