"""Check, grade, generate and compare Nurikabe and Cave puzzles.

The names in ``__all__`` are the public interface. Every submodule is private and may change.
"""

from pkgutil import extend_path as _extend_path

from lazy_loader import attach_stub as _attach_stub

__version__ = "0.3.0"

# Run from inside a clone, this folder hides the installed one, which holds the compiled core.
__path__ = _extend_path(__path__, __name__)

# Each name in __init__.pyi is loaded on first use, so a command pays only for what it needs.
__getattr__, __dir__, __all__ = _attach_stub(__name__, __file__)
