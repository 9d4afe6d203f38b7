#include "cli/plan/plan.h"

#include <algorithm>

#include "cli/plan/values.h"
#include "cli/system/paths.h"
#include "core/base/format.h"
#include "io/base/ascii.h"
#include "io/base/error.h"
#include "io/script/script.h"

namespace nimsum {
namespace {

InputShape plan_shape(const Flags& flags, const Rulebook& rules) {
  const std::string_view from = read_choice(flags, Flag::from).value_or("auto");
  InputShape shape{.format = from == "auto" ? nullptr : &format_named(from),
                   .layout = plan_layout(flags, Flag::layout),
                   .record = plan_record(flags, Flag::record),
                   .record_is_explicit = flags.typed(Flag::record)};
  if (shape.record)
    Record::of(*rules.default_game(), shape.layout.value_or(Layout::lines), shape.record);
  // A script's own reader is used unless --from names a format.
  if (!flags.script || !flags.script->has_read || shape.format != nullptr) return shape;
  for (const Flag flag : {Flag::layout, Flag::record, Flag::field, Flag::extract}) {
    if (flags.typed(flag)) {
      throw Error(
          str::format("{}: {} reads the input itself; --from FORMAT reads it without the script",
                      name_of(flag), flags.script->source.name));
    }
  }
  shape.custom_reader = [script = flags.script, limit = rules.solver_options().search_limit](
                            Input& input, const ReadOptions& options) {
    return make_scripted_reader(*script, limit, input, options);
  };
  return shape;
}

Template plan_line(const Flags& flags, Verdict verdict) {
  const auto parse = [](std::string_view text) { return Template(text); };
  return read_flag(flags, verdict == Verdict::win ? Flag::win : Flag::lose, parse)
      .value_or(Template(name_of(verdict)));
}

// A --show on the command line overrides --win and --lose templates that come from a script or a
// preset, but not templates that are on the command line too.
bool show_outranks_templates(const Flags& flags) {
  return flags.typed(Flag::show) && (flags.has(Flag::win) || flags.has(Flag::lose)) &&
         !flags.typed(Flag::win) && !flags.typed(Flag::lose);
}

// Adds the columns that state the rule, and for training rows the position. Without them, a row
// would describe a different game when it is read back.
void add_context_columns(const Flags& flags, Shown& show) {
  const bool for_training = std::ranges::count(show, Needs::words, &Column::needs) > 0;
  if (!for_training && !keeps_rule_of_flags(flags)) return;
  for (const Column* needed :
       parse_show(for_training ? "game,misere,piles,limit,set" : "game,misere")) {
    if (std::ranges::count(show, needed) == 0) show.push_back(needed);
  }
}

void plan_move_formats(const Flags& flags, Style& style) {
  if (flags.has(Flag::move_format)) style.move_formats.clear();
  read_each(flags, Flag::move_format, [&style](std::string_view text) {
    style.move_formats.push_back(Template::for_moves(text));
  });
}

InputLimits plan_limits(const Flags& flags) {
  const auto lowered_by = [&flags](Flag flag, std::size_t limit) {
    return read_count(flags, flag, 1, limit).value_or(limit);
  };
  const InputLimits usual;
  return {lowered_by(Flag::most_piles, usual.piles),
          lowered_by(Flag::record_mebibytes, usual.record_mebibytes)};
}

}  // namespace

std::optional<Layout> plan_layout(const Flags& flags, Flag flag) {
  if (flags.get(flag) == "auto") return std::nullopt;
  const std::optional<std::string_view> name = read_choice(flags, flag);
  if (!name) return std::nullopt;
  return name == "counted" ? Layout::counted
         : name == "eof"   ? Layout::eof
         : name == "zero"  ? Layout::zero
                           : Layout::lines;
}

std::optional<Record> plan_record(const Flags& flags, Flag flag) {
  return read_flag(flags, flag, [](std::string_view names) { return Record(names); });
}

std::vector<std::string> plan_inputs(const Flags& flags) {
  return flags.arguments.empty() ? std::vector<std::string>{"-"} : flags.arguments;
}

RequestedFields plan_requested_fields(const Flags& flags) {
  RequestedFields requested{.endings = !show_outranks_templates(flags)};
  read_each(flags, Flag::field, [&requested](std::string_view text) {
    requested.fields.assign(text, name_of(Flag::field));
  });
  read_each(flags, Flag::extract, [&requested](std::string_view text) {
    Extraction::add(text, name_of(Flag::extract), requested.extractions, requested.fields);
  });
  Extraction::check_numbering(requested.extractions);
  for (const std::string& name : read_names(flags, Flag::keep))
    requested.fields.add(
        {Field::extra_json, name == "all" ? "" : name, name == "all" ? "" : name_of(Flag::keep)});
  return requested;
}

Job plan_job(const Flags& flags, Files& files, JobRequest request) {
  InputShape shape = request.shape ? *request.shape : plan_shape(flags, *request.rules);
  const Game& game = *request.rules->default_game();
  const bool scripted = game.capabilities().scripted;
  // A scripted rule is not thread-safe. A formula normally avoids calling the rule, but the decoder
  // still calls it to replay moves that --extract finds.
  const bool replays_takes = Extraction::any_played(request.requested.extractions);
  const bool one_thread = scripted && (!game.capabilities().by_formula || replays_takes);
  const bool typing = request.paths.size() == 1 && is_terminal_input(request.paths[0]);
  return {.files = files,
          .paths = std::move(request.paths),
          .read = {.rules = request.rules,
                   .shape = std::move(shape),
                   .requested = std::move(request.requested),
                   .errors = {.keep_going = flags.has(Flag::keep_going),
                              .strict = flags.has(Flag::strict)},
                   .tuning = {.simd = request.rules->solver_options().simd,
                              .line_buffered = flags.has(Flag::line_buffered) || typing,
                              .block_size = read_count(flags, Flag::block_size, 1, kBlockSize)
                                                .value_or(kBlockSize)},
                   .limits = plan_limits(flags)},
          .one_thread = one_thread,
          .stats = flags.has(Flag::stats) && !request.auxiliary,
          .independent_inputs = request.independent_inputs && !scripted};
}

Style plan_style(const Flags& flags, const Game& game, bool text) {
  Style style;
  style.show = read_flag(flags, Flag::show, parse_show).value_or(style.show);
  if (!text) add_context_columns(flags, style.show);
  style.custom =
      text && (flags.has(Flag::win) || flags.has(Flag::lose)) && !show_outranks_templates(flags);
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

bool keeps_rule_of_flags(const Flags& flags) {
  return std::ranges::count(read_names(flags, Flag::keep), "all") > 0 &&
         (flags.has(Flag::game) || flags.has(Flag::misere) ||
          (flags.script && flags.script->has_game()));
}

std::vector<std::string> with_kept_names(const Flags& flags,
                                         std::span<const std::string_view> columns) {
  std::vector<std::string> names(columns.begin(), columns.end());
  for (const std::string& kept : read_names(flags, Flag::keep)) {
    const auto same = [&kept](std::string_view name) { return equal_ignoring_case(kept, name); };
    if (kept != "all" && std::ranges::none_of(names, same)) names.push_back(kept);
  }
  return names;
}

void note_kept_clashes(const Flags& flags, const FieldPaths& fields,
                       std::span<const std::string_view> results, Console& console) {
  for (const std::string& name : read_names(flags, Flag::keep)) {
    if (std::ranges::count(results, lowered(name)) > 0)
      console.note(str::format("--keep: {} is also the name of a result, which takes its place",
                               quote(name)));
  }
  if (keeps_rule_of_flags(flags) && fields.assigned(Field::game))
    console.note("--keep: the rule of the flags takes the place of any field named 'game'");
}

}  // namespace nimsum
