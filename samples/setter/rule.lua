-- Odd or half: take an odd number of stones from a pile, or exactly half of it.
nimsum.flags = {"--layout", "counted", "--win", "First", "--lose", "Second"}

function nimsum.options(size)
  local sizes = {}
  for take = 1, size, 2 do sizes[#sizes + 1] = size - take end
  if size % 2 == 0 then sizes[#sizes + 1] = size // 2 end
  return sizes
end
