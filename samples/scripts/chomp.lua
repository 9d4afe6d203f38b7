-- The piles are the rows of a bar. A bite at a square takes all to its right, in its own row and the
-- later ones. The very first square is poison, so nobody takes it.
function nimsum.moves(rows)
  local positions = {}
  for bitten = 1, #rows do
    for kept = bitten == 1 and 1 or 0, rows[bitten] - 1 do
      local after = table.move(rows, 1, #rows, 1, {})
      for row = bitten, #rows do after[row] = math.min(rows[row], kept) end
      positions[#positions + 1] = after
    end
  end
  return positions
end
