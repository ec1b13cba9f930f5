#pragma once

#include <concepts>
#include <exception>
#include <span>
#include <vector>

namespace chaophone {

/// Everything that changes in a simulation, to the bit. Counters fit in doubles exactly.
using Snapshot = std::vector<double>;

/// The numbers are not a state of the simulation that reads them.
struct BadSnapshot : std::exception {};

/// Moves fields into a Snapshot or out of one. A class lists its fields once, for both directions, so that saving and
/// restoring cannot drift apart. Sessions store snapshots, so the order of the fields is part of their format.
class Archive {
public:
    static Archive writing(Snapshot& into) { return {&into, {}}; }
    static Archive reading(std::span<const double> from) { return {nullptr, from}; }

    [[nodiscard]] bool isReading() const { return into_ == nullptr; }

    template <class... Fields>
    void operator()(Fields&... fields) {
        (transfer(fields), ...);
    }

    /// For what a class relies on in the fields just read, since a snapshot may come from a file.
    void require(bool holds) const {
        if (isReading() && !holds) {
            throw BadSnapshot();
        }
    }

    /// For a last field that released snapshots lack. It is left out wherever it has its `usual` value.
    template <class Field>
    void unlessUsual(Field& field, Field usual) {
        if (isReading() ? !isSpent() : field != usual) {
            transfer(field);
        } else {
            field = usual;
        }
    }

    [[nodiscard]] bool isSpent() const { return from_.empty(); }

private:
    Archive(Snapshot* into, std::span<const double> from) : into_(into), from_(from) {}

    template <class Field>
    void transfer(Field& field) {
        if constexpr (std::ranges::range<Field>) {
            // Lengths follow from the parameters, and are not stored.
            for (auto& item : field) {
                transfer(item);
            }
        } else if (into_ != nullptr) {
            into_->push_back(static_cast<double>(field));
        } else {
            require(!from_.empty());
            if constexpr (std::integral<Field>) {
                require(from_.front() >= (std::signed_integral<Field> ? -1 : 0) && from_.front() <= 0x1p53);
            }
            field = static_cast<Field>(from_.front());
            from_ = from_.subspan(1);
        }
    }

    Snapshot* into_;
    std::span<const double> from_;
};

} // namespace chaophone
