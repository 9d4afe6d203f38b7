-- POJ 1704, Georgia and Bob
-- Moving a piece left shifts free squares from the gap before it to the gap behind it. So the gaps
-- are a staircase, whose lowest stair is the gap before the last piece.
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
