"""A module a command, each with ``configure(parser)`` and ``run(args)``."""
