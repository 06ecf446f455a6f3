"""Connectivity by a single-commodity flow: roots supply it, and each other member takes a unit."""

from collections import defaultdict

from nurikave.encodings.connectivity.arcs import parent_arcs
from nurikave.encodings.connectivity.region import Region
from nurikave.encodings.encoding import Encoding


def connect_by_flow(encoding: Encoding, region: Region) -> None:
    model = encoding.model
    # Any flow can be rerouted to enter each cell by one arc, which leaves far fewer to refute.
    arcs = parent_arcs(encoding, region)
    most = max(1, region.most_beyond_roots)
    inflow, outflow = defaultdict(list), defaultdict(list)
    for (parent, child), used in arcs.used.items():
        amount = model.new_amount(most, used)
        outflow[parent].append(amount)
        inflow[child].append(amount)
    for index, is_root in arcs.is_root.items():
        model.conserve(inflow[index], outflow[index], region.member[index], source=is_root)
