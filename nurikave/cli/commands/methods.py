"""List the methods that check and count."""

import argparse

from nurikave.checking.methods import methods
from nurikave.cli import options
from nurikave.cli.terminal import Status, say, say_json
from nurikave.wording import printable


def configure(parser: argparse.ArgumentParser) -> None:
    options.add_plugins(parser)
    options.add_json(parser)


def run(args: argparse.Namespace) -> Status:
    width = max(len(method.name) for method in methods())
    for method in methods():
        if args.json:
            say_json(method.to_json())
        else:
            kinds = ", ".join(method.kinds)
            say(f"{method.name:{width}}  {kinds:14}  {printable(method.description)}".rstrip())
    return Status.OK
