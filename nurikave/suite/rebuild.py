"""Make the suite again: ``python -m nurikave.suite.rebuild``.

Its evolved instances stay as they are, since they began from an earlier generator's puzzles.
"""

from functools import partial

from nurikave.files.output import RecordOutput
from nurikave.formats.contents import RECORDS
from nurikave.runtime.batch import map_batch
from nurikave.solving.presets import method_named
from nurikave.suite.families import FAMILIES
from nurikave.suite.instances import SUITE_FILE, USUAL_METHOD, make, shipped

_TIMEOUT = 3600


def main() -> None:
    made = partial(make, method_named(USUAL_METHOD), _TIMEOUT)
    evolved = shipped([FAMILIES["evolved"]])
    with RecordOutput(SUITE_FILE, content=RECORDS) as output:
        for family in FAMILIES.values():
            orders = [(family, size, seed) for size, seed in family.in_suite]
            for puzzle in evolved if family.name == "evolved" else map_batch(made, orders):
                output.add(puzzle.to_json())
    print(f"Wrote {output.count} instances to {SUITE_FILE}")


if __name__ == "__main__":
    main()
