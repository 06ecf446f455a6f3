"""Optional libraries."""

from importlib.util import find_spec

from nurikave.errors import MissingExtraError


def require_extra(extra: str, module: str, purpose: str) -> None:
    """Raise an error that names the extra, unless its top-level `module` can be imported."""
    if find_spec(module) is None:
        raise MissingExtraError(
            f"{purpose} needs the '{extra}' extra: "
            f'run pip install ".[{extra}]" in a clone of nurikave'
        )
