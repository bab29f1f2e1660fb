"""Text files, read as they were saved and replaced whole or not at all."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

from pointsmith.core import limits
from pointsmith.core.problems import InputError, past_limit, refusal

StrPath = str | os.PathLike[str]


@dataclass(frozen=True)
class TextFile:
    path: Path
    data: bytes
    text: str
    encoding: str


@contextmanager
def blaming(path: StrPath, action: str) -> Iterator[None]:
    """Name the file in any error, and turn the system's errors into ours."""
    try:
        try:
            yield
        except OSError as failure:
            raise refusal("file", f"Cannot {action} this file: {failure.strerror or failure}.") from failure
    except InputError as failure:
        named = (replace(each, place=replace(each.place, file=os.fspath(path))) for each in failure.problems)
        raise InputError(*named) from failure.__cause__


def read_file(path: StrPath) -> TextFile:
    import charset_normalizer  # Commands that read no file start sooner without it.

    with blaming(path, "read"):
        with Path(path).open("rb") as source:
            data = source.read(limits.FILE_BYTES + 1)
        if len(data) > limits.FILE_BYTES:
            raise past_limit("The file", limits.FILE_BYTES, "bytes")
        readings = charset_normalizer.from_bytes(
            data, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=1.0
        )
        # Not best(), which prefers cp1252's "âˆ’" to a true minus sign in a short UTF-8 file.
        found = max(readings, key=lambda reading: reading.multi_byte_usage, default=None)
        if found is None:
            raise refusal("encoding", "This is not a text file. Save it as UTF-8.")
    encoding = "utf_8_sig" if found.bom and found.encoding == "utf_8" else found.encoding
    return TextFile(Path(path), data, str(found), encoding)


def replace_file(old: TextFile, text: str) -> None:
    """Put `text` in place of the file, in its encoding, unless it has changed since it was read."""
    from tempfile import mkstemp

    target = old.path.resolve()  # A link stays a link.
    with blaming(old.path, "save"):
        if not os.access(target, os.W_OK):
            raise refusal("file", "Cannot save this file: it is read-only.")
        handle, name = mkstemp(dir=target.parent, prefix=".pointsmith-", suffix=".tmp")
        draft = Path(name)
        try:
            with os.fdopen(handle, "wb") as output:
                output.write(text.encode(old.encoding))
                output.flush()
                os.fsync(handle)
            shutil.copymode(target, draft)
            if target.read_bytes() != old.data:
                raise refusal("file-changed", "The file changed meanwhile, so nothing was saved. Try again.")
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)


def create_file(path: StrPath, text: str) -> None:
    with blaming(path, "create"):
        if Path(path).exists():
            raise refusal("file-exists", "This file already exists. Choose another name.")
        with Path(path).open("x", encoding="utf-8") as output:
            output.write(text)
