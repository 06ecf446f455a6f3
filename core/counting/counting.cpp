// Dynamic programming over the frontier, for either kind of puzzle.
#include "counting/counting.hpp"

#include <stdexcept>
#include <utility>

#include "counting/cave.hpp"
#include "counting/diagram.hpp"
#include "counting/direction.hpp"
#include "counting/nurikabe.hpp"

namespace nurikave::counting {
namespace {

// `Rules` give the states that follow one. The first state is all zeros, and any state that is
// left after the last cell stands for solutions.
template <class Rules>
class Sweep final : public Counter {
public:
    Sweep(const Problem& problem, Watch& watch)
        : board_(cheapest_board(problem.puzzle, problem.marks)),
          rules_(board_, watch),
          keeps_diagram_(problem.keeps_diagram),
          most_bytes_(problem.most_bytes),
          diagram_(keeps_diagram_ ? board_.size() : 0) {
        states_.reset(rules_.words(), 1);
        states_.resize(1);
        counts_.resize(1);
        counts_[0][0] = 1;
        batch_.reset(rules_.words(), 2 * kBatch);
        batch_.resize(2 * kBatch);
    }

    Outcome advance(std::int64_t states, Watch& watch) override {
        const std::int64_t start = carried_;
        while (cell_ < board_.size()) {
            if (carried_ - start >= states) return Outcome::unfinished;
            if (done_ == 0 && !begin_layer()) return Outcome::too_large;
            watch.tick();
            carry_batch();
            if (bytes() > most_bytes_) return Outcome::too_large;
            if (done_ == states_.size()) end_layer();
        }
        next_states_ = {};
        next_counts_ = {};
        index_ = {};
        const bool fits = !keeps_diagram_ || diagram_.finish(states_.size(), most_bytes_, watch);
        return fits ? Outcome::counted : Outcome::too_large;
    }

    std::int64_t states() const override { return carried_; }

    Number total() const override {
        if (keeps_diagram_) return diagram_.total();
        Number sum(digits_for_sums(counts_));
        for (std::size_t id = 0; id < counts_.size(); ++id) add(sum.data(), number_in(counts_, id));
        return sum;
    }

    std::vector<Number> wall_counts(Watch& watch) const override {
        std::vector<Number> counts = diagram_.wall_counts(watch), unturned(counts.size());
        for (int cell = 0; cell < board_.size(); ++cell) {
            unturned[board_.places[cell]] = std::move(counts[cell]);
        }
        return unturned;
    }

    Marks solution_at(Number rank) const override {
        if (!is_less(rank, total())) throw std::out_of_range("no solution has this rank");
        const Marks path = diagram_.path_at(std::move(rank));
        Marks solution = path;
        for (int cell = 0; cell < board_.size(); ++cell) solution[board_.places[cell]] = path[cell];
        return solution;
    }

private:
    // States are looked up in batches, so that the waits for memory overlap.
    static constexpr std::size_t kBatch = 64;

    struct Move {
        std::size_t from;
        int value;
        std::size_t slot;
    };

    std::size_t bytes() const {
        return states_.bytes() + next_states_.bytes() + counts_.bytes() + next_counts_.bytes() +
               index_.bytes() + diagram_bytes_;
    }

    bool begin_layer() {
        const std::size_t most = states_.size() * (board_[cell_].is_undecided() ? 2 : 1);
        if (keeps_diagram_) diagram_bytes_ += states_.size() * sizeof(Edges);
        if (most >= kNoState / 2) return false;
        if (bytes() - index_.bytes() + StateIndex::bytes_for(most) > most_bytes_) return false;
        rules_.go_to(cell_);
        index_.reset(most);
        next_states_.reset(rules_.words(), most);
        if (keeps_diagram_) {
            diagram_.edges_at(cell_).assign(states_.size(), {kNoState, kNoState});
        } else {
            next_counts_.reset(digits_for_sums(counts_), most);
        }
        return true;
    }

    void carry_batch() {
        const Cell& cell = board_[cell_];
        const std::size_t end = std::min(done_ + kBatch, states_.size());
        std::size_t moves = 0;
        for (; done_ < end; ++done_, ++carried_) {
            rules_.load(states_[done_]);
            for (const int value : {kIfWall, kIfOpen}) {
                if (!(value == kIfOpen ? cell.may_be_open : cell.may_be_wall)) continue;
                if (!rules_.decide(value == kIfOpen, batch_[moves])) continue;
                moves_[moves] = {done_, value, index_.first_slot(batch_[moves], batch_.width())};
                ++moves;
            }
        }
        next_states_.resize(index_.count() + moves);
        if (!keeps_diagram_) next_counts_.resize(index_.count() + moves);
        for (std::size_t i = 0; i < moves; ++i) {
            const auto [from, value, slot] = moves_[i];
            const StateId to = index_.find_or_add(batch_[i], slot, next_states_);
            if (keeps_diagram_) {
                diagram_.edges_at(cell_)[from][value] = to;
            } else {
                add(next_counts_[to], number_in(counts_, from));
            }
        }
    }

    void end_layer() {
        next_states_.resize(index_.count());
        std::swap(states_, next_states_);
        if (!keeps_diagram_) {
            next_counts_.resize(index_.count());
            std::swap(counts_, next_counts_);
        }
        done_ = 0;
        ++cell_;
    }

    Board board_;
    Rules rules_;
    bool keeps_diagram_;
    std::size_t most_bytes_;
    Diagram diagram_;
    std::size_t diagram_bytes_ = 0;

    int cell_ = 0;          // the one being decided
    std::size_t done_ = 0;  // of the states before it
    std::int64_t carried_ = 0;
    Table states_, next_states_;
    Table counts_, next_counts_;  // of the ways to reach each state, unless a diagram is kept
    StateIndex index_;            // of the next states
    Table batch_;
    std::array<Move, 2 * kBatch> moves_{};
};

}  // namespace

std::unique_ptr<Counter> start_counter(const Problem& problem, Watch& watch) {
    switch (problem.puzzle.kind) {
        case Kind::nurikabe:
            return std::make_unique<Sweep<NurikabeRules>>(problem, watch);
        case Kind::cave:
            return std::make_unique<Sweep<CaveRules>>(problem, watch);
    }
    throw std::logic_error("no such kind");
}

Places cell_order(const Puzzle& puzzle, const Marks& marks) {
    return cheapest_board(puzzle, marks).places;
}

}  // namespace nurikave::counting
