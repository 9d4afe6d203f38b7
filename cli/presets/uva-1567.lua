-- UVa 1567, A Simple Stone Game
-- This is Fibonacci Nim in which a move takes at most `factor` times the previous take. The problem
-- asks for the smallest winning take, which is the first move that nimsum lists.
nimsum.flags = {"--win", "Case {case}: {take}", "--lose", "Case {case}: lose", "--accept", "first"}

function nimsum.read()
  for _ = 1, number() do
    local stones, factor = number(), number()
    game{piles = {stones}, game = "fibonacci:" .. factor}
  end
end
