"""Parts of results that cannot be changed."""

from collections.abc import Mapping
from typing import Any, NoReturn


class FrozenDict(dict[str, Any]):
    """A dict that cannot be changed, and that pickle and json take as any other."""

    def _refuse(self, *arguments: object, **options: object) -> NoReturn:
        raise TypeError("a result cannot be changed")

    __setitem__ = __delitem__ = __ior__ = clear = pop = popitem = setdefault = update = _refuse

    def __reduce__(self) -> tuple[Any, ...]:
        return FrozenDict, (dict(self),)


def thawed(value: Any) -> Any:
    """A copy in JSON's own containers."""
    if isinstance(value, str | int):
        return value
    if isinstance(value, list | tuple):
        return list(map(thawed, value))
    if isinstance(value, Mapping):
        return {key: thawed(item) for key, item in value.items()}
    return value
