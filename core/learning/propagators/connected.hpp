// The members of a region are connected by sides.
//
// In the plane, two cells are cut off from each other just when a closed fence of other cells,
// touching by sides or corners, runs between them. So this keeps the pieces of the blocked cells,
// and looks further only at a cell that touches one piece twice. Its work follows what changed.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "learning/components.hpp"
#include "learning/grid.hpp"

namespace nurikave::learning {

class Connected final : public Propagator {
public:
    // `members` has a literal for each cell. Those of the frame are all kTrue or all kFalse.
    Connected(Engine& engine, const Grid& grid, Literals members);

    bool notice(int cell) override;
    bool propagate() override;
    void explain(Literal implied, Note note, int time, Literals& causes) override;

private:
    static constexpr int kNever = 1 << 30;
    static constexpr unsigned kSides = 0b01010101;  // among the bits of the ring

    // A fence that closes at `gate`, from one of the runs of blocked cells round it to another.
    struct Fence {
        Cell gate;
        unsigned start;  // these two are sets of the gate's neighbours, a bit for each in the ring
        unsigned goal;
        int blocked;                  // it is made of the first so many blocked cells
        std::array<Cell, 2> members;  // one on each side, or kNoCell
    };

    bool is_blocked(Cell cell) const { return blocked_at_[cell] != kNever; }
    void block(Cell cell);
    void suspect(Cell cell);
    void suspect_beside_frame(Cell cell);
    bool examine(Cell gate);
    bool weigh_sides(Fence fence, std::array<unsigned, 2> sides);
    Cell find_member(Cell gate, unsigned side, Cells& reached);
    int keep(const Fence& fence);
    Cell earliest_member(const Fence& fence, Cell member, int time);
    void add_shortest(const Fence& fence, Literals& causes);

    Engine& engine_;
    const Grid& grid_;
    std::array<int, 8> ring_;
    Literals members_;
    int has_member_ = 0;

    // The cells that are no members, in the order of the trail. The first `handled_` are blocked.
    Cells lost_;
    int lost_count_ = 0;
    int handled_ = 0;

    int blocked_count_ = 0;
    std::vector<int> blocked_at_;
    Components pieces_;

    Cells suspects_;  // free cells that may have come to close a fence
    std::vector<std::uint8_t> is_suspect_;
    Cells gates_;  // where a cell was last seen to have only one way to the members

    std::vector<Fence> fences_;  // the first `fence_count_` stand behind implied literals
    int fence_count_ = 0;

    // Room to work in.
    std::vector<std::int64_t> stamps_;
    std::int64_t stamp_ = 0;
    std::array<Cells, 2> reached_;
    Cells came_from_;
    std::array<Cells, 2> fronts_;
};

}  // namespace nurikave::learning
