// Turns questions about cells and clues into assumptions, and the solver's values into answers.
#include "learning/learning.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "learning/model.hpp"

namespace nurikave::learning {
namespace {

class ModelLearner final : public Learner {
public:
    explicit ModelLearner(const Problem& problem) : model_(problem) {
        if (!problem.keeps_reasons) return;
        model_.engine.audit = [this](const Literals& clause) {
            std::vector<int> codes;
            for (const Literal literal : clause) codes.push_back(literal.code);
            reasons_.insert(codes);
        };
    }

    Answer solve(const Question& question, Watch& watch) override {
        if (!std::exchange(is_stated_, true)) {
            (model_.problem.puzzle.kind == Kind::cave ? state_cave : state_nurikabe)(model_, watch);
        }
        Solver& solver = model_.solver;
        for (const Literal literal : literals_of(question.liked)) {
            if (model_.engine.is_free(literal)) solver.prefer(literal);
        }
        Answer answer{solver.solve(assumptions_of(question), question.most_conflicts, watch)};
        if (answer.outcome == Outcome::found) answer.solution = settled();
        if (answer.outcome == Outcome::impossible) answer.blamed = blamed_clues();
        solver.rewind();
        return answer;
    }

    void restrict_to(const Marks& marks) override {
        for (const Literal literal : literals_of(marks)) model_.engine.require({literal});
    }

    void exclude(const Marks& shading) override {
        Literals clause = literals_of(shading);
        for (Literal& literal : clause) literal = ~literal;
        model_.engine.require(clause);
    }

    Marks settled() const override {
        Marks marks;
        marks.reserve(model_.grid.cells.size());
        for (const Cell cell : model_.grid.cells) {
            const Literal wall = model_.wall[cell];
            const char value = model_.engine.is_true(wall) ? kWall : kOpen;
            marks.push_back(model_.engine.is_free(wall) ? kUndecided : value);
        }
        return marks;
    }

    std::int64_t conflicts() const override { return model_.solver.conflicts(); }
    int variables() const override { return model_.engine.variables(); }
    std::size_t bytes() const override { return model_.engine.bytes(); }

    std::vector<std::vector<Fact>> reasons() const override {
        std::vector<std::vector<Fact>> clauses;
        for (const std::vector<int>& codes : reasons_) {
            std::vector<Fact>& facts = clauses.emplace_back();
            for (const int code : codes) {
                facts.push_back(model_.facts[Literal{code}.variable()]);
                facts.back().holds = !Literal{code}.is_negated();
            }
        }
        return clauses;
    }

private:
    Literals literals_of(const Marks& marks) const {
        Literals literals;
        for (Place place = 0; place < std::ssize(marks); ++place) {
            const Literal wall = model_.wall[model_.grid.cells[place]];
            if (marks[place] == kWall) literals.push_back(wall);
            if (marks[place] == kOpen) literals.push_back(~wall);
        }
        return literals;
    }

    Place place_of_clue(std::size_t index) const {
        return model_.grid.places[model_.grid.at(model_.problem.puzzle.clues[index])];
    }

    Literals assumptions_of(const Question& question) const {
        Literals assumptions = literals_of(question.marks);
        if (!model_.problem.may_drop_clues) return assumptions;
        const std::set<Place> dropped(question.dropped.begin(), question.dropped.end());
        for (std::size_t index = 0; index < model_.kept.size(); ++index) {
            const Literal kept = model_.kept[index];
            assumptions.push_back(dropped.contains(place_of_clue(index)) ? ~kept : kept);
        }
        return assumptions;
    }

    // To drop a clue only ever adds solutions, so a dropped one is never to blame.
    Places blamed_clues() const {
        Places blamed;
        const Literals& core = model_.solver.core();
        for (std::size_t index = 0; index < model_.kept.size(); ++index) {
            if (std::ranges::find(core, model_.kept[index]) == core.end()) continue;
            blamed.push_back(place_of_clue(index));
        }
        return blamed;
    }

    Model model_;
    bool is_stated_ = false;
    std::set<std::vector<int>> reasons_;
};

}  // namespace

std::unique_ptr<Learner> start_learner(const Problem& problem) {
    return std::make_unique<ModelLearner>(problem);
}

}  // namespace nurikave::learning
