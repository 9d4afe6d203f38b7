-- AtCoder ABC297 G
-- A move takes from L to R stones from one pile.
nimsum.flags = {"--win", "First", "--lose", "Second"}

function nimsum.read()
  local count, least, most = number(), number(), number()
  game{piles = numbers(count), game = ("subtract:%d..%d"):format(least, most)}
end
