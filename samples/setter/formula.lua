-- An odd pile is worth 1. Each doubling then goes from 0 to 2 and back.
function nimsum.value(size)
  if size % 2 == 1 then return 1 end
  return size % 4 == 2 and 0 or 2 - nimsum.value(size // 2)
end
