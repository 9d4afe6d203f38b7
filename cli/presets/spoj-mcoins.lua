-- SPOJ MCOINS
-- A move takes 1, K or L coins. Each tower is a separate game, and all results are on one line.
nimsum.flags = {"--game", "subtract", "--win", "A", "--lose", "B"}

function nimsum.read()
  local set = {1, number(), number()}
  local count = number()
  for i = 1, count do
    game{piles = {number()}, set = set, ending = i < count and "" or "\n"}
  end
end
