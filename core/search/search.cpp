// Depth-first search over squares, with probing, for either kind of puzzle.
#include "search/search.hpp"

#include <limits>
#include <stdexcept>
#include <utility>

#include "search/cave.hpp"
#include "search/nurikabe.hpp"
#include "search/probing.hpp"

namespace nurikave::search {
inline namespace SIZED {
namespace {

// Each fork splits the shadings by one square, so every solution comes up exactly once.
template <class State>
class Backtracking final : public Search {
public:
    explicit Backtracking(const Question& question)
        : context_(question.puzzle.rows, question.puzzle.cols, question.is_draft),
          start_(shading_of(question.marks)),
          liked_walls_(shading_of(question.liked).wall),
          is_likely_loose_(question.is_draft || !question.liked.empty()),
          state_(State(context_, question.puzzle.clues)) {}

    std::optional<Marks> next(std::int64_t most_work, Watch& watch) override {
        context_.watch = &watch;
        context_.most_work = most_work;
        if (!std::exchange(has_started_, true)) start();
        while ((state_ || !forks_.empty()) && !context_.is_spent()) {
            if (!state_) {
                backtrack();
            } else if (context_.undecided(*state_).any()) {
                descend(*state_);
            } else {
                Marks solution = marks_of(*state_);
                state_.reset();
                tries_at_solution_ = context_.tries;
                probing_.clear_suspects();
                return solution;
            }
        }
        return std::nullopt;
    }

    std::optional<Remainder> remainder() const override {
        const State* current = state_ ? &*state_ : nullptr;
        const State* widest = forks_.empty() ? current : forks_.front().state.get();
        if (widest == nullptr) return std::nullopt;
        return Remainder{marks_of(*widest), widest->island_bounds()};
    }

private:
    // With so few undecided squares, branching ends sooner than probing them all.
    static constexpr int kFewSquares = 60;
    static constexpr std::size_t kBytesKept = std::size_t{2} << 20;

    // A square that is being tried one way, and is yet to be tried the other.
    struct Fork {
        Square square;
        std::int64_t tries;  // before it
        Shading shading;
        // Only the first fork and the last few keep this. The shading can give it again.
        std::unique_ptr<State> state;
    };

    Shading shading_of(const Marks& marks) const {
        const Grid& grid = context_.grid;
        Shading shading;
        for (int place = 0; place < std::ssize(marks); ++place) {
            const Square square = grid.square_at(place / grid.cols, place % grid.cols);
            if (marks[place] == kWall) shading.wall.put(square);
            if (marks[place] == kOpen) shading.land.put(square);
        }
        return shading;
    }

    void start() {
        if (!state_ || !state_->assume(start_)) {
            state_.reset();
        } else if (!is_likely_loose_ && context_.undecided(*state_).count() > kFewSquares) {
            patience_ = std::numeric_limits<int>::max();
        }
    }

    void descend(State& state) {
        const std::optional<Square> most_telling = probing_.narrow(state, patience_);
        if (!most_telling) return state_.reset();
        if (context_.is_spent()) return;  // it probes on, if it is given more work
        patience_ = 1;
        const Squares undecided = context_.undecided(state);
        if (!undecided.any()) return;
        const Square square = undecided.has(*most_telling) ? *most_telling : state.branch_square();
        forks_.push_back({square, context_.tries, state, std::make_unique<State>(state)});
        const std::size_t kept = 2 + kBytesKept / state.bytes();
        if (forks_.size() > kept + 1) forks_[forks_.size() - kept - 1].state.reset();
        try_branch(state, liked_walls_.has(square) ? as_wall(square) : as_land(square), square);
    }

    // A branch that was searched in vain earns the other one probes in proportion. So a dead end
    // that owes nothing to the latest forks is soon found by probing, and not below each of them.
    void backtrack() {
        Fork fork = std::move(forks_.back());
        forks_.pop_back();
        patience_ = fork.tries >= tries_at_solution_ ? (context_.tries - fork.tries) / 4 : 0;
        (liked_walls_.has(fork.square) ? fork.shading.land : fork.shading.wall).put(fork.square);
        State& state = fork.state ? state_.emplace(std::move(*fork.state))
                                  : state_.emplace(*forks_.front().state);
        try_branch(state, fork.shading, fork.square);
    }

    void try_branch(State& state, const Shading& shading, Square square) {
        if (state.assume(shading)) return;
        probing_.suspect(square);
        state_.reset();
    }

    Marks marks_of(const State& state) const {
        const Grid& grid = context_.grid;
        Marks marks(grid.squares.count(), kUndecided);
        state.wall.each([&](Square square) { marks[grid.place_of(square)] = kWall; });
        state.land.each([&](Square square) { marks[grid.place_of(square)] = kOpen; });
        return marks;
    }

    Context context_;
    Probing<State> probing_{context_};
    Shading start_;
    Squares liked_walls_;
    bool is_likely_loose_;  // so that probing every square at the start would find little
    bool has_started_ = false;
    std::optional<State> state_;  // none after a dead end or a solution
    std::vector<Fork> forks_;
    std::int64_t patience_ = 0;  // for the next probing
    std::int64_t tries_at_solution_ = 0;
};

}  // namespace
}  // namespace SIZED

template <>
std::unique_ptr<Search> start_search<WORDS>(const Question& question) {
    switch (question.puzzle.kind) {
        case Kind::nurikabe:
            return std::make_unique<Backtracking<NurikabeState>>(question);
        case Kind::cave:
            return std::make_unique<Backtracking<CaveState>>(question);
    }
    throw std::logic_error("no such kind");
}

}  // namespace nurikave::search
