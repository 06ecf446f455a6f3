import sys

import pytest

ON_WINDOWS = sys.platform == "win32"
posix_only = pytest.mark.skipif(ON_WINDOWS, reason="it needs POSIX's links, signals or shell")
