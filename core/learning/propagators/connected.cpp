#include "learning/propagators/connected.hpp"

#include <bit>
#include <cstdlib>
#include <utility>

#include "learning/tuning.hpp"

namespace nurikave::learning {
namespace {

// The ring of eight cells round a cell, as its open sides cut it into runs of blocked cells.
struct Runs {
    int count = 0;
    std::array<std::uint8_t, 4> blocked{};
    std::array<std::uint8_t, 4> sides_after{};  // the open sides between a run and the next
};

constexpr Runs runs_of(unsigned blocked) {
    Runs runs;
    const auto is_open_side = [&](int at) { return at % 2 == 0 && (blocked >> at % 8 & 1) == 0; };
    int start = 0;
    while (start < 8 && !is_open_side(start)) ++start;
    if (start == 8) return runs;
    unsigned run = 0, sides_before = 0;
    for (int at = start + 1; at <= start + 8; ++at) {
        const unsigned bit = 1U << at % 8;
        run |= blocked & bit;
        if (!is_open_side(at)) continue;
        if (run != 0) runs.blocked[runs.count++] = std::exchange(run, 0);
        if (runs.count == 0) sides_before |= bit;
        if (runs.count > 0) runs.sides_after[runs.count - 1] |= bit;
    }
    if (runs.count > 0) runs.sides_after[runs.count - 1] |= sides_before;
    return runs;
}

constexpr auto kRuns = [] {
    std::array<Runs, 256> table;
    for (unsigned blocked = 0; blocked < table.size(); ++blocked) table[blocked] = runs_of(blocked);
    return table;
}();

}  // namespace

Connected::Connected(Engine& engine, const Grid& grid, Literals members)
    : Propagator(Cost::low),
      engine_(engine),
      grid_(grid),
      ring_(grid.ring()),
      members_(std::move(members)),
      lost_(grid.size),
      blocked_at_(grid.size, kNever),
      pieces_(engine, grid.size),
      is_suspect_(grid.size),
      gates_(grid.size, kNoCell),
      stamps_(grid.size),
      came_from_(grid.size) {
    for (const Cell cell : grid.cells) {
        engine.listen(members_[cell], *this, cell);
        engine.listen(~members_[cell], *this, cell);
    }
    has_member_ = members_[0] == kTrue ? 1 : 0;
    for (Cell cell = 0; cell < grid.size && has_member_ == 0; ++cell) {
        if (grid.is_inside(cell)) continue;
        blocked_at_[cell] = blocked_count_++;
        pieces_.join(0, cell, [](Cell) {});
    }
    if (grid.rows > 1 && grid.cols > 1) return;
    for (const Cell cell : grid.cells) suspect(cell);
}

bool Connected::notice(int cell) {
    if (engine_.is_false(members_[cell])) {
        lost_[lost_count_] = cell;
        engine_.set(lost_count_, lost_count_ + 1);
    } else if (has_member_ == 0) {
        engine_.set(has_member_, 1);
    } else if (gates_[cell] != kNoCell) {
        suspect(gates_[cell]);
    } else {
        return true;
    }
    engine_.schedule(*this);
    return true;
}

// It waits for a first member. From then on, the cells that are not blocked stay connected.
bool Connected::propagate() {
    if (has_member_ == 0) return true;
    if (handled_ < lost_count_) {
        for (int next = handled_; next < lost_count_; ++next) {
            if (is_blocked(lost_[next])) continue;
            if (!examine(lost_[next])) return false;
            block(lost_[next]);
        }
        engine_.set(handled_, lost_count_);
    }
    for (const Cell cell : suspects_) {
        is_suspect_[cell] = 0;
        if (engine_.is_free(members_[cell])) examine(cell);
    }
    suspects_.clear();
    return true;
}

void Connected::block(Cell cell) {
    engine_.set(blocked_at_[cell], blocked_count_);
    engine_.set(blocked_count_, blocked_count_ + 1);
    const auto suspect_ring = [&](Cell moved) {
        if (!grid_.is_inside(moved)) {
            suspect_beside_frame(moved);
            return;
        }
        for (const int step : ring_) suspect(moved + step);
    };
    suspect_ring(cell);
    for (const int step : ring_) {
        if (!is_blocked(cell + step)) continue;
        pieces_.join(cell, cell + step, [&](Cell moved) {
            if (moved != cell) suspect_ring(moved);
        });
    }
}

void Connected::suspect_beside_frame(Cell cell) {
    for (const int step : grid_.sides()) {
        if (cell + step >= 0 && cell + step < grid_.size) suspect(cell + step);
    }
}

void Connected::suspect(Cell cell) {
    if (is_suspect_[cell] != 0 || !engine_.is_free(members_[cell])) return;
    is_suspect_[cell] = 1;
    suspects_.push_back(cell);
}

// Looks at each fence that the cell would close, if it were blocked.
bool Connected::examine(Cell gate) {
    unsigned blocked = 0;
    for (int at = 0; at < 8; ++at) blocked |= (is_blocked(gate + ring_[at]) ? 1U : 0U) << at;
    const Runs& runs = kRuns[blocked];
    const auto piece_of = [&](int run) {
        return pieces_.root_of(gate + ring_[std::countr_zero(runs.blocked[run])]);
    };
    for (int start = 0; start + 1 < runs.count; ++start) {
        unsigned between = 0;
        for (int goal = start + 1; goal < runs.count; ++goal) {
            between |= runs.sides_after[goal - 1];
            if (piece_of(start) != piece_of(goal)) continue;
            const int before = blocked_count_;
            const Fence fence{gate, runs.blocked[start], runs.blocked[goal], before};
            if (!weigh_sides(fence, {between, kSides & ~blocked & ~between})) return false;
            if (blocked_count_ != before) return examine(gate);
            if (engine_.is_true(members_[gate])) return true;
        }
    }
    return true;
}

// With members on both sides, the gate is one. Behind a gate that is none, a side without members
// stays so.
bool Connected::weigh_sides(Fence fence, std::array<unsigned, 2> sides) {
    for (const int side : {0, 1}) {
        fence.members[side] = find_member(fence.gate, sides[side], reached_[side]);
    }
    if (fence.members[0] != kNoCell && fence.members[1] != kNoCell) {
        return engine_.imply(members_[fence.gate], *this, {keep(fence)});
    }
    const Cells& empty_side = reached_[fence.members[0] == kNoCell ? 0 : 1];
    if (engine_.is_free(members_[fence.gate])) {
        for (const Cell cell : empty_side) gates_[cell] = fence.gate;
        return true;
    }
    const int kept = keep(fence);
    for (const Cell cell : empty_side) engine_.imply(~members_[cell], *this, {kept});
    for (const Cell cell : empty_side) block(cell);
    return true;
}

// The nearest member on one side of a gate. If there is none, `reached` is all of that side.
Cell Connected::find_member(Cell gate, unsigned side, Cells& reached) {
    stamps_[gate] = ++stamp_;
    reached.clear();
    const auto reach = [&](Cell cell) {
        if (!is_blocked(cell) && std::exchange(stamps_[cell], stamp_) != stamp_) {
            reached.push_back(cell);
        }
    };
    for (; side != 0; side &= side - 1) reach(gate + ring_[std::countr_zero(side)]);
    for (std::size_t head = 0; head < reached.size();) {
        const Cell cell = reached[head++];
        if (engine_.is_true(members_[cell])) return cell;
        for (const int step : grid_.sides()) reach(cell + step);
    }
    return kNoCell;
}

int Connected::keep(const Fence& fence) {
    fences_.resize(fence_count_);
    fences_.push_back(fence);
    engine_.set(fence_count_, fence_count_ + 1);
    return fence_count_ - 1;
}

void Connected::explain(Literal implied, Note note, int time, Literals& causes) {
    const Fence& fence = fences_[note.first];
    if (implied != members_[fence.gate]) causes.push_back(~members_[fence.gate]);
    for (const Cell member : fence.members) {
        if (member != kNoCell) causes.push_back(members_[earliest_member(fence, member, time)]);
    }
    add_shortest(fence, causes);
}

// Any member on the same side would do, and an early one makes the learned clause apply sooner.
Cell Connected::earliest_member(const Fence& fence, Cell member, int time) {
    Cells& reached = fronts_[0];
    stamps_[fence.gate] = stamps_[member] = ++stamp_;
    reached = {member};
    for (int head = 0; head < std::ssize(reached) && head < kMostCellsForMember; ++head) {
        const Cell cell = reached[head];
        if (engine_.was_true(members_[cell], time)) {
            time = engine_.time_of(members_[cell]);
            member = cell;
            if (engine_.level_of(members_[cell]) == 0) break;
        }
        for (const int step : grid_.sides()) {
            if (blocked_at_[cell + step] < fence.blocked) continue;
            if (std::exchange(stamps_[cell + step], stamp_) != stamp_)
                reached.push_back(cell + step);
        }
    }
    return member;
}

// Adds the cells of the fence that has the fewest which may yet change.
void Connected::add_shortest(const Fence& fence, Literals& causes) {
    auto& [front, further] = fronts_;
    front.clear();
    further.clear();
    ++stamp_;
    const auto reach = [&](Cell cell, Cell from) {
        if (cell < 0 || cell >= grid_.size || blocked_at_[cell] >= fence.blocked) return;
        if (std::exchange(stamps_[cell], stamp_) == stamp_) return;
        came_from_[cell] = from;
        (engine_.level_of(members_[cell]) == 0 ? front : further).push_back(cell);
    };
    for (unsigned start = fence.start; start != 0; start &= start - 1) {
        reach(fence.gate + ring_[std::countr_zero(start)], kNoCell);
    }
    const auto is_goal = [&](Cell cell) {
        if (std::abs(cell - fence.gate) > grid_.width + 1) return false;
        for (unsigned goal = fence.goal; goal != 0; goal &= goal - 1) {
            if (cell == fence.gate + ring_[std::countr_zero(goal)]) return true;
        }
        return false;
    };
    for (std::size_t head = 0;; ++head) {
        if (head == front.size()) {
            front.insert(front.end(), further.begin(), further.end());
            further.clear();
        }
        Cell cell = front[head];
        if (is_goal(cell)) {
            for (; cell != kNoCell; cell = came_from_[cell]) causes.push_back(~members_[cell]);
            return;
        }
        // A step off one side of the frame lands in the other side, which is the same piece.
        for (const int step : ring_) reach(cell + step, cell);
    }
}

}  // namespace nurikave::learning
