// nurikave._layouts. Its stub file says what each name does.
#include "layouts/layouts.hpp"

#include <nanobind/stl/array.h>
#include <nanobind/stl/unique_ptr.h>

#include "bindings/tiers.hpp"

namespace nurikave::bindings {
namespace {

using namespace layouts;
using Names = std::vector<std::string>;

template <class T>
T field(nb::handle source, const char* name) {
    return nb::cast<T>(source.attr(name));
}

Demands demands_from(nb::handle source, const Marks& start) {
    Demands demands{.pattern = puzzle_from(source.attr("pattern")),
                    .most_added = field<int>(source, "most_added"),
                    .picture = field<Marks>(source, "picture"),
                    .misses = field<std::vector<int>>(source, "misses"),
                    .least_open = field<int>(source, "least_open"),
                    .most_open = field<int>(source, "most_open"),
                    .is_symmetric = field<bool>(source, "is_symmetric")};
    const int rows = demands.pattern.rows, cols = demands.pattern.cols;
    require_marks(demands.picture, rows, cols);
    require_marks(start, rows, cols);
    require(std::ssize(demands.misses) > std::ptrdiff_t{rows} * cols, "a miss a number");
    return demands;
}

Goal goal_from(nb::handle source) {
    if (!nb::isinstance<nb::tuple>(source)) return puzzle_from(source);
    Looks looks{.care = field<double>(source, "care"),
                .clues = field<double>(source, "clues"),
                .open = field<double>(source, "open"),
                .shares_up_to = field<std::vector<double>>(source, "shares_up_to"),
                .on_edge = field<double>(source, "on_edge"),
                .beside = field<double>(source, "beside"),
                .diagonal = field<double>(source, "diagonal"),
                .in_line = field<double>(source, "in_line"),
                .has_lake = field<bool>(source, "has_lake"),
                .wants_snakes = field<bool>(source, "wants_snakes")};
    require(!looks.shares_up_to.empty(), "some number is wanted");
    return looks;
}

auto new_walk(Random& random, nb::handle source, nb::handle aim, const Marks& start,
              const std::vector<std::pair<int, int>>& cells) {
    const Demands demands = demands_from(source, start);
    const Goal goal = goal_from(aim);
    const int rows = demands.pattern.rows, cols = demands.pattern.cols;
    if (const auto* setters = std::get_if<Puzzle>(&goal)) {
        require(setters->rows == rows && setters->cols == cols, "the goal has the same board");
    }
    Places places;
    for (const auto& [row, col] : cells) {
        require(row >= 0 && row < rows && col >= 0 && col < cols, "no such cell");
        places.push_back(row * cols + col);
    }
    return with_width_for(rows, cols, [&](auto width) {
        return start_walk<width()>(demands, goal, start, places, random);
    });
}

auto new_cave(Random& random, nb::handle source, nb::handle aim, const Marks& start) {
    const Demands demands = demands_from(source, start);
    const CaveStyle style{.size = field<int>(aim, "size"),
                          .has_crosses = field<bool>(aim, "has_crosses"),
                          .walls_in_sight = field<bool>(aim, "walls_in_sight"),
                          .has_clues_apart = field<bool>(aim, "has_clues_apart")};
    const int rows = demands.pattern.rows, cols = demands.pattern.cols;
    require(style.size >= 0 && style.size <= rows * cols, "the cave fits the board");
    return with_width_for(
        rows, cols, [&](auto width) { return start_cave<width()>(demands, style, start, random); });
}

int undecided(Draft& draft, nb::handle deadline, Tier tier, const Names& without) {
    return watched(deadline, [&](Watch& watch) { return draft.undecided(watch, {tier, without}); });
}

bool toughen(Walk& walk, nb::handle deadline, Tier tier, Tier weaker, const Names& without,
             int least_left) {
    return watched(deadline, [&](Watch& watch) {
        return walk.toughen(watch, tier, {weaker, without}, least_left);
    });
}

bool sow(CaveClues& cave, nb::handle deadline, Tier tier, const std::vector<int>& numbers,
         int most_solves) {
    const auto is_number = [](int number) { return number > 0 && number <= kLargestNumber; };
    require(!numbers.empty() && std::ranges::all_of(numbers, is_number), "some numbers from 1");
    return watched(deadline,
                   [&](Watch& watch) { return cave.sow(watch, tier, numbers, most_solves); });
}

// A stage as a method that takes a deadline where the core takes a watch.
template <class Result, class Self, class... Arguments>
auto stage(Result (Self::*method)(Watch&, Arguments...)) {
    return [method](Self& draft, nb::handle deadline, Arguments... arguments) {
        return watched(deadline,
                       [&](Watch& watch) { return (draft.*method)(watch, arguments...); });
    };
}

nb::dict clues_of(const Draft& draft) {
    nb::dict clues;
    for (const auto& [row, col, number] : draft.clues()) clues[nb::make_tuple(row, col)] = number;
    return clues;
}

void translate(const std::exception_ptr& error, void* /*payload*/) {
    try {
        std::rethrow_exception(error);
    } catch (const Disagreement& disagreement) {
        const nb::object type = nb::module_::import_("nurikave.errors").attr("WrongAnswerError");
        PyErr_SetString(type.ptr(), disagreement.what());
    }
}

void define(nb::module_& module) {
    nb::register_exception_translator(translate);
    nb::class_<Random>(module, "Twister")
        .def(nb::init<const Random::State&>())
        .def("fraction", &Random::fraction);
    nb::class_<Draft>(module, "Draft")
        .def_prop_ro("clues", clues_of)
        .def_prop_ro("solution", &Draft::solution)
        .def_prop_ro("solves", &Draft::solves)
        .def("undecided", undecided);
    nb::class_<Walk, Draft>(module, "Walk")
        .def_prop_ro("breaches", &Walk::breaches)
        .def("shape", stage(&Walk::shape))
        .def("repair", stage(&Walk::repair))
        .def("polish", stage(&Walk::polish))
        .def("toughen", toughen)
        .def("vary", stage(&Walk::vary))
        .def("undo", &Walk::undo);
    nb::class_<CaveClues, Draft>(module, "CaveClues")
        .def("dig", stage(&CaveClues::dig))
        .def("show_enough", stage(&CaveClues::show_enough))
        .def("sow", sow)
        .def("strip", stage(&CaveClues::strip));
    const nb::keep_alive<0, 1> keeps_chance;
    module.def("start_walk", new_walk, keeps_chance);
    module.def("start_cave", new_cave, keeps_chance);
}

}  // namespace
}  // namespace nurikave::bindings

NB_MODULE(_layouts, module) {
    nanobind::set_leak_warnings(false);  // a daemon thread may hold an object at exit
    nurikave::bindings::define(module);
}
