-- Luogu P3024, Cow Checkers
-- The piece moves left, down or along the diagonal, so its coordinates are Wythoff's two piles.
nimsum.flags = {"--game", "wythoff", "--win", "Bessie", "--lose", "Farmer John"}

function nimsum.read()
  numbers(2) -- the size of the board
  for _ = 1, number() do game(numbers(2)) end
end
