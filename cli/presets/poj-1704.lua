-- POJ 1704, Georgia and Bob
-- Moving a chessman left transfers free squares from the gap on its left to the gap on its right.
-- So this is staircase Nim on the gaps, with the rightmost gap as the lowest stair.
nimsum.flags = {"--game", "staircase", "--win", "Georgia will win", "--lose", "Bob will win"}

function nimsum.read()
  for _ = 1, number() do
    local squares = numbers(number())
    table.sort(squares)
    local gaps = {}
    for i = #squares, 1, -1 do
      gaps[#gaps + 1] = squares[i] - (squares[i - 1] or 0) - 1
    end
    game(gaps)
  end
end
