// Summaries as JSON, written and read back.

#include "cli/grading/tally.h"
#include "cli/system/paths.h"
#include "core/base/format.h"
#include "io/base/error.h"
#include "io/base/json_text.h"
#include "io/base/number.h"
#include "io/base/place.h"
#include "io/formats/formats.h"
#include "io/formats/json/json_parser.h"
#include "io/formats/records/record_dialect.h"
#include "io/formats/sniffer.h"
#include "io/stream/unpack.h"

namespace nimsum {
namespace {

void append_figures(const Tally& tally, const Figures& figures, Passing passing, Bytes& out) {
  const bool empty = tally.games() == 0;
  if (figures.interval) {
    const std::array<double, 2> ends =
        empty ? std::array<double, 2>() : tally.accuracy_interval(passing);
    append(out, R"(,"accuracy_interval":)");
    append(out, empty ? "null" : str::format("[{},{}]", ends[0], ends[1]));
  }
  for (const std::uint64_t k : figures.pass_at) {
    append(out, k == *figures.pass_at.begin() ? R"(,"pass_at":{)" : ",");
    append(out, str::format(R"("{}":{})", k, empty ? "null" : str::format("{}", tally.pass_at(k))));
  }
  append(out, figures.pass_at.empty() ? R"(,"questions":[)" : R"(},"questions":[)");
  for (const auto& [samples, count] : tally.questions) {
    if (!view(out).ends_with('[')) append(out, ',');
    append(out, str::format(R"({{"samples":{},"passed":{},"count":{}}})", samples.count,
                            samples.passed, count));
  }
  append(out, ']');
}

void append_members(const Tally& tally, const Figures& figures, Passing passing, Bytes& out) {
  append(out, str::format(R"("games":{})", tally.games()));
  for (const auto& [grade, name] : kGradesByRank)
    append(out, str::format(R"(,"{}":{})", name, tally.count(grade)));
  append(out, str::format(R"(,"extra":{},"accuracy":)", tally.extra));
  const double accuracy = static_cast<double>(tally.passed(passing)) /
                          static_cast<double>(std::max<Pile>(tally.games(), 1));
  append(out, tally.games() == 0 ? "null" : str::format("{}", accuracy));
  if (figures.any()) append_figures(tally, figures, passing, out);
}

Pile count_in(Value object, std::string_view name) {
  const std::optional<Value> value = object.find_present(name);
  if (!value)
    throw BadRecord(str::format("this is no summary of `grade --json`: it has no {}", name));
  return number_or_throw(value->raw(), Spelling::json);
}

Tally tally_in(Value object) {
  Tally tally;
  const Pile games = count_in(object, "games");
  for (const auto& [grade, name] : kGradesByRank) tally.add(grade, count_in(object, name));
  tally.extra = count_in(object, "extra");
  if (const auto questions = object.find_present("questions"); questions && questions->is_list()) {
    questions->for_each_element([&tally](Value each) {
      const Samples samples{count_in(each, "samples"), count_in(each, "passed")};
      if (samples.passed > samples.count) throw BadRecord("more samples passed than there were");
      tally.questions[samples] += count_in(each, "count");
    });
  }
  if (tally.games() != games) throw BadRecord("the summary's grades do not add up to its games");
  return tally;
}

Summary summary_in(Value object) {
  Summary summary{tally_in(object), std::nullopt};
  Bytes scratch;
  summary.figures.interval = object.find("accuracy_interval").has_value();
  object.find("pass_at").value_or(Value()).for_each_member([&](Value k, Value /*estimate*/) {
    summary.figures.pass_at.insert(number_or_throw(k.text(scratch), Spelling::json));
  });
  const std::optional<Value> by = object.find_present("by");
  if (!by) return summary;
  Summary::Groups& groups = summary.by.emplace();
  by->for_each_member([&](Value label, Value group) {
    groups[std::string(label.text(scratch))] += tally_in(group);
  });
  return summary;
}

// Throws BadData.
Summary summaries_in(Input input) {
  const auto dialect = sniff(input, {.rules = std::make_shared<Rulebook>(RuleName{}, Engine{}),
                                     .shape = {.format = &format_named("json")}});
  if (!dialect->notes.empty())
    throw BadData("this is no summary of `grade --json`", dialect->notes[0].place);
  const auto cutter = dialect->records()->make_cutter(input, {});
  Summary total;
  JsonParser parser;
  PlaceFinder places;
  bool any = false;
  RecordBlock block;
  for (Place start = dialect->start; !block.last; start = places.at(block.bytes.size())) {
    cutter->cut(block);
    cutter->split(block);
    places.reset(view(block.bytes), start);
    for (std::size_t i = 0; i < block.records.size(); ++i) {
      try {
        Summary next = summary_in(parser.parse(block.record(i)));
        total.absorb(next);
        any = true;
      } catch (const BadRecord& error) {
        throw BadData(error.what(), places.at(block.records[i].start));
      }
    }
    if (!block.error.empty()) throw BadData(block.error, places.at(block.error_offset));
  }
  if (!any) throw BadData("it holds no summary");
  return total;
}

}  // namespace

std::string summary_as_json(const Summary& summary, Passing passing) {
  Bytes out;
  append(out, '{');
  append_members(summary.all, summary.figures, passing, out);
  if (summary.by) {
    append(out, R"(,"by":{)");
    for (const auto& [label, tally] : *summary.by) {
      if (!view(out).ends_with('{')) append(out, ',');
      append_json_string(out, label);
      append(out, ":{");
      append_members(tally, summary.figures, passing, out);
      append(out, '}');
    }
    append(out, '}');
  }
  append(out, "}\n");
  return std::string(view(out));
}

Summary read_summaries(const std::string& path, const Files& files) {
  try {
    return summaries_in(unpacked(files.open(path)));
  } catch (const BadData& error) {
    throw Error(str::format("{}:{}: {}", shown_path(path), error.place.value_or(Place{}).spelled(),
                            error.what()));
  } catch (const Error& error) {
    throw Error(str::format("{}: {}", shown_path(path), error.what()));
  }
}

}  // namespace nimsum
