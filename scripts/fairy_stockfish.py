#!/usr/bin/env python3
"""Runs the Fairy-Stockfish of the pyffish wheel (`pip install pyffish`) as an engine, for `betza match`."""

import ctypes
import pathlib

import pyffish

# The wheel's shared object exports the engine's own `main`.
library = next(pathlib.Path(pyffish.__file__).parent.glob("*pyffish*.so"))
ctypes.CDLL(str(library)).main(1, (ctypes.c_char_p * 2)(b"fairy-stockfish", None))
