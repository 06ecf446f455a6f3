"""List the methods that check and count. Options follow a name: sat:wall=flow,shapes=0."""

import argparse

from nurikave.cli import options
from nurikave.cli.terminal import Status, say, say_json
from nurikave.encodings.options import MEANINGS, Options, connectivities, values_of
from nurikave.solving.presets import methods
from nurikave.wording import printable


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--options", action="store_true", help="list the options and their values")
    options.add_plugins(parser)
    options.add_json(parser)


def run(args: argparse.Namespace) -> Status:
    if args.options:
        _list_options(as_json=args.json)
        return Status.OK
    width = max(len(method.name) for method in methods())
    for method in methods():
        if args.json:
            say_json(method.to_json())
        else:
            kinds = ", ".join(method.kinds)
            say(f"{method.name:{width}}  {kinds:14}  {printable(method.description)}".rstrip())
    return Status.OK


def _list_options(*, as_json: bool) -> None:
    defaults = Options().to_json()
    for key, meaning in MEANINGS.items():
        values = values_of(key)
        if as_json:
            say_json({"key": key, "values": values, "default": defaults[key], "meaning": meaning})
        else:
            choices = ", ".join(values) or "a number; 0 for never"
            say(f"{key:9} {meaning} (in sat: {defaults[key]})\n{'':9} {choices}")
    if not as_json:
        say("")
        for each in connectivities.values():
            say(f"{each.name:12} {each.description}")
    for method in methods():
        if method.own_options and not as_json:
            say(f"\nOf {method.name}:")
        for key, default, listed in method.own_options:
            if as_json:
                meaning = f"An option of {method.name}"
                fields = {"key": key, "values": listed, "default": default, "meaning": meaning}
                say_json(fields | {"method": method.name})
            else:
                choices = ", ".join(map(str, listed)) or f"any value such as {default}"
                say(printable(f"{key:9} {choices} (by default: {default})"))
