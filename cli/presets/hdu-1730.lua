-- HDU 1730, Northcott Game
-- Each player has one checker in each row. If one retreats, the other can advance just as far, so
-- only the gap between the two matters. Each gap is a Nim pile.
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
