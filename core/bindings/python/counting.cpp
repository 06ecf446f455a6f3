// nurikave._counting. Its stub file says what each name does.
#include "counting/counting.hpp"

#include "bindings/python/common.hpp"

namespace nurikave::bindings {
namespace {

using namespace counting;

constexpr int kBytesADigit = 8;

nb::object int_from(const Number& number) {
    std::string bytes;
    for (const std::uint64_t digit : number) {
        for (int i = 0; i < kBytesADigit; ++i) bytes.push_back(static_cast<char>(digit >> 8 * i));
    }
    return nb::int_(0).attr("from_bytes")(nb::bytes(bytes.data(), bytes.size()), "little");
}

Number digits_of(const nb::int_& value) {
    Number number(nb::cast<std::size_t>(value.attr("bit_length")()) / 64 + 1);
    const nb::bytes bytes(value.attr("to_bytes")(number.size() * kBytesADigit, "little"));
    for (std::size_t i = 0; i < bytes.size(); ++i) {
        const std::uint64_t byte = static_cast<unsigned char>(bytes.c_str()[i]);
        number[i / kBytesADigit] |= byte << 8 * (i % kBytesADigit);
    }
    return number;
}

Problem problem_from(nb::handle source, const Marks& marks) {
    Problem problem{puzzle_from(source), marks};
    require_marks(marks, problem.puzzle.rows, problem.puzzle.cols);
    return problem;
}

// A counter is in no state to be used while it runs, nor after it was stopped.
class GuardedCounter {
public:
    GuardedCounter(nb::handle source, const Marks& marks, bool keeps_diagram)
        : problem_(problem_from(source, marks)) {
        problem_.keeps_diagram = keeps_diagram;
    }

    bool advance(nb::handle deadline, std::size_t most_bytes,
                 std::optional<std::int64_t> most_states) {
        if (is_counted_) return true;
        require(!std::exchange(is_busy_, true), "this counter is running, or was stopped");
        std::unique_ptr<Counter> running = std::move(counter_);
        bytes = 0;  // if it is stopped
        const auto report = [&] { states = running == nullptr ? 0 : running->states(); };
        const auto work = [&](Watch& watch) {
            if (running == nullptr) running = start_counter(problem_, watch);
            return running->advance(most_states.value_or(kEndless), most_bytes, watch);
        };
        const Outcome outcome = watched(deadline, work, report);
        report();
        is_too_large = outcome == Outcome::too_large;
        if (is_too_large) return false;
        counter_ = std::move(running);
        is_busy_ = false;
        bytes = counter_->bytes();
        is_counted_ = outcome == Outcome::counted;
        return is_counted_;
    }

    nb::object total() const { return int_from(counted().total()); }

    nb::list wall_counts(nb::handle deadline) const {
        const Counter& counter = with_diagram();
        const auto work = [&](Watch& watch) { return counter.wall_counts(watch); };
        nb::list counts;
        for (const Number& count : watched(deadline, work)) counts.append(int_from(count));
        return counts;
    }

    Marks solution_at(const nb::int_& rank) const {
        return with_diagram().solution_at(digits_of(rank));
    }

    bool is_too_large = false;
    std::int64_t states = 0;
    std::size_t bytes = 0;

private:
    static constexpr std::int64_t kEndless = std::numeric_limits<std::int64_t>::max();

    const Counter& counted() const {
        require(is_counted_, "the count is not finished");
        return *counter_;
    }

    const Counter& with_diagram() const {
        require(problem_.keeps_diagram, "this counter keeps no diagram");
        return counted();
    }

    Problem problem_;
    std::unique_ptr<Counter> counter_;
    bool is_busy_ = false;
    bool is_counted_ = false;
};

Places order_of_cells(nb::handle source, const Marks& marks) {
    return cell_order(problem_from(source, marks).puzzle, marks);
}

void define(nb::module_& module) {
    nb::class_<GuardedCounter>(module, "Counter")
        .def(nb::init<nb::handle, const Marks&, bool>(), nb::arg("puzzle"), nb::arg("marks"),
             nb::kw_only(), nb::arg("keeps_diagram"))
        .def("advance", &GuardedCounter::advance, nb::arg("deadline"), nb::arg("most_bytes"),
             nb::arg("most_states") = nb::none())
        .def("total", &GuardedCounter::total)
        .def("wall_counts", &GuardedCounter::wall_counts, nb::arg("deadline"))
        .def("solution_at", &GuardedCounter::solution_at, nb::arg("rank"))
        .def_ro("is_too_large", &GuardedCounter::is_too_large)
        .def_ro("bytes", &GuardedCounter::bytes)
        .def_ro("states", &GuardedCounter::states);
    module.def("cell_order", &order_of_cells, nb::arg("puzzle"), nb::arg("marks"));
}

}  // namespace
}  // namespace nurikave::bindings

NB_MODULE(_counting, module) {
    nanobind::set_leak_warnings(false);  // a daemon thread may hold an object at exit
    nurikave::bindings::define(module);
}
