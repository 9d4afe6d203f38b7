-- Luogu P2953, Cow Digit Game
-- A move subtracts from the pile's size either its largest digit or its smallest nonzero digit.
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
