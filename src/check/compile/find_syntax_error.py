"""Compiles the file that is its argument, and does not run it."""

import importlib.util
import sys
import traceback

path: str = sys.argv[1]
try:
    with open(path, "rb") as file:
        compile(importlib.util.decode_source(file.read()), path, "exec")
except (SyntaxError, ValueError, RecursionError, MemoryError):
    sys.stderr.write(traceback.format_exc(0))
    sys.exit(65)
