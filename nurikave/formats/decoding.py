"""Bytes to text."""


def decode(data: bytes) -> str:
    """The text of a file."""
    utf16 = data[:2] in (b"\xff\xfe", b"\xfe\xff")
    return data.decode("utf-16" if utf16 else "utf-8-sig", "replace")
