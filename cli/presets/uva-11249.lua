-- UVa 11249, Game
-- This is Wythoff's game, except that the amounts taken from the two piles may differ by up to
-- `slack`. An empty line is printed after each group of games.
nimsum.flags = {"--win", "WINNING", "--lose", "LOSING"}

function nimsum.read()
  for _ = 1, number() do
    local slack, count = number(), number()
    for i = 1, count do
      game{piles = numbers(2), game = "wythoff:" .. slack, ending = i < count and "\n" or "\n\n"}
    end
  end
end
