"""The table of formats. A module is imported only when its format is met."""

from typing import NamedTuple

from nurikave.formats.links import LINK_SIGN


class Format(NamedTuple):
    """`module` has ``read(cursor)`` if there is a `first_line`, a pattern for where the format
    starts. If there are `suffixes`, its `writer` gives the text of one puzzle."""

    name: str
    module: str
    first_line: str | None = None
    suffixes: tuple[str, ...] = ()
    gap: str = ""  # between two puzzles
    writer: str = "write"


# The first pattern that matches wins. What matches none is a grid, or the text above one.
FORMATS = (
    Format("jsonl", "records.json_text", r'\{|\[\s*+([\[{"]|\]?$)|.*"\]*+\}$', (".jsonl",)),
    Format("text", "grids.text", None, (".txt", ".text"), gap="\n", writer="write_text"),
    Format("csv", "grids.text", None, (".csv",), writer="write_csv"),
    Format("url", "puzzlink", None, (".url", ".urls")),
    Format("xml", "xml_files", r"<(\?xml|!doctype|puzzle\b|[\w.]*legup\b)"),
    Format(
        "pzprv3",
        "pzprv3",
        r"[> ]*((?-i:v):[\w-]*(/pzprv3|$)|pzprv3[.\d]*\s*(/|$))",
        (".pzprv3", ".pzpr"),
        gap="\n",
    ),
    Format("links", "links", f".*?(?:{LINK_SIGN})"),
)
WRITTEN = {each.name: each for each in FORMATS if each.suffixes}
