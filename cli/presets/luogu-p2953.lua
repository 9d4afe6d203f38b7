-- Luogu P2953, Cow Digit Game
-- A move takes the largest digit of the pile, or its least digit that is not 0.
nimsum.flags = {"--layout", "counted", "--record", "pile", "--win", "YES", "--lose", "NO"}

function nimsum.options(size)
  local least, largest = 9, 1
  local rest = size
  while rest > 0 do
    local digit = rest % 10
    if digit > largest then largest = digit end
    if digit > 0 and digit < least then least = digit end
    rest = rest // 10
  end
  return {size - least, size - largest}
end
