-- UVa 11249, Game
-- Wythoff's game in which the two takes may differ. An empty line follows each group of games.
nimsum.flags = {"--win", "WINNING", "--lose", "LOSING"}

function nimsum.read()
  for _ = 1, number() do
    local slack, count = number(), number()
    for i = 1, count do
      game{piles = numbers(2), game = "wythoff:" .. slack, ending = i < count and "\n" or "\n\n"}
    end
  end
end
