-- Each game is a word such as THHT. A head in place i is worth a Nim pile of i.
nimsum.flags = {"--win", "Alice", "--lose", "Bob"}

function nimsum.read()
  for _ = 1, number() do
    local coins, piles = word(), {}
    for place in coins:gmatch("()H") do piles[#piles + 1] = place end
    game(piles)
  end
end
