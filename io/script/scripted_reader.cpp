// The reader that a script defines in `nimsum.read`. That function runs as a coroutine, which
// yields after each batch of games.
#include "core/base/format.h"
#include "io/base/error.h"
#include "io/base/number.h"
#include "io/script/sandbox.h"
#include "io/script/shared_variables.h"
#include "io/script/word_stream.h"

namespace nimsum {
namespace {

constexpr auto kGameMembers =
    std::to_array<std::string_view>({"piles", "game", "set", "limit", "ending"});

class ScriptedReading {
 public:
  ScriptedReading(const ScriptSource& source, std::uint64_t step_limit, Input& input,
                  const ReadOptions& options)
      : sandbox_(source, step_limit), words_(input), options_(options) {
    sandbox_.run([this, &source](lua_State* state) {
      shared_ = SharedVariables(sandbox_, state, source.text);
      lua_pushglobaltable(state);
      sandbox_.define("number", [this](lua_State* caller) { return push_number(caller); });
      sandbox_.define("numbers", [this](lua_State* caller) { return push_numbers(caller); });
      sandbox_.define("word", [this](lua_State* caller) { return push_word(caller); });
      sandbox_.define("more", [this](lua_State* caller) {
        return lua_pushboolean(caller, words_.more() ? 1 : 0), 1;
      });
      sandbox_.define("game", [this](lua_State* caller) { return add_game(caller); });
      coroutine_ = lua_newthread(state);
      lua_rawsetp(state, LUA_REGISTRYINDEX, this);
      sandbox_.push_member("read");
      lua_xmove(state, coroutine_, 1);
    });
  }

  // Runs the script until it has produced a batch of games, and stores the location of each in
  // `locations`. Returns false if this is the last batch.
  bool read(Batch& batch, std::vector<Location>& locations) {
    batch_.clear();
    locations_.clear();
    numbers_ = 0;
    const bool more = resume();
    std::swap(batch, batch_);
    std::swap(locations, locations_);
    return more;
  }

 private:
  // Thrown to stop the script when the input is empty, which is not an error in any format.
  struct EmptyInput : std::exception {};

  bool resume() {
    bool more = false;
    try {
      sandbox_.run([this, &more](lua_State* /*state*/) { more = sandbox_.resume(coroutine_); });
      if (!more && words_.more()) {
        const std::string_view word = words_.word();
        throw BadData(str::format("{} follows the last game that the script reads", quote(word)),
                      words_.location());
      }
      return more;
    } catch (const EmptyInput&) {
      return false;
    } catch (const BadData& error) {
      batch_.add_error({error.what()}, error.location.value_or(words_.location()));
    } catch (const std::runtime_error& error) {
      batch_.add_error({error.what()}, words_.location());
    }
    return false;
  }

  // Reading input counts as progress, so it resets the script's step and time budgets.
  void before_word() {
    if (!words_.more() && !words_.any_word_read()) throw EmptyInput();
    if (!game_start_) game_start_ = words_.location();
    sandbox_.reset_budgets();
  }

  int push_number(lua_State* state) {
    before_word();
    const WordStream::Number number = words_.number();
    if (number.abbreviated) batch_.note_record(kAbbreviatedNote, options_.errors.strict);
    lua_pushinteger(state, number.value);
    return 1;
  }

  int push_numbers(lua_State* state) {
    constexpr Pile kMostReserved = 1 << 16;  // a bogus count must not cause a huge allocation
    const std::optional<Pile> count = pile_at(state, 1);
    if (!count) refuse(state, str::format("numbers(n) needs a count, not {}", described(state, 1)));
    lua_createtable(state, static_cast<int>(std::min(*count, kMostReserved)), 0);
    for (Pile i = 1; i <= *count; ++i) {
      push_number(state);
      lua_rawseti(state, -2, static_cast<lua_Integer>(i));
    }
    return 1;
  }

  int push_word(lua_State* state) {
    before_word();
    const std::string_view word = words_.word();
    lua_pushlstring(state, word.data(), word.size());
    return 1;
  }

  [[noreturn]] void refuse(lua_State* state, std::string_view cause) const {
    throw BadData(str::format("{}: {}", current_line(state), cause),
                  game_start_.value_or(words_.location()));
  }

  Pile pile_on_top(lua_State* state, std::string_view what) const {
    const std::optional<Pile> size = pile_at(state, -1);
    if (!size)
      refuse(state, str::format("{} must be a whole number from 0 up, not {}", what,
                                described(state, -1)));
    return *size;
  }

  // Appends the list, or single number, on top of the stack to `out`. Returns the number of string
  // keys in the table.
  std::size_t read_list(lua_State* state, std::string_view what, std::vector<Pile>& out) const {
    if (!lua_istable(state, -1)) return out.push_back(pile_on_top(state, what)), 0;
    if (has_metatable(state, -1))
      refuse(state, str::format("game was given {}", kListWithMetatable));
    lua_Integer count = 0;
    std::size_t names = 0;
    for (lua_pushnil(state); lua_next(state, -2) != 0; lua_pop(state, 1)) {
      if (lua_type(state, -2) == LUA_TSTRING) {
        ++names;
      } else {
        ++count;
      }
    }
    for (lua_Integer i = 1; i <= count; ++i, lua_pop(state, 1)) {
      lua_rawgeti(state, -1, i);
      out.push_back(pile_on_top(state, what));
    }
    return names;
  }

