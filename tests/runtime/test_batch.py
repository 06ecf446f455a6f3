import _thread
import threading
import time

import pytest

from nurikave.runtime.batch import map_batch


def test_a_ready_result_passes_a_slow_one():
    taken = threading.Event()

    def work(number):
        if number == 0:
            taken.wait(60)
        return number

    results = map_batch(work, range(3), jobs=2, ordered=False)
    assert [next(results), next(results)] == [1, 2]
    taken.set()
    assert list(results) == [0]


@pytest.mark.parametrize("count", [0, 1, 2000])
def test_every_result_comes_once_and_before_an_error_of_the_input(count):
    def items():
        yield from range(count)
        raise OSError("the input broke")

    results = []
    with pytest.raises(OSError, match="the input broke"):
        results.extend(map_batch(abs, items(), jobs=2, ordered=False))
    assert sorted(results) == list(range(count))


@pytest.mark.parametrize("ordered", [True, False])
def test_ctrl_c_is_seen_where_it_cannot_end_a_wait(ordered):
    """As on Windows: the interpreter is told of it, but no signal wakes the thread."""
    ended = threading.Event()

    def work(item):
        time.sleep(0.1)
        _thread.interrupt_main()
        if not ended.wait(20):
            ended.set()

    with pytest.raises(KeyboardInterrupt):
        list(map_batch(work, [1], ordered=ordered))
    assert not ended.is_set()
    ended.set()
