"""How a serving process uses memory."""

import ctypes
import gc
import platform

_M_ARENA_MAX = -8
# With more, Discord's uploads pile up, as only a collection frees them.
_ALLOCATIONS_BETWEEN_COLLECTIONS = 2000


def share_one_heap() -> None:
    """Or glibc gives each thread its own, and what one has freed is no use to the others."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)


def start_collecting() -> None:
    gc.freeze()  # Or every full collection would walk all that was imported, and stall a press.
    gc.set_threshold(_ALLOCATIONS_BETWEEN_COLLECTIONS)
    gc.enable()
