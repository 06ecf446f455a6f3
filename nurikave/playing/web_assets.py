"""The board's JavaScript and CSS, each joined into one text for a page or a widget to carry."""

import re
from graphlib import TopologicalSorter
from html import escape
from pathlib import Path
from string import Template

from nurikave.wording import printable

_WEB = Path(__file__).with_name("web")
_STYLE_SHEETS = "theme.css", "controls.css", "board.css"
_IMPORT = re.compile(r'^import \{[^}]*\} from "\./([\w.]+)";\n', re.MULTILINE)


def asset(name: str) -> str:
    return (_WEB / name).read_text(encoding="utf-8")


def page(
    command: str, title: str, purpose: str, data: str, css: str, entry: str, nonce: str = ""
) -> str:
    """`data` is the element from which the `entry` module reads."""
    return Template(asset("page.html")).substitute(
        command=command,
        title=escape(printable(title)),
        purpose=escape(printable(purpose)),
        data=data,
        style=css,
        script=script(entry),
        nonce=nonce and f' nonce="{nonce}"',
    )


def style(*layouts: str) -> str:
    return "\n".join(map(asset, [*_STYLE_SHEETS, *(layouts or ["layout.css"])]))


def script(*entries: str) -> str:
    """These modules and all that they import, as one module.

    They come to share one scope, so top-level names must differ, and imports cannot be renamed.
    """
    imports: dict[str, list[str]] = {}
    waiting = list(entries)
    for name in waiting:
        imports[name] = _IMPORT.findall(asset(name))
        waiting += [needed for needed in imports[name] if needed not in waiting]
    order = TopologicalSorter(imports).static_order()
    return "\n".join(_IMPORT.sub("", asset(name)) for name in order)