  // The named arguments of the script's call to `game`. The strings belong to Lua, and are valid
  // only during that call.
  struct GameArguments {
    std::optional<std::string_view> spec;
    std::optional<std::string_view> ending;
    std::optional<Pile> limit;
    bool has_set = false;
  };

  void read_member(lua_State* state, std::string_view name, GameArguments& arguments) {
    if (name == "piles") {
      read_list(state, "a pile", piles_);
    } else if (name == "set") {
      read_list(state, "a member of a set", set_);
      arguments.has_set = true;
    } else if (name == "limit") {
      arguments.limit = pile_on_top(state, "a limit");
    } else if (lua_type(state, -1) != LUA_TSTRING) {
      refuse(state, str::format("{} must be a string, not {}", name, described(state, -1)));
    } else {
      (name == "game" ? arguments.spec : arguments.ending) = text_at(state, -1);
    }
  }

  GameArguments read_arguments(lua_State* state) {
    if (lua_gettop(state) != 1)
      refuse(state, "game takes one table, as in game{3, 4} or game{piles = p}");
    piles_.clear();
    set_.clear();
    std::size_t names = read_list(state, "a pile", piles_);
    GameArguments arguments;
    const std::size_t listed = piles_.size();
    for (const std::string_view name : kGameMembers) {
      if (names == 0 || lua_getfield(state, 1, name.data()) == LUA_TNIL) continue;
      read_member(state, name, arguments);
      --names;
    }
    if (names > 0) {
      refuse(state, str::format("a game has piles, game, set, limit and ending, but no {}",
                                quote(first_unknown_key(state, 1, kGameMembers).value_or(""))));
    }
    if (listed > 0 && piles_.size() > listed) refuse(state, "the game has its piles twice");
    return arguments;
  }

  GamePointer rule_of(lua_State* state, const GameArguments& arguments) const {
    try {
      return arguments.spec ? options_.rules->find({arguments.spec})
                            : options_.rules->default_game();
    } catch (const BadRecord& error) {
      refuse(state, error.what());
    }
  }

  int add_game(lua_State* state) {
    constexpr std::size_t kStepsPerGame = 100;
    constexpr std::size_t kBatchNumbers = std::size_t{1} << 15;
    if (const std::optional<std::string> name = shared_.find_changed(state)) {
      refuse(state, str::format("read has changed {}, but the rule and the formula run apart and "
                                "would not see that; pass it as the game's limit or set",
                                quote(*name)));
    }
    const GameArguments arguments = read_arguments(state);
    const GamePointer game = rule_of(state, arguments);
    if (arguments.ending && options_.requested.endings)
      batch_.endings.set(batch_.games(), *arguments.ending);
    batch_.store(game, piles_,
                 {arguments.limit,
                  arguments.has_set ? std::optional(std::span<const Pile>(set_)) : std::nullopt},
                 static_cast<Origin>(locations_.size()));
    locations_.push_back(std::exchange(game_start_, std::nullopt).value_or(words_.location()));

    const std::size_t size = piles_.size() + set_.size() + arguments.ending.value_or("").size();
    sandbox_.spend(kStepsPerGame + size);
    numbers_ += 8 + size;
    const bool enough =
        numbers_ >= kBatchNumbers || options_.tuning.line_buffered || words_.stalled();
    return enough && lua_isyieldable(state) != 0 ? Sandbox::kYield : 0;
  }

  Sandbox sandbox_;
  SharedVariables shared_;
  lua_State* coroutine_ = nullptr;
  WordStream words_;
  const ReadOptions& options_;
  Batch batch_;
  std::vector<Location> locations_;
  std::size_t numbers_ = 0;             // the approximate size of the batch, in numbers
  std::optional<Location> game_start_;  // where the first word after the previous game began
  std::vector<Pile> piles_;
  std::vector<Pile> set_;
};

// The script reads its input sequentially, so all its work happens in the ordered `cut` step.
class ScriptedDecoder final : public Decoder {
 public:
  explicit ScriptedDecoder(ScriptedReading& reader) : reader_(reader) {}

  bool cut(std::uint64_t /*end*/) override { return reader_.read(batch_, locations_); }
  void decode(Batch& batch) override { std::swap(batch, batch_); }
  void frame(Batch& /*batch*/) override {}
  Location locate(Origin origin) override { return locations_[origin]; }

 private:
  ScriptedReading& reader_;
  Batch batch_;
  std::vector<Location> locations_;
};

}  // namespace

std::unique_ptr<Reader> make_scripted_reader(const Script& script, std::uint64_t step_limit,
                                             Input& input, const ReadOptions& options) {
  return std::make_unique<SharingReader<ScriptedReading, ScriptedDecoder>>(
      script.source, step_limit, input, options);
}

}  // namespace nimsum
