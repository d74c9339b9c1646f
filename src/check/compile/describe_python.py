"""Prints which interpreter this is, and where its files are."""

import json
import os
import sys

parts: "list[str]" = [
    os.path.join(prefix, part)
    for prefix in (sys.prefix, sys.base_prefix)
    # The last three belong to a framework on macOS.
    for part in ("lib", "lib64", "pyvenv.cfg", "Python", "Python3", "Resources")
]
is_pypy: bool = sys.implementation.name == "pypy"
print(json.dumps({"program": sys.executable, "files": sys.path + parts, "is_pypy": is_pypy}))
