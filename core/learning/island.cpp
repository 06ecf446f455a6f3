#include "learning/island.hpp"

namespace nurikave::learning {

// It walks back from the target, and passes through each lost cell that would not bring the target
// within reach anyway. The others are the fence.
void Island::explain_distance(const Engine& engine, int target, int gate, int time,
                              Literals& causes) {
    measure([&](int index) { return index == gate || engine.was_true(~owns(index), time); });
    steps_back.assign(count() + 1, kFar);
    steps_back[count()] = steps_back[target] = 0;
    queue = {target};
    for (std::size_t head = 0; head < queue.size(); ++head) {
        const int further = steps_back[queue[head]] + 1;
        for (const int next : neighbours[queue[head]]) {
            if (steps_back[next] != kFar) continue;
            steps_back[next] = further;
            if (least_steps[next] + further > reach()) continue;
            const bool is_lost_for_good =
                engine.was_true(~owns(next), time) && engine.level_of(owns(next)) == 0;
            if (steps[next] + further > reach() && !is_lost_for_good) {
                queue.push_back(next);
            } else if (next != gate) {
                causes.push_back(~owns(next));
            }
        }
    }
}

void Island::explain_room(const Engine& engine, int gate, int time, Literals& causes) {
    ++blames;
    const auto is_lost = [&](int index) { return engine.was_true(~owns(index), time); };
    measure([&](int index) { return index == gate || is_lost(index); });
    for (int index = 0; index < count(); ++index) {
        if (steps[index] != kFar && index != gate && is_lost(index)) causes.push_back(~owns(index));
    }
}

}  // namespace nurikave::learning
