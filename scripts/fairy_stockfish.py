#!/usr/bin/env python3
"""Runs the Fairy-Stockfish of the pyffish wheel (`pip install pyffish`) as an engine, for `betza match`."""

import ctypes
import importlib.util
import pathlib
import sys

# The wheel's shared object exports the engine's own `main`. Once it is imported, that lists no options.
wheel = importlib.util.find_spec("pyffish") or sys.exit("pyffish is not installed")
library = next(pathlib.Path(str(wheel.origin)).parent.glob("*pyffish*.so"))
ctypes.CDLL(str(library)).main(1, (ctypes.c_char_p * 2)(b"fairy-stockfish", None))
