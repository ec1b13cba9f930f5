#include "libphysics/run/MeanRates.h"

#include <utility>

namespace chaophone {

MeanRates::MeanRates(const Descriptor& descriptor, std::span<const Channel> channels) {
    for (std::size_t place = 0; place < channels.size(); ++place) {
        if (descriptor.channels[channels[place].group].isMeanRate) {
            columns_.push_back({place});
        }
    }
}

void MeanRates::convert(double time, std::span<double> row) {
    const double interval = time - std::exchange(time_, time);
    for (Column& column : columns_) {
        const double gain = row[column.place] - std::exchange(column.integral, row[column.place]);
        row[column.place] = interval > 0 ? gain / interval : 0;
    }
}

} // namespace chaophone
