from itertools import pairwise, product

import pytest

import nurikave as nk
from nurikave.backends.choosing import solver_named
from nurikave.backends.cpsat import CpSatModel
from nurikave.backends.model import FALSE, TRUE, holds
from nurikave.backends.sat import SatModel
from nurikave.encodings.options import values_of
from nurikave.errors import OutOfTimeError
from nurikave.runtime.deadline import Deadline

MODELS = {
    "native cardinality": lambda deadline: SatModel(deadline, solver_named("gluecard4")),
    "clauses only": lambda deadline: SatModel(deadline, solver_named("glucose4")),
    "shuffled": lambda deadline: SatModel(deadline, solver_named("glucose4"), seed=3),
    "cpsat": CpSatModel,
}


@pytest.fixture(params=MODELS)
def new_model(request):
    return lambda seconds=60: MODELS[request.param](Deadline(seconds))


def assignments(model, literals):
    found = set()
    while (values := model.solve()) is not None:
        found.add(tuple(holds(literal, values) for literal in literals))
        model.add_clauses([[-x if holds(x, values) else x for x in literals]])
    return found


@pytest.mark.parametrize("count", range(-1, 10))
@pytest.mark.parametrize("relation", ["at_most", "exactly", "exactly_by_halves"])
def test_counting_allows_just_the_right_assignments(new_model, relation, count):
    model = new_model()
    a, *others = model.new_literals(7)
    getattr(model, relation)([TRUE, -a, FALSE, *others], count)
    totals = range(count + 1) if relation == "at_most" else [count]
    expected = {bits for bits in product((False, True), repeat=7) if 1 + sum(bits) in totals}
    assert assignments(model, [-a, *others]) == expected


@pytest.mark.parametrize("counting", values_of("counting"))
@pytest.mark.parametrize("relation", ["at_most", "exactly", "exactly_by_halves"])
def test_each_way_of_counting_is_right(counting, relation):
    for size, count in product(range(1, 9), range(-1, 10)):
        model = SatModel(Deadline(60), solver_named("gluecard4"), counting)
        literals = [x * (-1) ** x for x in model.new_literals(size)]
        getattr(model, relation)(literals, count)
        totals = range(count + 1) if relation == "at_most" else [count]
        expected = {bits for bits in product((False, True), repeat=size) if sum(bits) in totals}
        assert assignments(model, literals) == expected


@pytest.mark.parametrize("most", [3, 63])
def test_depths_allow_a_chain_through_their_range_but_no_cycle(new_model, most):
    model = new_model()
    depths = [model.new_depth(most) for _ in range(most + 1)]
    for smaller, larger in pairwise(depths):
        model.less_if(TRUE, smaller, larger)
    assert model.solve() is not None
    model.less_if(TRUE, depths[2], depths[0])
    assert model.solve() is None


def test_running_out_of_time_is_never_unsatisfiable(new_model):
    model = new_model(seconds=0.5)
    with pytest.raises(OutOfTimeError):
        pigeons = [model.new_literals(19) for _ in range(20)]
        model.add_clauses(pigeons)
        for one, other in product(pigeons, repeat=2):
            if one != other:
                model.add_clauses([[-x, -y] for x, y in zip(one, other, strict=True)])
        model.solve()


def test_solvers_go_by_any_of_their_names():
    assert solver_named("CD19").text == solver_named("cadical195").text == "cadical195"
    with pytest.raises(nk.InputError, match=r"no solver 'fast'.*glucose4"):
        solver_named("fast")
