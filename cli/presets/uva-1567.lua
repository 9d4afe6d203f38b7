-- UVa 1567, A Simple Stone Game
-- Fibonacci Nim with a factor of its own for each game. The first winning move is the least take.
nimsum.flags = {"--win", "Case {case}: {take}", "--lose", "Case {case}: lose", "--accept", "first"}

function nimsum.read()
  for _ = 1, number() do
    local stones, factor = number(), number()
    game{piles = {stones}, game = "fibonacci:" .. factor}
  end
end
