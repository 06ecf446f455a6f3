"""Results whose names we choose, in a folder that may also hold the user's own files."""

import json
from collections.abc import Mapping
from contextlib import ExitStack, suppress
from hashlib import sha256
from pathlib import Path

from nurikave.errors import OutputError, naming_errors
from nurikave.files.output import Output
from nurikave.plain_data import json_line
from nurikave.wording import listing

MANIFEST = ".nurikave-files.json"
_FORMAT = 1


def write_folder(folder: Path, files: Mapping[str, bytes]) -> None:
    """Put these files in the place of those that the last call wrote, or else change nothing.

    A file is ours only while it has the digest that the manifest gives it.
    """
    digests = {name: sha256(data).hexdigest() for name, data in files.items()}
    with Output(folder / MANIFEST, content=None) as manifest:
        earlier = _digests_in(folder / MANIFEST) if manifest.replaces else {}
        with naming_errors(str(folder)):
            present = {
                path.name: sha256(path.read_bytes()).hexdigest()
                for path in folder.iterdir()
                if path.name in earlier.keys() | files.keys() and path.is_file()
            }
        unchanged = {name for name, digest in present.items() if digest == earlier.get(name)}
        if in_the_way := sorted(
            name
            for name in present.keys() & files.keys() - unchanged
            if present[name] != digests[name]
        ):
            raise OutputError(
                f"cannot write to {folder}: {listing(in_the_way, 4)} would be lost, and nurikave "
                "has no record of writing what is there. Move it away, or use another folder"
            )
        manifest.write(json_line({"format": _FORMAT, "sha256": digests}))
        with ExitStack() as stack:  # if one is refused, none is replaced
            for name, data in files.items():
                stack.enter_context(Output(folder / name, content=None)).write(data)
        for name in unchanged - files.keys():  # an earlier result would pass for part of this one
            with naming_errors(str(folder / name)):
                (folder / name).unlink()


def _digests_in(manifest: Path) -> dict[str, str]:
    with suppress(OSError, ValueError, LookupError, TypeError):
        fields = json.loads(manifest.read_bytes())
        if fields["format"] == _FORMAT:
            return dict(fields["sha256"])
    raise OutputError(f"{manifest} is damaged or from a later release: use another folder")
