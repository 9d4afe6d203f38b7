-- Take at least one stone from a pile, and at most half of it.
function nimsum.options(size)
  local sizes = {}
  for take = 1, size // 2 do sizes[#sizes + 1] = size - take end
  return sizes
end
