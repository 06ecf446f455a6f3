// How work is stopped from outside.
#pragma once

#include <algorithm>
#include <chrono>
#include <functional>
#include <utility>

namespace nurikave {

// Work ticks in each of its loops. Now and then, and when its time is up, the watch calls `poll`,
// which stops the work by throwing. No result depends on the clock in any other way.
class Watch {
public:
    Watch(double seconds, std::function<void()> poll)
        : end_(now() + seconds),
          next_poll_(std::min(end_, now() + kSecondsToFirstPoll)),
          poll_(std::move(poll)) {}

    void tick() {
        if (ticks_++ % kTicksBetweenLooks == 0) look_at_clock();
    }

private:
    static constexpr unsigned kTicksBetweenLooks = 32;
    static constexpr double kSecondsToFirstPoll = 0.0005;
    static constexpr double kSecondsBetweenPolls = 0.03;

    static double now() {
        const auto time = std::chrono::steady_clock::now().time_since_epoch();
        return std::chrono::duration<double>(time).count();
    }

    void look_at_clock() {
        if (now() < next_poll_) return;
        poll_();
        next_poll_ = std::min(end_, now() + kSecondsBetweenPolls);
    }

    double end_;
    double next_poll_;
    std::function<void()> poll_;
    unsigned ticks_ = 0;
};

}  // namespace nurikave
