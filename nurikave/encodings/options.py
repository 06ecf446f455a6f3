"""The options that make an encoding, and the table of ways to connect. No solver is loaded."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from nurikave.errors import InputError

MOST_SHAPES = 100_000


class Connectivity(NamedTuple):
    name: str
    description: str
    # ``module:function`` in `connectivity`, or a user's, which is pickled whole to reach workers.
    source: str | Callable[..., Any]
    is_lazy: bool = False  # its clauses alone accept shadings that fall apart
    cuts: Callable[..., Any] | None = None  # a user's
    version: str | None = None  # a user's


BUILT_IN = (
    Connectivity("lazy", "Cuts between solves", "lazy:connect_lazily", is_lazy=True),
    Connectivity("layers", "Being within so many steps of a root", "layers:connect_by_layers"),
    Connectivity("flow", "A single-commodity flow", "flow:connect_by_flow"),
    Connectivity("tree", "Parent arcs and depths", "tree:connect_by_tree"),
    Connectivity(
        "elimination", "Parent arcs and vertex elimination", "elimination:connect_by_elimination"
    ),
    Connectivity(
        "propagator", "Cuts during CaDiCaL's search", "lazy:connect_by_propagator", is_lazy=True
    ),
    Connectivity(
        "hybrid",
        "Layers for an island of up to 101 cells, and else lazy",
        "layers:connect_by_layers_or_lazily",
        is_lazy=True,
    ),
    Connectivity("loop", "A cave's outline as one circuit", "loop:connect_by_loop"),
)
connectivities = {each.name: each for each in BUILT_IN}  # users' own are added


class Hook(NamedTuple):
    """A user's constraint or propagator, which joins the built-in model."""

    name: str
    function: Callable[..., Any]
    is_propagator: bool
    version: str | None


NO_HOOKS = "off", "none"
hooks: dict[str, Hook] = {}


class Options(NamedTuple):
    """The defaults are those of the plain name ``sat``."""

    open: Connectivity = connectivities["lazy"]
    wall: Connectivity = connectivities["lazy"]
    cycles: str = "off"
    implied: str = "on"
    shapes: int = 30
    counting: str = "mixed"
    presolve: str = "off"
    add: tuple[Hook, ...] = ()

    def changed(self, settings: Mapping[str, str]) -> "Options":
        return self._replace(**{key: _value(key, text) for key, text in settings.items()})

    def to_json(self) -> dict[str, Any]:
        added = "+".join(hook.name for hook in self.add) or "off"
        return self._asdict() | {"open": self.open.name, "wall": self.wall.name, "add": added}


MEANINGS = {
    "open": "How each island, or the cave, is connected",
    "wall": "How the wall is connected",
    "cycles": "When cycles among Nurikabe's contacts are ruled out",
    "implied": "Other constraints that the rules imply",
    "shapes": "The most placements that are listed for one island",
    "counting": "Cardinality constraints in SAT",
    "presolve": "What is settled before encoding",
    "add": "Constraints and propagators of your own, with + between",
}
_CHOICES = {
    "cycles": "off lazy eager",
    "implied": "on off extra",
    "counting": "mixed native totalizer seqcounter sortnetwrk cardnetwrk mtotalizer kmtotalizer",
    "presolve": "off on search",
}


def values_of(key: str) -> list[str]:
    """What an option can be. Empty for one that is a number."""
    if key == "add":
        return ["off", *hooks]
    return list(connectivities) if key in ("open", "wall") else _CHOICES.get(key, "").split()


def _value(key: str, text: str) -> Any:
    if key not in MEANINGS:
        raise InputError(f"there is no option {key!r}: use {', '.join(MEANINGS)}")
    if key == "add":
        names = [] if text.lower() in NO_HOOKS else text.split("+")
        return tuple(_hook_named(name) for name in dict.fromkeys(map(str.strip, names)))
    if not (values := values_of(key)):
        if not (text.isdecimal() and len(text) < 10 and int(text) <= MOST_SHAPES):
            raise InputError(f"{key} is a whole number from 0 to {MOST_SHAPES}, not {text!r}")
        return int(text)
    if (name := text if text in values else text.lower()) not in values:
        raise InputError(f"{key} is one of {', '.join(values)}, not {text!r}")
    return connectivities[name] if key in ("open", "wall") else name


def _hook_named(name: str) -> Hook:
    if hook := hooks.get(name) or hooks.get(name.lower()):
        return hook
    advice = f"use {', '.join(hooks)}" if hooks else "register it first, as with --plugin"
    raise InputError(f"there is no constraint or propagator {name!r} to add: {advice}")
