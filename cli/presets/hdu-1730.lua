-- HDU 1730, Northcott Game
-- Each row has a piece of each player. A retreat can be followed at once, so only the squares
-- between the two matter, and they are a Nim pile.
nimsum.flags = {"--win", "I WIN!", "--lose", "BAD LUCK!"}

function nimsum.read()
  while more() do
    local rows = number()
    number() -- the width of the board
    local gaps = {}
    for row = 1, rows do gaps[row] = math.abs(number() - number()) - 1 end
    game(gaps)
  end
end
