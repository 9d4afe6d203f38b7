-- Luogu P3024, Cow Checkers
-- The checker moves left, down or diagonally, so its coordinates are the piles of Wythoff's game.
nimsum.flags = {"--game", "wythoff", "--win", "Bessie", "--lose", "Farmer John"}

function nimsum.read()
  numbers(2) -- the size of the board
  for _ = 1, number() do game(numbers(2)) end
end
