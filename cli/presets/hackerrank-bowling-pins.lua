-- HackerRank, Bowling Pins
-- In a row such as IIXI, I is a standing pin. Each run of standing pins is one pile of Kayles.
nimsum.flags = {"--game", "kayles", "--win", "WIN", "--lose", "LOSE"}

function nimsum.read()
  for _ = 1, number() do
    number() -- the length of the row
    local runs = {}
    for run in word():gmatch("I+") do runs[#runs + 1] = #run end
    game(runs)
  end
end
