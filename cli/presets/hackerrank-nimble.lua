-- HackerRank, Nimble Game
-- A coin on square i may move to any lower square, so it is a Nim pile of size i. Two coins on
-- the same square cancel out.
nimsum.flags = {"--win", "First", "--lose", "Second"}

function nimsum.read()
  for _ = 1, number() do
    local piles = {}
    for square = 0, number() - 1 do
      if number() % 2 == 1 then piles[#piles + 1] = square end
    end
    game(piles)
  end
end
