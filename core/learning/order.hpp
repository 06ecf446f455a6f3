// The order of decisions: first a heap of the variables by their part in recent conflicts, and then
// those that have had none, as they were added. On a large board most of them never need the heap.
#pragma once

#include <algorithm>
#include <vector>

#include "learning/engine.hpp"

namespace nurikave::learning {

class Order {
public:
    // A variable that is never added is never given.
    void add(int variable) {
        places_.resize(std::max<std::size_t>(places_.size(), variable + 1), kNever);
        activities_.resize(places_.size());
        places_[variable] = kOut;
        restore(variable);
    }

    // It has lost its value.
    void restore(int variable) {
        if (variable >= std::ssize(places_) || places_[variable] != kOut) return;
        if (activities_[variable] == 0) {
            first_idle_ = std::min(first_idle_, variable);
        } else {
            heap_.push_back(variable);
            raise(variable, static_cast<int>(heap_.size()) - 1);
        }
    }

    void bump(int variable, double share = 1) {
        if (variable >= std::ssize(places_)) return;
        activities_[variable] += share * increment_;
        if (places_[variable] >= 0) raise(variable, places_[variable]);
    }

    void decay(double factor) {
        increment_ /= factor;
        if (increment_ < kLargest) return;
        for (double& activity : activities_) activity /= kLargest;
        increment_ /= kLargest;
    }

    // The first variable that has no value, or else 0.
    int first_free(const Engine& engine) {
        for (; !heap_.empty(); pop()) {
            if (engine.is_free(Literal::of(heap_.front()))) return heap_.front();
        }
        for (; first_idle_ < std::ssize(places_); ++first_idle_) {
            const bool is_free = engine.is_free(Literal::of(first_idle_));
            if (is_free && places_[first_idle_] != kNever) return first_idle_;
        }
        return 0;
    }

private:
    static constexpr int kOut = -1;
    static constexpr int kNever = -2;
    static constexpr double kLargest = 1e100;

    void pop() {
        const int last = heap_.back();
        places_[heap_.front()] = kOut;
        heap_.pop_back();
        if (!heap_.empty()) sink(last);
    }

    void put(int variable, int place) {
        heap_[place] = variable;
        places_[variable] = place;
    }

    void raise(int variable, int place) {
        while (place > 0 && activities_[heap_[(place - 1) / 2]] < activities_[variable]) {
            put(heap_[(place - 1) / 2], place);
            place = (place - 1) / 2;
        }
        put(variable, place);
    }

    void sink(int variable) {
        const int size = static_cast<int>(heap_.size());
        int place = 0;
        for (int child = 1; child < size; child = 2 * place + 1) {
            if (child + 1 < size && activities_[heap_[child + 1]] > activities_[heap_[child]]) {
                ++child;
            }
            if (activities_[heap_[child]] <= activities_[variable]) break;
            put(heap_[child], place);
            place = child;
        }
        put(variable, place);
    }

    std::vector<int> heap_;
    std::vector<int> places_;
    std::vector<double> activities_;
    int first_idle_ = 0;  // all before it have a value, or are in the heap
    double increment_ = 1;
};

}  // namespace nurikave::learning
