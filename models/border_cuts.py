"""A way to connect, added from outside the package: a stray piece must grow across its border.

nurikave check puzzles.jsonl --plugin models/border_cuts.py --method sat:open=border,wall=border
"""

import networkx as nx

import nurikave as nk


def no_clauses(graph, member, roots, pool):
    """A lazy way states nothing beforehand. An eager one would yield all of its clauses here."""
    return []


def border_cuts(graph, member, roots, chosen):
    pieces = sorted(nx.connected_components(graph.subgraph(chosen)), key=len)
    strays = [piece for piece in pieces if not piece & roots] if roots else pieces[:-1]
    for piece in strays:
        # With no roots, a piece is only stray while the largest has a member too.
        elsewhere = [] if roots else [-member[min(pieces[-1])]]
        border = [member[cell] for cell in nx.node_boundary(graph, piece)]
        yield [-member[min(piece)], *elsewhere, *border]


nk.register_connectivity("border", no_clauses, cuts=border_cuts)
