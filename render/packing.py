"""Arrays kept compressed, so that a cache can hold a thousand of them."""

from typing import Any, NamedTuple

import numpy as np
from isal import isal_zlib
from numpy.typing import NDArray


class Packed(NamedTuple):
    data: bytes
    dtype: np.dtype[Any]
    shape: tuple[int, ...]

    @classmethod
    def of(cls, array: NDArray[Any]) -> "Packed":
        return cls(isal_zlib.compress(array.tobytes(), 1), array.dtype, array.shape)

    def unpacked(self) -> NDArray[Any]:
        """Read-only."""
        return np.frombuffer(isal_zlib.decompress(self.data), self.dtype).reshape(self.shape)
