-- Luogu P3480, Pebbles
-- The piles must stay in rising order. Taking from one shifts stones from the difference before it
-- to the difference behind it, so the differences are a staircase, with the last one lowest.
nimsum.flags = {"--game", "staircase", "--win", "TAK", "--lose", "NIE"}

function nimsum.read()
  for _ = 1, number() do
    local piles = numbers(number())
    local differences = {}
    for i = #piles, 1, -1 do
      differences[#differences + 1] = piles[i] - (piles[i - 1] or 0)
    end
    game(differences)
  end
end
