// nurikave._learning. Its stub file says what each name does.
#include "learning/learning.hpp"

#include "bindings/python/common.hpp"

namespace nurikave::bindings {
namespace {

using namespace learning;

// A learner is in no state to be used while it runs, nor after it was stopped by an error.
class GuardedLearner {
public:
    GuardedLearner(nb::handle source, bool is_draft, bool may_drop_clues, std::uint32_t seed,
                   bool keeps_reasons)
        : problem_{puzzle_from(source), is_draft, may_drop_clues, seed, keeps_reasons},
          learner_(start_learner(problem_)) {}

    std::optional<Marks> solve(nb::handle deadline, const Marks& marks, const Marks& liked,
                               const Places& dropped, std::optional<std::int64_t> most_conflicts) {
        usable();
        require(dropped.empty() || problem_.may_drop_clues, "its clues cannot be dropped");
        Question question{checked(marks), checked(liked), dropped};
        question.most_conflicts = most_conflicts.value_or(question.most_conflicts);
        std::unique_ptr<Learner> running = std::move(learner_);
        const auto report = [&] {
            conflicts = running->conflicts();
            variables = running->variables();
            bytes = running->bytes();
            deadline.attr("check_memory")(bytes);
        };
        const auto work = [&](Watch& watch) { return running->solve(question, watch); };
        Answer answer = watched(deadline, work, report);
        report();
        learner_ = std::move(running);
        is_impossible = answer.outcome == Outcome::impossible;
        blamed = std::move(answer.blamed);
        if (answer.outcome != Outcome::found) return std::nullopt;
        return std::move(answer.solution);
    }

    void restrict_to(const Marks& marks) { usable().restrict_to(checked(marks)); }
    void exclude(const Marks& shading) { usable().exclude(checked(shading)); }
    Marks settled() { return usable().settled(); }

    nb::list reasons() {
        nb::list reasons;
        for (const std::vector<Fact>& facts : usable().reasons()) {
            nb::list clause;
            for (const auto& [name, first, second, holds] : facts) {
                clause.append(nb::make_tuple(name, first, second, holds));
            }
            reasons.append(clause);
        }
        return reasons;
    }

    bool is_impossible = false;
    Places blamed;
    std::int64_t conflicts = 0;
    int variables = 0;
    std::size_t bytes = 0;

private:
    Learner& usable() {
        require(learner_ != nullptr, "this learner is running, or was stopped");
        return *learner_;
    }

    Marks checked(const Marks& marks) const {
        require_marks(marks, problem_.puzzle.rows, problem_.puzzle.cols);
        return marks;
    }

    Problem problem_;
    std::unique_ptr<Learner> learner_;
};

void define(nb::module_& module) {
    nb::class_<GuardedLearner>(module, "Learner")
        .def(nb::init<nb::handle, bool, bool, std::uint32_t, bool>(), nb::arg("puzzle"),
             nb::kw_only(), nb::arg("is_draft") = false, nb::arg("may_drop_clues") = false,
             nb::arg("seed") = 0, nb::arg("keeps_reasons") = false)
        .def("solve", &GuardedLearner::solve, nb::arg("deadline"), nb::arg("marks") = "",
             nb::arg("liked") = "", nb::arg("dropped") = nb::tuple(),
             nb::arg("most_conflicts") = nb::none())
        .def("restrict_to", &GuardedLearner::restrict_to, nb::arg("marks"))
        .def("exclude", &GuardedLearner::exclude, nb::arg("shading"))
        .def("settled", &GuardedLearner::settled)
        .def("reasons", &GuardedLearner::reasons)
        .def_ro("is_impossible", &GuardedLearner::is_impossible)
        .def_ro("blamed", &GuardedLearner::blamed)
        .def_ro("conflicts", &GuardedLearner::conflicts)
        .def_ro("variables", &GuardedLearner::variables)
        .def_ro("bytes", &GuardedLearner::bytes);
}

}  // namespace
}  // namespace nurikave::bindings

NB_MODULE(_learning, module) {
    nanobind::set_leak_warnings(false);  // a daemon thread may hold an object at exit
    nurikave::bindings::define(module);
}
