"""A game of several turns against `nimsum play`."""

from reward import BOXED, POSITION, Coprocess, Record


class Environment:
    """The flags go to `nimsum play`, as in Environment("--opponent", "0.8")."""

    def __init__(self, *flags: str) -> None:
        self.player = Coprocess("play", "--show", "prompt", *BOXED, *flags)
        self.episodes = 0
        self.state: Record = {}
        self.faultless = True
        self.over = True

    def reset(self, position: Record) -> str:
        """Begins an episode, and gives its first prompt."""
        self.episodes += 1
        self.faultless = True
        self.over = False
        start = {name: position[name] for name in POSITION if name in position}
        # With no answer, the position stays as it is.
        [self.state] = self.player.ask([{"id": self.episodes, **start}])
        return str(self.state["prompt"])

    def step(self, reply: object) -> tuple[str, float, bool]:
        """Gives the next prompt, the reward, and whether the episode is over.

        A win earns 1.0. So does resigning in a lost position, unless the agent threw a win away
        before: a blunder and a resignation would otherwise be the easiest way to the reward.
        """
        if self.over:
            raise RuntimeError("the episode is over; call reset")
        [self.state] = self.player.ask([{**self.state, "answer": reply}])
        outcome = self.state["outcome"]
        self.faultless &= self.state["grade"] in ("correct", "already_lost")
        resigned = outcome == "lose" and self.state["agent_move"] is None
        earned = outcome == "win" or (resigned and self.faultless)
        self.over = outcome != "ongoing"
        return self.state["prompt"], float(earned), self.over


if __name__ == "__main__":
    environment = Environment()
    environment.reset({"piles": [1, 2]})
    for move in [r"\boxed{1, 1}", r"\boxed{0, 0}"]:
        _, score, done = environment.step(move)
        print(environment.state["piles"], score, done)
