from nurikave.counting import count, race, sample
from nurikave.solving.frontier import Frontier


def let_win(winner, monkeypatch):
    """From the second solution on, only the listing or only the frontier gets anywhere.

    Small boards are settled first, as large ones are.
    """
    for module in count, sample:
        monkeypatch.setattr(module, "FEW", 2)
    monkeypatch.setattr(race, "_HEAD_START", 0)
    monkeypatch.setattr(race, "_NARROW", 0)
    for name in "_FAIR_SHARE", "_SMALL_SHARE":
        monkeypatch.setattr(race, name, 0.9 if winner == "listing" else 0)
    if winner == "listing":
        monkeypatch.setattr(Frontier, "advance", lambda *_: False)
