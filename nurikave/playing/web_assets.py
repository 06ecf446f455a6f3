"""The pages' JavaScript and CSS, as `make web` builds them from web/ into nurikave/static/."""

from html import escape
from importlib.resources import files
from string import Template

from nurikave.wording import printable


def asset(name: str) -> str:
    return (files("nurikave") / "static" / name).read_text(encoding="utf-8")


def page(command: str, title: str, purpose: str, data: str, bundle: str, nonce: str = "") -> str:
    """`data` is the element from which the `bundle`'s script reads."""
    return Template(asset("page.html")).substitute(
        command=command,
        title=escape(printable(title)),
        purpose=escape(printable(purpose)),
        data=data,
        style=asset(f"{bundle}.css"),
        script=asset(f"{bundle}.js"),
        nonce=nonce and f' nonce="{nonce}"',
    )
