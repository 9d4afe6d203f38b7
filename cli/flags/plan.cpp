#include "cli/flags/plan.h"

#include <unistd.h>

#include <algorithm>

#include "cli/flags/values.h"
#include "cli/paths.h"
#include "core/compose.h"
#include "io/chars.h"

namespace nimsum {
namespace {

Simd simd_named(std::string_view name) {
  std::string names;
  for (const Simd simd : available_simd()) {
    if (name_of(simd) == name) return simd;
    names.append(" ").append(name_of(simd));
  }
  throw Error(compose("{} is not among the kernel sets that this CPU runs:{}", quote(name), names));
}

FieldPaths plan_fields(const Flags& flags) {
  FieldPaths paths;
  try {
    for (const std::string& assignment : flags.all(Flag::field)) paths.assign(assignment);
  } catch (const Error& error) {
    throw Error(compose("--field: {}", error.what()));
  }
  return paths;
}

Template plan_line(const Flags& flags, Verdict verdict) {
  const auto parse = [](std::string_view text) { return Template(text); };
  return read_flag(flags, verdict == Verdict::win ? Flag::win : Flag::lose, parse)
      .value_or(Template(name_of(verdict)));
}

void plan_move_formats(const Flags& flags, Style& style) {
  if (flags.has(Flag::move_format)) style.move_formats.clear();
  try {
    for (const std::string& text : flags.all(Flag::move_format)) {
      style.move_formats.push_back(Template::for_moves(text));
    }
  } catch (const Error& error) {
    throw Error(compose("--move-format: {}", error.what()));
  }
}

// The format that --to or --json names, or else the ending of -o.
template <class Format>
Format plan_format(const Flags& flags,
                   std::initializer_list<std::pair<std::string_view, Format>> formats) {
  if (flags.has(Flag::json) && flags.get(Flag::to).value_or("jsonl") != "jsonl") {
    throw Error("--json means --to jsonl, and another --to is given");
  }
  if (const auto format = read_choice(flags, Flag::to, formats)) return *format;
  std::string ending =
      flags.has(Flag::json) ? "jsonl" : ending_of(flags.get(Flag::output).value_or(""));
  if (ending == "ndjson") ending = "jsonl";
  for (const auto& [name, format] : formats) {
    if (name == ending) return format;
  }
  const bool results = std::is_same_v<Format, ResultFormat>;
  for (const std::string_view other :
       {"npy", "npz", "piles", "json", "tsv", "xlsx", "parquet", "xz", "bz2", "zip"}) {
    if (ending != other || (results && ending == "tsv")) continue;
    throw Error(compose("-o: {} cannot be written as .{}; use another ending, or give --to",
                        results ? "results" : "games", ending));
  }
  return Format::text;
}

}  // namespace

Engine plan_engine(const Flags& flags, Console& console) {
  Engine engine;
  engine.simd = read_flag(flags, Flag::simd, simd_named).value_or(engine.simd);
  engine.table_limit = read_count(flags, Flag::table_limit, 1).value_or(engine.table_limit);
  engine.search_limit = read_count(flags, Flag::search_limit, 1).value_or(engine.search_limit);
  engine.on_table_progress = [&console](Pile done, Pile total) {
    console.progress(done, total, "heaps tabulated", done);
  };
  return engine;
}

std::shared_ptr<Rulebook> plan_rules(const Flags& flags, Engine engine) {
  const RuleName name{flags.get(Flag::game),
                      flags.has(Flag::misere) ? std::optional(true) : std::nullopt};
  return std::make_shared<Rulebook>(name, std::move(engine));
}

std::optional<Layout> plan_layout(const Flags& flags, Flag flag) {
  if (flags.get(flag) == "auto") return std::nullopt;
  return read_choice<Layout>(flags, flag,
                             {{"counted", Layout::counted},
                              {"eof", Layout::eof},
                              {"zero", Layout::zero},
                              {"lines", Layout::lines}});
}

std::optional<Record> plan_record(const Flags& flags, Flag flag) {
  return read_flag(flags, flag, [](std::string_view names) { return Record(names); });
}

Job plan_job(const Flags& flags, Console& console) {
  constexpr Pile kMostThreads = 1024;
  Job job;
  job.paths = flags.arguments.empty() ? std::vector<std::string>{"-"} : flags.arguments;
  job.threads = read_count(flags, Flag::threads, 1, kMostThreads);
  job.stats = flags.has(Flag::stats);

  ReadOptions& read = job.read;
  const Engine engine = plan_engine(flags, console);
  read.simd = engine.simd;
  read.rules = plan_rules(flags, engine);
  if (flags.get(Flag::from) != "auto") {
    read.format = read_choice<InputFormat>(flags, Flag::from,
                                           {{"text", InputFormat::text},
                                            {"json", InputFormat::json},
                                            {"jsonl", InputFormat::json},
                                            {"csv", InputFormat::csv},
                                            {"tsv", InputFormat::csv},
                                            {"piles", InputFormat::piles},
                                            {"npy", InputFormat::npy}});
  }
  read.layout = plan_layout(flags, Flag::layout);
  read.record = plan_record(flags, Flag::record);
  if (read.record)
    Record::of(*read.rules->usual(), read.layout.value_or(Layout::lines), read.record);
  read.fields = plan_fields(flags);
  const bool typing = job.paths == std::vector<std::string>{"-"} && ::isatty(STDIN_FILENO) != 0;
  read.line_buffered = flags.has(Flag::line_buffered) || typing;
  read.keep_going = flags.has(Flag::keep_going);
  read.block_size = read_count(flags, Flag::block_size, 1, kBlockSize).value_or(kBlockSize);
  return job;
}

Style plan_style(const Flags& flags, const Game& game, bool text) {
  Style style;
  style.show = read_flag(flags, Flag::show, parse_show).value_or(style.show);
  style.custom = text && (flags.has(Flag::win) || flags.has(Flag::lose));
  style.win =
      style.custom ? plan_line(flags, Verdict::win) : Template::columns(Verdict::win, style.show);
  style.lose =
      style.custom ? plan_line(flags, Verdict::lose) : Template::columns(Verdict::lose, style.show);
  plan_move_formats(flags, style);
  style.move_separator = unescaped(flags.get(Flag::move_separator).value_or(" "));
  style.index_base = static_cast<unsigned>(read_count(flags, Flag::index_base, 0, 1).value_or(1));
  style.check(game);
  return style;
}

ResultFormat plan_result_format(const Flags& flags) {
  return plan_format<ResultFormat>(flags, {{"text", ResultFormat::text},
                                           {"jsonl", ResultFormat::jsonl},
                                           {"json", ResultFormat::json},
                                           {"csv", ResultFormat::csv}});
}

GameFormat plan_game_format(const Flags& flags) {
  return plan_format<GameFormat>(flags, {{"text", GameFormat::text},
                                         {"jsonl", GameFormat::jsonl},
                                         {"csv", GameFormat::csv},
                                         {"piles", GameFormat::piles}});
}

}  // namespace nimsum
