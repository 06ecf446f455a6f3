"""The public interface of the installed nurikave: ``python surface.py > surface.json``."""

import inspect
import json

import nurikave as nk
from nurikave.cli.main import COMMANDS, parser_for


def surface():
    public = {name: getattr(nk, name) for name in nk.__all__}
    public |= {f"Puzzle.{name}": getattr(nk.Puzzle, name) for name in ("replace", "to_json")}
    puzzle = nk.parse("nurikabe/7/5/2r3gag2n1n")
    results = {
        name: public[name](puzzle) for name in ("check", "count", "grade", "explain", "hint")
    }
    results |= {"step": results["explain"].steps[0], "statistics": results["check"].statistics}
    results |= {"method": nk.methods()[0], "rule": nk.broken_rules(puzzle, ["." * 7] * 5)[0]}
    return {
        "parameters": {name: parameters(value) for name, value in public.items()},
        "attributes": {name: attributes(result) for name, result in results.items()},
        "flags": {command: flags(command) for command in COMMANDS},
        "methods": [method.name for method in nk.methods()],
    }


def parameters(function):
    if isinstance(function, type) and function is not nk.Puzzle:  # only the package makes these
        return []
    listed = inspect.signature(function).parameters.values()
    return [
        f"{'*' * (each.kind is each.KEYWORD_ONLY)}{each.replace(annotation=each.empty)}"
        for each in listed
    ]


def attributes(result):
    fields = result.to_json() if hasattr(result, "to_json") else ()
    return [name for name in dir(result) if name[0] != "_"] + [f"json:{name}" for name in fields]


def flags(command):
    return [flag for action in parser_for(command)._actions for flag in action.option_strings]


if __name__ == "__main__":
    sections = (f"{json.dumps(name)}: {json.dumps(part)}" for name, part in surface().items())
    print("{" + ",\n".join(sections) + "}")
