// nurikave._deduction. Its stub file says what each name does.
#include <nanobind/stl/array.h>

#include <array>
#include <variant>

#include "bindings/python/tiers.hpp"
#include "deduction/advice.hpp"
#include "deduction/grade.hpp"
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

nb::list to_python(const std::vector<Step>& steps);

nb::object to_python(const Step& step) {
    const auto& [facts, support] = step.argument;
    return nb::make_tuple(step.technique, step.wall, step.open, to_python(facts), support,
                          to_python(step.chain), to_python(step.cases));
}

nb::list to_python(const std::vector<Step>& steps) {
    nb::list list;
    for (const Step& step : steps) list.append(to_python(step));
    return list;
}

nb::object to_python(const std::optional<Step>& step) {
    return step ? to_python(*step) : nb::none();
}

nb::list techniques(std::string_view kind) {
    nb::list list;
    for (const auto& [name, tier, effort] : techniques_of<kWidths[0]>(kind_from(kind))) {
        list.append(nb::make_tuple(name, tier, effort));
    }
    return list;
}

nb::object solve_puzzle(nb::handle puzzle, nb::handle deadline, const nb::callable& report,
                        const Marks& start, Tier max_tier, const std::vector<std::string>& without,
                        bool wants_steps, std::optional<int> most_steps, bool counts_links,
                        std::optional<int> most_links) {
    Request request{puzzle_from(puzzle), start, max_tier, without, wants_steps};
    request.most_steps = most_steps.value_or(request.most_steps);
    request.counts_links = counts_links;
    request.most_links = most_links.value_or(request.most_links);
    const int rows = request.puzzle.rows, cols = request.puzzle.cols;
    require_marks(start, rows, cols);
    Trace trace;
    const auto work = [&](Watch& watch) {
        with_width_for(rows, cols, [&](auto width) { solve<width()>(request, watch, trace); });
    };
    const auto hand_over = [&] {
        report(std::exchange(trace.entries, {}), to_python(std::exchange(trace.steps, {})),
               trace.marks, trace.longest_chain);
    };
    watched(deadline, work, hand_over);
    hand_over();
    return trace.contradiction ? nb::object(to_python(trace.contradiction->facts)) : nb::none();
}

Question question_from(nb::handle puzzle, const Marks& marks, const Marks& solution,
                       Tier through_tier = Tier::easy, Tier max_tier = Tier::expert) {
    const Question question{{puzzle_from(puzzle), marks, max_tier}, solution, through_tier};
    const auto cells = std::ptrdiff_t{question.request.puzzle.rows} * question.request.puzzle.cols;
    require(std::ssize(marks) == cells && std::ssize(solution) == cells, "a mark a cell");
    return question;
}

void require_undecided(const Question& question, Place place) {
    const auto& [kind, rows, cols, clues] = question.request.puzzle;
    require(place >= 0 && place < rows * cols, "no such cell");
    const auto is_there = [&, stride = cols](const Clue& c) {
        return c.row * stride + c.col == place;
    };
    require(question.request.start[place] == kUndecided && std::ranges::none_of(clues, is_there),
            "the cell is decided");
}

// Calls `work` with the board's width and a watch.
auto answer(const Question& question, nb::handle deadline, const auto& work,
            const auto&... report) {
    const Puzzle& puzzle = question.request.puzzle;
    const auto sized = [&](Watch& watch) {
        return with_width_for(puzzle.rows, puzzle.cols,
                              [&](auto width) { return work(width, watch); });
    };
    return watched(deadline, sized, report...);
}

void moves(nb::handle puzzle, const Marks& marks, const Marks& solution, Tier through_tier,
           Tier max_tier, nb::handle deadline, const nb::callable& report) {
    const Question question = question_from(puzzle, marks, solution, through_tier, max_tier);
    std::vector<Step> steps;
    const auto work = [&](auto width, Watch& watch) {
        list_moves<width()>(question, watch, steps);
    };
    const auto hand_over = [&] { report(to_python(std::exchange(steps, {}))); };
    answer(question, deadline, work, hand_over);
    hand_over();
}

nb::object step_for_cell(nb::handle puzzle, const Marks& marks, const Marks& solution,
                         Tier through_tier, Tier max_tier, Place place, nb::handle deadline) {
    const Question question = question_from(puzzle, marks, solution, through_tier, max_tier);
    require_undecided(question, place);
    return to_python(answer(question, deadline, [&](auto width, Watch& watch) {
        return step_for<width()>(question, place, watch);
    }));
}

nb::object refutation_at_cell(nb::handle puzzle, const Marks& marks, const Marks& solution,
                              Place place, nb::handle deadline) {
    const Question question = question_from(puzzle, marks, solution);
    require_undecided(question, place);
    return to_python(answer(question, deadline, [&](auto width, Watch& watch) {
        return refutation_at<width()>(question, place, watch);
    }));
}

void hint(nb::handle puzzle, const Marks& marks, const Marks& solution, const Places& suspects,
          nb::handle deadline, const nb::callable& report) {
    static constexpr std::array kActions{"done", "undo", "deduce", "reveal"};
    const Question question = question_from(puzzle, marks, solution);
    Hint found;
    const auto work = [&](auto width, Watch& watch) {
        choose_hint<width()>(question, suspects, watch, found);
    };
    const auto hand_over = [&] {
        report(kActions.at(static_cast<std::size_t>(found.action)), found.place,
               to_python(found.step));
    };
    answer(question, deadline, work, hand_over);
    hand_over();
}

void define(nb::module_& module) {
    module.attr("GRADER") = kGrader;
    module.def("techniques", techniques);
    module.def("solve", solve_puzzle, nb::arg("puzzle"), nb::arg("deadline"), nb::arg("report"),
               nb::arg("start"), nb::arg("max_tier"), nb::arg("without"), nb::arg("wants_steps"),
               nb::arg("most_steps").none(), nb::arg("counts_links"), nb::arg("most_links").none());
    module.def("moves", moves);
    module.def("step_for", step_for_cell);
    module.def("refutation_at", refutation_at_cell);
    module.def("hint", hint);
    module.def("features", features_of);
    module.def("score", score_of);
}

}  // namespace
}  // namespace nurikave::bindings

NB_MODULE(_deduction, module) {
    nanobind::set_leak_warnings(false);  // a daemon thread may hold an object at exit
    nurikave::bindings::define(module);
}
