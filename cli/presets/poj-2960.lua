-- POJ 2960, S-Nim
-- Each subtraction set is followed by its positions, whose results are printed on one line.
nimsum.flags = {"--game", "subtract", "--win", "W", "--lose", "L"}

function nimsum.read()
  local set_size = number()
  while set_size > 0 do
    local set = numbers(set_size)
    local count = number()
    for i = 1, count do
      game{piles = numbers(number()), set = set, ending = i < count and "" or "\n"}
    end
    set_size = number()
  end
end
