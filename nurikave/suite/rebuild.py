"""Make the suite again: ``python -m nurikave.suite.rebuild``."""

from functools import partial

from nurikave.files.output import RecordOutput
from nurikave.formats.contents import RECORDS
from nurikave.runtime.batch import map_batch
from nurikave.solving.presets import method_named
from nurikave.suite.families import FAMILIES
from nurikave.suite.instances import SUITE_FILE, USUAL_METHOD, make

_TIMEOUT = 3600


def main() -> None:
    orders = [
        (family, size, seed)
        for family in FAMILIES.values()
        for size in family.sizes
        for seed in range(1, family.each + 1)
    ]
    with RecordOutput(SUITE_FILE, content=RECORDS) as output:
        for puzzle in map_batch(partial(make, method_named(USUAL_METHOD), _TIMEOUT), orders):
            output.add(puzzle.to_json())
    print(f"Wrote {output.count} instances to {SUITE_FILE}")


if __name__ == "__main__":
    main()
