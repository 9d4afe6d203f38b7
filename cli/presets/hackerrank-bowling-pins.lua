-- HackerRank, Bowling Pins
-- A row such as IIXI has I for a standing pin. Each run of those is a row of Kayles.
nimsum.flags = {"--game", "kayles", "--win", "WIN", "--lose", "LOSE"}

function nimsum.read()
  for _ = 1, number() do
    number() -- the length of the row
    local runs = {}
    for run in word():gmatch("I+") do runs[#runs + 1] = #run end
    game(runs)
  end
end
