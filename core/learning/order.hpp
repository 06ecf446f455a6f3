// The order of decisions: a heap of variables, by their part in recent conflicts.
#pragma once

#include <vector>

namespace nurikave::learning {

class Order {
public:
    // A variable that is never added is never given.
    void add(int variable, double activity) {
        if (variable >= std::ssize(places_)) places_.resize(variable + 1, kNever);
        activities_.resize(places_.size());
        activities_[variable] = activity;
        places_[variable] = kOut;
        restore(variable);
    }

    void restore(int variable) {
        if (variable >= std::ssize(places_) || places_[variable] != kOut) return;
        heap_.push_back(variable);
        raise(variable, static_cast<int>(heap_.size()) - 1);
    }

    void bump(int variable) {
        if (variable >= std::ssize(places_)) return;
        activities_[variable] += increment_;
        if (places_[variable] >= 0) raise(variable, places_[variable]);
    }

    void decay(double factor) {
        increment_ /= factor;
        if (increment_ < kLargest) return;
        for (double& activity : activities_) activity /= kLargest;
        increment_ /= kLargest;
    }

    bool is_empty() const { return heap_.empty(); }
    int top() const { return heap_.front(); }
    double activity(int variable) const { return activities_[variable]; }

    void pop() {
        const int last = heap_.back();
        places_[top()] = kOut;
        heap_.pop_back();
        if (!heap_.empty()) sink(last);
    }

private:
    static constexpr int kOut = -1;
    static constexpr int kNever = -2;
    static constexpr double kLargest = 1e100;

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
    double increment_ = 1;
};

}  // namespace nurikave::learning
