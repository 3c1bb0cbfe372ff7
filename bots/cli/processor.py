"""Whether this processor can run the evaluator, which would kill the process if it cannot."""

import sys

NO_AVX2 = "This processor lacks AVX2, which the computer player and the coach need."
USE_ANOTHER = "Use a newer one or, in a virtual machine, set the CPU type to `host`."


def lacks_avx2() -> bool:
    if sys.platform == "darwin":
        return False
    import numpy  # It asks the processor itself, on every system.

    absent = numpy.show_config(mode="dicts")["SIMD Extensions"].get("not found", ())
    return "AVX2" in absent or "X86_V3" in absent  # The name depends on NumPy's version.
