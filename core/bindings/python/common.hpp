// What each binding needs: puzzles from Python's values, and work that Python can stop.
#pragma once

#include <nanobind/nanobind.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/vector.h>

#include <algorithm>
#include <chrono>
#include <thread>
#include <utility>

#include "boundary/puzzle.hpp"
#include "boundary/watch.hpp"
#include "boundary/widths.hpp"

namespace nurikave::bindings {

namespace nb = nanobind;

inline void require(bool holds, const char* rule) {
    if (!holds) throw nb::value_error(rule);
}

inline Kind kind_from(std::string_view name) {
    if (name == "nurikabe") return Kind::nurikabe;
    if (name == "cave") return Kind::cave;
    throw nb::value_error("the core knows no such kind");
}

inline void require_size(int rows, int cols) {
    require(std::min(rows, cols) >= 1 && std::max(rows, cols) <= kMaxSide, "no such board");
}

inline int number_from(nb::handle clue) {
    if (clue.is_none()) return kUnknown;
    int number = 0;
    if (!nb::try_cast(clue, number)) number = clue > nb::int_(0) ? kLargestNumber : 0;
    require(number > 0, "a clue is a number from 1, or None");
    return std::min(number, kLargestNumber);
}

// From anything with the kind, rows, cols and clues of a `Puzzle`. The core trusts what this gives.
inline Puzzle puzzle_from(nb::handle source) {
    Puzzle puzzle{kind_from(nb::cast<std::string>(source.attr("kind"))),
                  nb::cast<int>(source.attr("rows")), nb::cast<int>(source.attr("cols"))};
    require_size(puzzle.rows, puzzle.cols);
    std::pair last{-1, 0};
    for (const nb::handle entry : source.attr("clues").attr("items")()) {
        const auto [cell, clue] = nb::cast<std::pair<std::pair<int, int>, nb::object>>(entry);
        const auto [row, col] = cell;
        require(row >= 0 && row < puzzle.rows && col >= 0 && col < puzzle.cols, "no such cell");
        require(std::exchange(last, cell) < cell, "the clues come in reading order");
        puzzle.clues.push_back({row, col, number_from(clue)});
    }
    return puzzle;
}

inline void require_marks(const Marks& marks, int rows, int cols) {
    require(marks.empty() || std::ssize(marks) == std::ptrdiff_t{rows} * cols, "a mark a cell");
}

// Python's lock, which is held at first and again at the end.
class Lock {
public:
    Lock() = default;
    Lock(const Lock&) = delete;
    Lock& operator=(const Lock&) = delete;
    ~Lock() { take(); }

    void take() {
        if (thread_ != nullptr) restore(std::exchange(thread_, nullptr));
    }

    void release() { thread_ = PyEval_SaveThread(); }

private:
    // While Python shuts down, it ends a daemon thread that asks for the lock by unwinding its
    // stack, which C++ answers by aborting the process. So that thread sleeps instead.
    struct SleepIfEnded {
        bool is_ended = true;
        ~SleepIfEnded() {
            while (is_ended) std::this_thread::sleep_for(std::chrono::hours(1));
        }
    };

    static void restore(PyThreadState* thread) {
        SleepIfEnded guard;
        PyEval_RestoreThread(thread);
        guard.is_ended = false;
    }

    PyThreadState* thread_ = nullptr;
};

// Now and then `work` calls `report`, and then `deadline.check()`, whose error ends it. That call
// also lets Python see Ctrl-C. From the first such poll on, other threads may run. Shorter work
// keeps the lock, since getting it back from a busy thread takes milliseconds.
auto watched(nb::handle deadline, const auto& work, const auto& report) {
    Lock lock;
    Watch watch(nb::cast<double>(deadline.attr("remaining")), [&] {
        lock.take();
        report();
        deadline.attr("check")();
        lock.release();
    });
    return work(watch);
}

auto watched(nb::handle deadline, const auto& work) {
    return watched(deadline, work, [] {});
}

}  // namespace nurikave::bindings
