import random
from itertools import product

import pytest
from hypothesis import given, settings, strategies

from nurikave._proof_checker import Checker


def checker_of(clauses):
    checker = Checker()
    for clause in clauses:
        checker.add_premise(clause)
    return checker


def accepts(checker, lemma):
    try:
        checker.replay(f"{' '.join(map(str, lemma))} 0\n".encode())
    except ValueError as error:
        assert "does not follow" in str(error)
        return False
    return True


def follows_by_propagation(clauses, lemma):
    true = {-literal for literal in lemma}
    while not any(-literal in true for literal in true):
        left = [{x for x in clause if -x not in true} for clause in clauses]
        if not all(left):
            return True
        if (units := {min(clause) for clause in left if len(clause) == 1}) <= true:
            return False
        true |= units
    return True


def random_clause(rng, sizes):
    return [rng.choice([-1, 1]) * rng.randint(1, 8) for _ in range(rng.choice(sizes))]


def random_formula(rng):
    return [
        list(range(1, 9)),
        *(random_clause(rng, [2, 3, 3, 3, 4]) for _ in range(rng.randint(8, 30))),
    ]


def test_it_accepts_just_the_lemmas_that_follow_by_unit_propagation():
    answers = []
    for seed in range(300):
        rng = random.Random(seed)
        checker = checker_of(clauses := random_formula(rng))
        for _ in range(25):
            lemma = random_clause(rng, [0, 1, 2, 2, 3])
            answers.append(follows_by_propagation(clauses, lemma))
            assert accepts(checker, lemma) == answers[-1], (seed, lemma)
            clauses += [lemma] * answers[-1]
    assert 0.2 < sum(answers) / len(answers) < 0.8


def test_whatever_is_deleted_it_accepts_nothing_false():
    accepted = 0
    for seed in range(150):
        rng = random.Random(seed)
        checker = checker_of(clauses := random_formula(rng))
        assignments = map(set, product(*((x, -x) for x in range(1, 9))))
        models = [true for true in assignments if not any(map(true.isdisjoint, clauses))]
        for _ in range(25):
            checker.replay(f"d {' '.join(map(str, rng.choice(clauses)))} 0\n".encode())
            if accepts(checker, lemma := random_clause(rng, [0, 1, 2, 3])):
                assert not any(true.isdisjoint(lemma) for true in models), (seed, lemma)
                accepted += 1
    assert accepted > 500


def test_a_deleted_clause_is_gone():
    checker = checker_of([[1, 2], [1, -2]])
    checker.replay(b"d -2 1 0\n")
    assert not accepts(checker, [1])


@pytest.mark.parametrize(
    ("line", "fault"),
    [
        (b"1 2", "is not one clause"),
        (b"1 0 2 0", "is not one clause"),
        (b"d", "is not one clause"),
        (b"3 0", "has an unknown variable"),
        (b"-2147483648 0", "has an unknown variable"),
        (b"99999999999999999999 0", "holds something that is no literal"),
        (b"a\x02\x00", "holds something that is no literal"),
    ],
)
def test_a_malformed_line_is_named(line, fault):
    with pytest.raises(ValueError, match=f"line 3 {fault}"):
        checker_of([[1, 2]]).replay(b"c a comment\r\n\r\n" + line)


@settings(max_examples=500)
@given(strategies.text("0123 -d\nc\r\0x", max_size=30))
def test_no_text_refutes_a_satisfiable_formula(text):
    try:
        assert not checker_of([[1, 2], [-1, 3], [-2, -3]]).replay(text.encode())
    except ValueError as error:
        assert str(error).startswith("line ")
