-- Luogu P3480, Pebbles
-- The piles must stay in non-decreasing order. Taking from a pile shrinks its difference from the
-- previous pile, and grows its difference from the next by as much. So this is staircase Nim on
-- the differences, with the last difference as the lowest stair.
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
