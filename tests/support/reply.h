// A fixture that reads replies to one position.
#pragma once

#include <gtest/gtest.h>

#include "core/base/format.h"
#include "core/games/registry.h"
#include "io/answers/replies/reply_reader.h"

namespace nimsum::test {

using Cases = std::initializer_list<std::pair<const char*, const char*>>;

class Reply : public testing::Test {
 protected:
  [[nodiscard]] Claim claim_of(std::string_view reply) const {
    const nimsum::Run run{
        std::span<const Pile>(piles), 1, nullptr, {0, static_cast<std::uint32_t>(piles.size())}};
    Claim claim;
    ReplyReader(style).read_text(reply, {game.get(), &run}, claim);
    return claim;
  }

  // As "win 1-2", for a take of 2 from pile 1; or "?" if it is unreadable.
  [[nodiscard]] std::string read(std::string_view reply) const {
    const Claim claim = claim_of(reply);
    if (!claim.unreadable.empty()) return "?";
    std::string text(claim.verdict ? name_of(*claim.verdict) : "");
    for (const StatedPart& part : claim.move.parts)
      text += str::format("{}{}-{}", text.empty() ? "" : " ", part.pile.value_or(0),
                          part.take.value_or(0));
    return text;
  }

  void expect(Cases cases) const {
    for (const auto& [reply, claim] : cases) EXPECT_EQ(read(reply), claim) << reply;
  }

  // Of which 1 to 3 stones may be taken.
  void use_one_pile(Pile size) {
    game = make_game("bash:3", Play::normal);
    piles = {size};
  }

  GamePointer game = make_game("nim", Play::normal);
  std::vector<Pile> piles{3, 6, 25};
  AnswerStyle style;
};

}  // namespace nimsum::test
