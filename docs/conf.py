"""Sphinx's settings. `make docs` builds the site from the top of the clone, so that one link serves
both there and in the repository."""

import shutil

from pygments.lexers import TextLexer

import nurikave
from nurikave.cli.main import COMMANDS, parser_for

project = "nurikave"
release = nurikave.__version__
copyright = "The nurikave maintainers"

extensions = ["myst_parser", "sphinx.ext.autodoc", "sphinx.ext.napoleon"]
root_doc = "README"
include_patterns = [
    "README.md",
    "CHANGELOG.md",
    "docs/*.md",
    "models/*.md",
    "experiments/*.md",
    "experiments/*/*.md",
]
myst_heading_anchors = 3
default_role = "py:obj"
autodoc_member_order = "bysource"
autodoc_typehints = "none"
autodoc_default_options = {"members": True}
napoleon_custom_sections = [("Attributes", "params_style")]
napoleon_attr_annotations = False
napoleon_use_param = napoleon_use_rtype = False
html_theme = "furo"
html_title = f"nurikave {release}"
html_copy_source = False

CONTENTS = {
    "Manual": "basics formats checking counting certificates grading techniques facts hints "
    "generating editing crosscheck benchmarks cluster playing languages javascript",
    "Reference": "api commands ../models/README ../experiments/README ../CHANGELOG",
    "Developing": "developing core",
}


def add_contents(app, page, source):
    """What only the site has: its sidebar, and each command's help."""
    if page == root_doc:
        for caption, pages in CONTENTS.items():
            source[0] += toctree([f"docs/{name}" for name in pages.split()], f":caption: {caption}")
    elif page == "models/README":
        source[0] += toctree(["*"], ":glob:")
    elif page == "experiments/README":
        source[0] += toctree(["*/README"], ":glob:")
    elif page.startswith("experiments/") and page.endswith("/README"):
        source[0] += toctree(["*"], ":glob:")
    elif page == "docs/commands":
        for name in COMMANDS:
            source[0] += f"\n## {name}\n\n```text\n{parser_for(name).format_help()}```\n"


def toctree(pages, option):
    return "\n".join(["", "```{toctree}", ":hidden:", option, "", *pages, "```", ""])


def copy_front_page(app, error):
    if error is None:
        shutil.copy(app.outdir / "README.html", app.outdir / "index.html")


def setup(app):
    app.add_lexer("nurikabe", TextLexer)
    app.add_lexer("cave", TextLexer)
    app.connect("source-read", add_contents)
    app.connect("build-finished", copy_front_page)
