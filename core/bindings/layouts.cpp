// nurikave._layouts. Its stub file says what each name does.
#include "layouts/layouts.hpp"

#include <nanobind/stl/array.h>
#include <nanobind/stl/unique_ptr.h>

#include "bindings/tiers.hpp"

namespace nurikave::bindings {
namespace {

using namespace layouts;

template <class T>
T field(nb::handle source, const char* name) {
    return nb::cast<T>(source.attr(name));
}

Style style_from(nb::handle style) {
    return {.care = field<double>(style, "care"),
            .islands = field<double>(style, "islands"),
            .open = field<double>(style, "open"),
            .open_slack = field<double>(style, "open_slack"),
            .share_of_ones = field<double>(style, "share_of_ones"),
            .share_of_twos = field<double>(style, "share_of_twos"),
            .largest = field<int>(style, "largest"),
            .has_lake = field<bool>(style, "has_lake"),
            .wants_snakes = field<bool>(style, "wants_snakes"),
            .max_island = field<int>(style, "max_island"),
            .least_open = field<int>(style, "least_open"),
            .most_open = field<int>(style, "most_open"),
            .is_symmetric = field<bool>(style, "is_symmetric")};
}

auto nurikabe_draft(int rows, int cols, const Marks& start, const Goal& goal, Random& random) {
    require_size(rows, cols);
    require_marks(start, rows, cols);
    return with_width_for(rows, cols, [&](auto width) {
        return start_nurikabe<width()>(rows, cols, start, goal, random);
    });
}

auto nurikabe_in_style(Random& random, int rows, int cols, const Marks& start, nb::handle style) {
    return nurikabe_draft(rows, cols, start, style_from(style), random);
}

auto nurikabe_near(Random& random, nb::handle source, const Marks& start) {
    const Puzzle puzzle = puzzle_from(source);
    return nurikabe_draft(puzzle.rows, puzzle.cols, start, puzzle, random);
}

auto cave_in_style(Random& random, int rows, int cols, nb::handle source) {
    require_size(rows, cols);
    const CaveStyle style{.size = field<int>(source, "size"),
                          .least_open = field<int>(source, "least_open"),
                          .most_open = field<int>(source, "most_open"),
                          .has_crosses = field<bool>(source, "has_crosses"),
                          .walls_in_sight = field<bool>(source, "walls_in_sight"),
                          .is_symmetric = field<bool>(source, "is_symmetric")};
    require(style.size >= 0 && style.size <= rows * cols, "the cave fits the board");
    return with_width_for(
        rows, cols, [&](auto width) { return start_cave<width()>(rows, cols, style, random); });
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
        .def_prop_ro("solves", &Draft::solves);
    nb::class_<NurikabeDraft, Draft>(module, "NurikabeDraft")
        .def("shape", stage(&NurikabeDraft::shape))
        .def("repair", stage(&NurikabeDraft::repair))
        .def("polish", stage(&NurikabeDraft::polish))
        .def("toughen", stage(&NurikabeDraft::toughen));
    nb::class_<CaveDraft, Draft>(module, "CaveDraft")
        .def("dig", stage(&CaveDraft::dig))
        .def("show_enough", stage(&CaveDraft::show_enough))
        .def("strip", stage(&CaveDraft::strip))
        .def("show_spares", stage(&CaveDraft::show_spares))
        .def("undecided", stage(&CaveDraft::undecided));
    const nb::keep_alive<0, 1> keeps_chance;
    module.def("nurikabe_in_style", nurikabe_in_style, keeps_chance);
    module.def("nurikabe_near", nurikabe_near, keeps_chance);
    module.def("cave_in_style", cave_in_style, keeps_chance);
}

}  // namespace
}  // namespace nurikave::bindings

NB_MODULE(_layouts, module) {
    nanobind::set_leak_warnings(false);  // a daemon thread may hold an object at exit
    nurikave::bindings::define(module);
}
