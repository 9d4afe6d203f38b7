// Reads JSON summaries back and adds them up, for --merge.

#include "cli/grading/tally.h"
#include "cli/system/paths.h"
#include "core/base/format.h"
#include "io/base/error.h"
#include "io/base/location.h"
#include "io/base/number.h"
#include "io/formats/formats.h"
#include "io/formats/json/json_parser.h"
#include "io/formats/records/record_dialect.h"
#include "io/formats/sniffer.h"
#include "io/stream/decompress.h"

namespace nimsum {
namespace {

Value member_of_summary(Value object, std::string_view name) {
  const std::optional<Value> value = object.find_present(name);
  if (!value) {
    throw BadRecord(
        str::format("this is no summary of this version's `grade --json`: it has no {}", name));
  }
  return *value;
}

Pile count_in(Value object, std::string_view name) {
  return number_or_throw(member_of_summary(object, name).raw(), NumberSyntax::json);
}

Tally tally_in(Value object) {
  Tally tally;
  const Pile games = count_in(object, "games");
  for (const auto& [grade, name] : kGradesByRank) {
    const Pile count = count_in(object, name);
    const Pile lost = count_in(object, str::format("lost_grades.{}", rank_of(grade)));
    if (lost > count) throw BadRecord("the summary has more of a grade in lost_grades than in all");
    tally.add(Verdict::lose, grade, lost);
    tally.add(Verdict::win, grade, count - lost);
  }
  tally.extra = count_in(object, "extra");
  if (const auto questions = object.find_present("questions"); questions && questions->is_list()) {
    questions->for_each_element([&tally](Value each) {
      const Score samples{count_in(each, "samples"), count_in(each, "passed")};
      if (samples.passed > samples.count) throw BadRecord("more samples passed than there were");
      tally.questions[samples] += count_in(each, "count");
    });
  }
  if (tally.games() != games) throw BadRecord("the summary's grades do not add up to its games");
  return tally;
}

PassingGrades passing_in(Value object) {
  const Value names = member_of_summary(object, "pass");
  if (!names.is_list()) throw BadRecord("the summary's pass is no list of grades");
  PassingGrades passing;
  Bytes scratch;
  try {
    names.for_each_element([&](Value name) { passing.add_named(name.text(scratch)); });
  } catch (const Error& error) {
    throw BadRecord(error.what());
  }
  return passing;
}

Summary summary_in(Value object) {
  Summary summary{.passing = passing_in(object)};
  summary.all = tally_in(object);
  Bytes scratch;
  summary.statistics.interval = object.find("accuracy_interval").has_value();
  object.find("pass_at").value_or(Value()).for_each_member([&](Value k, Value /*estimate*/) {
    summary.statistics.pass_at.insert(number_or_throw(k.text(scratch), NumberSyntax::json));
  });
  const std::optional<Value> by = object.find_present("by");
  if (!by) return summary;
  Summary::Groups& groups = summary.by.emplace();
  by->for_each_member([&](Value label, Value group) {
    groups[std::string(label.text(scratch))].merge(tally_in(group));
  });
  return summary;
}

class SummaryMerger {
 public:
  explicit SummaryMerger(std::optional<PassingGrades> passing)
      : passing_(passing), passing_given_(passing.has_value()) {}

  // Throws BadData.
  void add_file(Input input) {
    const auto dialect =
        sniff(input, {.rules = std::make_shared<Rulebook>(RuleName{}, SolverOptions{}),
                      .shape = {.format = &format_named("json")}});
    if (!dialect->notes.empty())
      throw BadData("this is no summary of `grade --json`", dialect->notes[0].location);
    const auto cutter = dialect->records()->make_cutter(input, {});
    JsonParser parser;
    LocationFinder locations;
    bool any = false;
    RecordBlock block;
    for (Location start = dialect->start; !block.last; start = locations.at(block.bytes.size())) {
      cutter->cut(block);
      cutter->split(block);
      locations.reset(view(block.bytes), start);
      for (std::size_t i = 0; i < block.records.size(); ++i) {
        try {
          add(summary_in(parser.parse(block.record(i))));
          any = true;
        } catch (const BadRecord& error) {
          throw BadData(error.what(), locations.at(block.records[i].start));
        }
      }
      if (!block.error.empty()) throw BadData(block.error, locations.at(block.error_offset));
    }
    if (!any) throw BadData("it holds no summary");
  }

  Summary take_total() { return std::move(total_); }

 private:
  // A summary has a count for every grade, so its accuracy can be recomputed for any --pass. Its
  // per-question scores only say how many samples passed, so its statistics cannot.
  void add(Summary next) {
    total_.passing = *(passing_ = passing_.value_or(next.passing));
    const auto counts_otherwise = [&](const NamedGrade& each) {
      return next.passing.has(each.grade) != total_.passing.has(each.grade) &&
             next.all.count(each.grade) > 0;
    };
    if (next.statistics.any() && std::ranges::any_of(kGradesByRank, counts_otherwise)) {
      throw BadRecord(
          str::format("this summary's pass@k and error bars hold only for --pass {}; grade its "
                      "answers again under --pass {}",
                      next.passing.names(","), total_.passing.names(",")));
    }
    if (next.passing != total_.passing && !passing_given_) {
      throw BadRecord(
          str::format("this summary passes {}, and an earlier one {}; choose with --pass",
                      next.passing.names(","), total_.passing.names(",")));
    }
    total_.merge(next);
  }

  std::optional<PassingGrades> passing_;
  bool passing_given_;
  Summary total_;
};

}  // namespace

Summary merge_summaries(std::span<const std::string> paths, const Files& files,
                        std::optional<PassingGrades> passing) {
  SummaryMerger merger(passing);
  for (const std::string& path : paths) {
    try {
      merger.add_file(open_decompressed(files.open(path)));
    } catch (const BadData& error) {
      throw Error(str::format("{}:{}: {}", shown_path(path),
                              error.location.value_or(Location{}).to_string(), error.what()));
    } catch (const Error& error) {
      throw Error(str::format("{}: {}", shown_path(path), error.what()));
    }
  }
  return merger.take_total();
}

}  // namespace nimsum
