// A value that the copies of a position share until one of them changes it.
#pragma once

#include <memory>
#include <type_traits>
#include <utility>

#include "deduction/cell_set.hpp"

namespace nurikave::deduction::inline SIZED {

template <class T>
class CopiedOnWrite {
public:
    explicit CopiedOnWrite(const T& value) : value_(std::make_shared<T>(value)) {}

    operator const T&() const { return *value_; }  // NOLINT(*-explicit-*): it stands for its value
    const T* operator->() const { return value_.get(); }
    T& edit() {
        if (value_.use_count() > 1) value_ = std::make_shared<T>(*value_);
        return *value_;
    }

private:
    std::shared_ptr<T> value_;
};

template <class T>
class CopiedAtOnce {
public:
    explicit CopiedAtOnce(const T& value) : value_(value) {}

    operator const T&() const { return value_; }  // NOLINT(*-explicit-*): it stands for its value
    const T* operator->() const { return &value_; }
    T& edit() { return value_; }

private:
    T value_;
};

// On a small board, copying is cheaper than sharing.
template <class T>
using Shared = std::conditional_t<kIsLargeBoard, CopiedOnWrite<T>, CopiedAtOnce<T>>;

}  // namespace nurikave::deduction::inline SIZED
