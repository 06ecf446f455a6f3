// nurikave._generation. Its stub file says what each name does.
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/unique_ptr.h>

#include "bindings/python/tiers.hpp"
#include "generation/generator.hpp"

namespace nurikave::bindings {
namespace {

using namespace generation;
using Shadings = std::vector<Marks>;

// A field that is None leaves the default.
template <class T>
void read(nb::handle source, const char* name, T& field) {
    field = nb::cast<std::optional<T>>(source.attr(name)).value_or(field);
}

template <class T>
void read(nb::handle source, const char* name, Range<T>& field) {
    std::pair ends{field.low, field.high};
    read(source, name, ends);
    field = {ends.first, ends.second};
}

Order order_from(nb::handle source) {
    Order order{puzzle_from(source.attr("required"))};
    std::string symmetry;
    read(source, "tiers", order.tiers);
    read(source, "level", order.level);
    read(source, "most_added", order.most_added);
    read(source, "marks", order.picture);
    read(source, "allowed", order.numbers);
    read(source, "symmetry", symmetry);
    read(source, "open_cells", order.open_cells);
    read(source, "clues", order.clues);
    read(source, "largest", order.largest);
    read(source, "without", order.without);
    read(source, "stuck_without", order.stuck_without);
    read(source, "score", order.score);
    read(source, "what_ifs", order.what_ifs);
    read(source, "max_chain", order.max_chain);
    order.is_earned = !source.attr("difficulty").is_none();
    if (!symmetry.empty())
        order.symmetry = symmetry == "mirror" ? Symmetry::mirror : Symmetry::rotational;
    if (std::ssize(order.numbers) == order.area()) order.numbers.clear();
    require(!order.tiers.empty(), "some tier is allowed");
    require_marks(order.picture, order.pattern.rows, order.pattern.cols);
    return order;
}

auto new_generator(nb::handle source, const std::string& seed) {
    const Order order = order_from(source);
    return with_width_for(order.pattern.rows, order.pattern.cols,
                          [&](auto width) { return start_generator<width()>(order, seed); });
}

// A method that takes a deadline where the core takes a watch.
template <class Result, class... Arguments>
auto with_deadline(Result (Generator::*method)(Watch&, Arguments...)) {
    return [method](Generator& self, nb::handle deadline, Arguments... arguments) {
        return watched(deadline, [&](Watch& watch) { return (self.*method)(watch, arguments...); });
    };
}

auto mend(Generator& self, nb::handle deadline, nb::handle draft, const Shadings& starts,
          bool reshapes) {
    const Puzzle setters = puzzle_from(draft);
    return watched(deadline,
                   [&](Watch& watch) { return self.mend(watch, setters, starts, reshapes); });
}

auto closest(const Generator& self) {
    constexpr std::array kLacks{"score", "what_ifs", "chain",  "need", "stall",
                                "tier",  "solving",  "layout", "all"};
    const auto& [lack, miss, value, tier] = self.closest;
    return std::tuple(kLacks.at(static_cast<std::size_t>(lack)), miss, value, tier);
}

nb::dict clues_of(const Draft& draft) {
    nb::dict clues;
    for (const auto& [row, col, number] : draft.clues) clues[nb::make_tuple(row, col)] = number;
    return clues;
}

nb::list levels() {
    nb::list list;
    for (const auto& [side, tier, what_ifs, score] : kLevels) {
        list.append(std::tuple(side, tier, std::pair(what_ifs.low, what_ifs.high),
                               std::pair(score.low, score.high)));
    }
    return list;
}

// For states and moves that are Python's.
nb::object anneal_objects(nb::object now, int tries, const nb::callable& move,
                          const nb::callable& tolerance, const nb::callable& cost) {
    anneal(
        now, {tries},
        [&](const nb::object& from) { return nb::cast<std::optional<nb::object>>(move(from)); },
        [&](int tried) { return nb::cast<double>(tolerance(tried)); },
        [&](const nb::object& state, double /*most*/) { return nb::cast<double>(cost(state)); },
        kNever);
    return now;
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
    nb::class_<Draft>(module, "Draft")
        .def_prop_ro("clues", clues_of)
        .def_ro("solution", &Draft::solution)
        .def_prop_ro("tier", [](const Draft& draft) { return draft.grade.tier; })
        .def_prop_ro("score", [](const Draft& draft) { return draft.grade.score; })
        .def_prop_ro("what_ifs", [](const Draft& draft) { return draft.grade.what_ifs; });
    nb::class_<Generator>(module, "Generator")
        .def("attempt", with_deadline(&Generator::attempt))
        .def("choose", with_deadline(&Generator::choose))
        .def("mend", mend)
        .def("sketch", with_deadline(&Generator::sketch))
        .def_prop_ro("is_exhausted", &Generator::is_exhausted)
        .def_prop_ro("closest", closest);
    module.attr("GENERATOR") = kGenerator;
    module.def("start_generator", new_generator);
    module.def("levels", levels);
    module.def("usual_tier", usual_tier);
    module.def("seed_of", seed_of);
    module.def("anneal", anneal_objects);
}

}  // namespace
}  // namespace nurikave::bindings

NB_MODULE(_generation, module) {
    nanobind::set_leak_warnings(false);  // a daemon thread may hold an object at exit
    nurikave::bindings::define(module);
}
