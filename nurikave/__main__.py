import sys

from nurikave.cli.main import main

sys.exit(main())
