"""How a serving process uses memory."""

import ctypes
import gc
import platform

_GLIBC = ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None
_M_ARENA_MAX = -8
# With more, Discord's uploads pile up, as only a collection frees them.
_ALLOCATIONS_BETWEEN_COLLECTIONS = 2000


def share_one_heap() -> None:
    """Or glibc gives each thread its own, and what one has freed is no use to the others."""
    if _GLIBC:
        _GLIBC.mallopt(_M_ARENA_MAX, 1)


async def trim_heap() -> None:
    """By itself, glibc gives back only what is free at the top of its heap."""
    if _GLIBC:
        _GLIBC.malloc_trim(0)


def start_collecting() -> None:
    gc.freeze()  # Or every full collection would walk all that was imported, and stall a press.
    gc.set_threshold(_ALLOCATIONS_BETWEEN_COLLECTIONS)
    gc.enable()
