"""Root certificates for a Python that has none, such as python.org's build for macOS."""

import os
import ssl
import sys
from pathlib import Path

import certifi


def ensure_root_certificates() -> None:
    """Call it before importing aiohttp, which reads the root certificates on import."""
    if sys.platform != "win32":  # Windows takes its certificates from the system's store.
        own = ssl.get_default_verify_paths()
        if not (own.cafile or (own.capath and any(Path(own.capath).iterdir()))):
            os.environ[own.openssl_cafile_env] = certifi.where()
