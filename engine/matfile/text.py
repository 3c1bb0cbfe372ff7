"""A file's bytes as text."""

# Unicode, and the code pages of Windows in the languages that Barpoint speaks.
_ENCODINGS = (
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *("cp1252", "cp1251", "cp1254", "cp1256"),
)


def decoded(data: bytes) -> str:
    """Only names and comments go beyond ASCII, so a wrong guess costs no move."""
    import chardet  # Imported here, so that a process that reads no file does not load it.

    encoding = chardet.detect(data, include_encodings=_ENCODINGS)["encoding"]
    return data.decode(encoding or "utf-8", "replace")
