// nurikave._deduction. Its stub file says what each name does.
#include <variant>

#include "bindings/tiers.hpp"
#include "deduction/solve.hpp"

namespace nurikave::bindings {
namespace {

using namespace deduction;

nb::dict to_python(const Facts& facts);

struct FactToPython {
    nb::object operator()(std::monostate /*nothing*/) const { return nb::none(); }
    nb::object operator()(const Facts& facts) const { return to_python(facts); }
    nb::object operator()(const std::vector<Facts>& each) const {
        nb::list list;
        for (const Facts& facts : each) list.append(to_python(facts));
        return list;
    }
    nb::object operator()(const auto& plain) const { return nb::cast(plain); }
};

nb::dict to_python(const Facts& facts) {
    nb::dict dict;
    for (const auto& [name, value] : facts)
        dict[nb::cast(name)] = std::visit(FactToPython(), value);
    return dict;
}

nb::list to_python(const std::vector<Step>& steps) {
    nb::list list;
    for (const auto& [technique, wall, open, argument, chain] : steps) {
        const auto& [facts, support] = argument;
        list.append(
            nb::make_tuple(technique, wall, open, to_python(facts), support, to_python(chain)));
    }
    return list;
}

nb::list techniques(std::string_view kind) {
    nb::list list;
    for (const auto& [name, tier, effort, description] :
         techniques_of<kWidths[0]>(kind_from(kind))) {
        list.append(nb::make_tuple(name, tier, effort, description));
    }
    return list;
}

nb::object solve_puzzle(nb::handle puzzle, nb::handle deadline, const nb::callable& report,
                        const Marks& start, Tier max_tier, const std::vector<std::string>& without,
                        bool wants_steps, std::optional<int> most_steps) {
    Request request{puzzle_from(puzzle), start, max_tier, without, wants_steps};
    request.most_steps = most_steps.value_or(request.most_steps);
    const int rows = request.puzzle.rows, cols = request.puzzle.cols;
    require_marks(start, rows, cols);
    Trace trace;
    const auto work = [&](Watch& watch) {
        with_width_for(rows, cols, [&](auto width) { solve<width()>(request, watch, trace); });
    };
    const auto hand_over = [&] {
        report(std::exchange(trace.entries, {}), to_python(std::exchange(trace.steps, {})),
               trace.marks);
    };
    watched(deadline, work, hand_over);
    hand_over();
    return trace.contradiction ? nb::object(to_python(trace.contradiction->facts)) : nb::none();
}

void define(nb::module_& module) {
    module.def("techniques", techniques);
    module.def("solve", solve_puzzle, nb::arg("puzzle"), nb::arg("deadline"), nb::arg("report"),
               nb::arg("start"), nb::arg("max_tier"), nb::arg("without"), nb::arg("wants_steps"),
               nb::arg("most_steps").none());
}

}  // namespace
}  // namespace nurikave::bindings

NB_MODULE(_deduction, module) {
    nanobind::set_leak_warnings(false);  // a daemon thread may hold an object at exit
    nurikave::bindings::define(module);
}
