// The reader that a script's `read` defines. That runs as a coroutine, which yields at each batch.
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

  // Runs the script for a batch of games, and gives the place of each. False if it is the last.
  bool read(Batch& batch, std::vector<Location>& places) {
    batch_.clear();
    places_.clear();
    numbers_ = 0;
    const bool more = resume();
    std::swap(batch, batch_);
    std::swap(places, places_);
    return more;
  }

 private:
  // As in every format, that is no error.
  struct EmptyInput : std::exception {};

  bool resume() {
    bool more = false;
    try {
      sandbox_.run([this, &more](lua_State* /*state*/) { more = sandbox_.resume(coroutine_); });
      if (!more && words_.more()) {
        const std::string_view word = words_.word();
        throw BadData(str::format("{} follows the last game that the script reads", quote(word)),
                      words_.place());
      }
      return more;
    } catch (const EmptyInput&) {
      return false;
    } catch (const BadData& error) {
      batch_.add_error({error.what()}, error.place.value_or(words_.place()));
    } catch (const std::runtime_error& error) {
      batch_.add_error({error.what()}, words_.place());
    }
    return false;
  }

  // Taking input is progress, so the script gets a new allowance of work.
  void before_word() {
    if (!words_.more() && !words_.any_taken()) throw EmptyInput();
    if (!game_start_) game_start_ = words_.place();
    sandbox_.refill();
  }

  int push_number(lua_State* state) {
    before_word();
    const WordStream::Number number = words_.number();
    if (number.abbreviated) batch_.note_record(kAbbreviatedNote, options_.errors.strict);
    lua_pushinteger(state, number.value);
    return 1;
  }

  int push_numbers(lua_State* state) {
    constexpr Pile kMostReserved = 1 << 16;  // a count in the input never sizes an allocation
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
                  game_start_.value_or(words_.place()));
  }

  Pile pile_on_top(lua_State* state, std::string_view what) const {
    const std::optional<Pile> size = pile_at(state, -1);
    if (!size)
      refuse(state, str::format("{} must be a whole number from 0 up, not {}", what,
                                described(state, -1)));
    return *size;
  }

  // From the list, or the one number, on top of the stack. Gives how many names the table has.
  std::size_t take_list(lua_State* state, std::string_view what, std::vector<Pile>& out) const {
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

  // What `game` was given. The texts are the script's, and last for the call.
  struct Handed {
    std::optional<std::string_view> spec;
    std::optional<std::string_view> ending;
    std::optional<Pile> limit;
    bool has_set = false;
  };

  void take_member(lua_State* state, std::string_view name, Handed& handed) {
    if (name == "piles") {
      take_list(state, "a pile", piles_);
    } else if (name == "set") {
      take_list(state, "a member of a set", set_);
      handed.has_set = true;
    } else if (name == "limit") {
      handed.limit = pile_on_top(state, "a limit");
    } else if (lua_type(state, -1) != LUA_TSTRING) {
      refuse(state, str::format("{} must be a string, not {}", name, described(state, -1)));
    } else {
      (name == "game" ? handed.spec : handed.ending) = text_at(state, -1);
    }
  }

  Handed take_arguments(lua_State* state) {
    if (lua_gettop(state) != 1)
      refuse(state, "game takes one table, as in game{3, 4} or game{piles = p}");
    piles_.clear();
    set_.clear();
    std::size_t names = take_list(state, "a pile", piles_);
    Handed handed;
    const std::size_t listed = piles_.size();
    for (const std::string_view name : kGameMembers) {
      if (names == 0 || lua_getfield(state, 1, name.data()) == LUA_TNIL) continue;
      take_member(state, name, handed);
      --names;
    }
    if (names > 0) {
      refuse(state, str::format("a game has piles, game, set, limit and ending, but no {}",
                                quote(first_unknown_key(state, 1, kGameMembers).value_or(""))));
    }
    if (listed > 0 && piles_.size() > listed) refuse(state, "the game has its piles twice");
    return handed;
  }

  GamePointer rule_of(lua_State* state, const Handed& handed) const {
    try {
      return handed.spec ? options_.rules->find({handed.spec}) : options_.rules->default_game();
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
    const Handed handed = take_arguments(state);
    const GamePointer game = rule_of(state, handed);
    if (handed.ending && options_.requested.endings)
      batch_.endings.set(batch_.games(), *handed.ending);
    batch_.store(
        game, piles_,
        {handed.limit, handed.has_set ? std::optional(std::span<const Pile>(set_)) : std::nullopt},
        static_cast<Origin>(places_.size()));
    places_.push_back(std::exchange(game_start_, std::nullopt).value_or(words_.place()));

    const std::size_t size = piles_.size() + set_.size() + handed.ending.value_or("").size();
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
  std::vector<Location> places_;
  std::size_t numbers_ = 0;             // roughly, in the batch
  std::optional<Location> game_start_;  // of the first word since the last game
  std::vector<Pile> piles_;
  std::vector<Pile> set_;
};

// The script reads its input in order, so all of its work is part of the cut.
class ScriptedDecoder final : public Decoder {
 public:
  explicit ScriptedDecoder(ScriptedReading& reader) : reader_(reader) {}

  bool cut(std::uint64_t /*end*/) override { return reader_.read(batch_, places_); }
  void decode(Batch& batch) override { std::swap(batch, batch_); }
  void frame(Batch& /*batch*/) override {}
  Location locate(Origin origin) override { return places_[origin]; }

 private:
  ScriptedReading& reader_;
  Batch batch_;
  std::vector<Location> places_;
};

}  // namespace

std::unique_ptr<Reader> make_scripted_reader(const Script& script, std::uint64_t step_limit,
                                             Input& input, const ReadOptions& options) {
  return std::make_unique<SharingReader<ScriptedReading, ScriptedDecoder>>(
      script.source, step_limit, input, options);
}

}  // namespace nimsum
