-- AtCoder ABC368 F
-- A move replaces a pile by a smaller divisor of itself.
nimsum.flags = {"--layout", "eof", "--win", "Anna", "--lose", "Bruno"}

function nimsum.options(size)
  if size == 1 then return {} end
  local divisors = {1}
  for divisor = 2, math.floor(math.sqrt(size)) do
    if size % divisor == 0 then
      divisors[#divisors + 1] = divisor
      divisors[#divisors + 1] = size // divisor
    end
  end
  return divisors
end
