"""Starts the worker that runs users' Python: references, fuzz functions, TBE operators and their tests."""

import sys

if __name__ == "__main__":
    try:
        import numpy  # noqa: F401
    except ImportError:
        # The engine tries several interpreters, and this one is simply not it.
        sys.exit(1)

    from oplab_worker import own_modules

    own_modules.install()

    from oplab_worker.serve import serve

    serve()
