// Summaries as JSON, written and read back.

#include "cli/grading/tally.h"
#include "cli/paths.h"
#include "core/compose.h"
#include "io/chars.h"
#include "io/json/json_cutter.h"
#include "io/json/json_text.h"
#include "io/json/json_tree.h"
#include "io/stream/head.h"
#include "io/stream/unpack.h"
#include "io/text/number.h"

namespace nimsum {
namespace {

void put_members(const Tally& tally, Bytes& out) {
  put(out, compose(R"("games":{})", tally.games()));
  for (std::size_t grade = 0; grade < kGradeNames.size(); ++grade) {
    put(out, compose(R"(,"{}":{})", kGradeNames[grade], tally.grades[grade]));
  }
  put(out, compose(R"(,"extra":{},"accuracy":)", tally.extra));
  const double accuracy =
      static_cast<double>(tally.passed()) / static_cast<double>(std::max<Pile>(tally.games(), 1));
  put(out, tally.games() == 0 ? "null" : compose("{}", accuracy));
}

Tally tally_in(JsonValue object) {
  const auto count_of = [object](std::string_view name) {
    const std::optional<JsonValue> value = object.find(name);
    if (!value)
      throw BadRecord(compose("this is no summary of `grade --json`: it has no {}", name));
    return number_or_throw(value->raw(), Spelling::json);
  };
  Tally tally;
  const Pile games = count_of("games");
  for (std::size_t grade = 0; grade < kGradeNames.size(); ++grade) {
    tally.grades[grade] = count_of(kGradeNames[grade]);
  }
  tally.extra = count_of("extra");
  if (tally.games() != games) throw BadRecord("the summary's grades do not add up to its games");
  return tally;
}

Summary summary_in(JsonValue object) {
  Summary summary{tally_in(object), std::nullopt};
  const std::optional<JsonValue> by = object.find("by");
  if (!by) return summary;
  Summary::Groups& groups = summary.by.emplace();
  Bytes scratch;
  std::string label;
  by->for_each_child([&](JsonValue child) {
    if (child.kind() == JsonKind::key) {
      label = json_text(child.raw(), scratch);
    } else {
      groups[label] += tally_in(child);
    }
  });
  return summary;
}

// Throws BadData.
Summary summaries_in(Input input) {
  const auto cutter = make_json_cutter(input, kHeadSize);
  Summary total;
  JsonTree tree;
  PlaceFinder places;
  bool any = false;
  RecordBlock block;
  for (Place start; !block.last; start = places.at(block.bytes.size())) {
    cutter->cut(block);
    cutter->split(block);
    places.reset(view(block.bytes), start);
    for (std::size_t i = 0; i < block.records.size(); ++i) {
      try {
        Summary next = summary_in(tree.parse(block.record(i)));
        total.absorb(next);
        any = true;
      } catch (const BadRecord& error) {
        throw BadData(error.what(), places.at(block.records[i].start));
      }
    }
    if (!block.failure.empty()) throw BadData(block.failure, places.at(block.failure_offset));
  }
  if (!any) throw BadData("it holds no summary");
  return total;
}

}  // namespace

std::string summary_as_json(const Summary& summary) {
  Bytes out;
  put(out, '{');
  put_members(summary.all, out);
  if (summary.by) {
    put(out, R"(,"by":{)");
    for (const auto& [label, tally] : *summary.by) {
      if (!view(out).ends_with('{')) put(out, ',');
      put_json_string(out, label);
      put(out, ":{");
      put_members(tally, out);
      put(out, '}');
    }
    put(out, '}');
  }
  put(out, "}\n");
  return std::string(view(out));
}

Summary read_summaries(const std::string& path) {
  try {
    return summaries_in(unpacked(open_file(path)));
  } catch (const BadData& error) {
    throw Error(compose("{}:{}: {}", shown_path(path), error.place.value_or(Place{}).spelled(),
                        error.what()));
  } catch (const Error& error) {
    throw Error(compose("{}: {}", shown_path(path), error.what()));
  }
}

}  // namespace nimsum
