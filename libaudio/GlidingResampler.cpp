#include "libaudio/GlidingResampler.h"

#include <mutex>
#include <soxr.h>
#include <stdexcept>
#include <utility>

namespace chaophone {

namespace {

soxr* makeGlidingConverter(double largestRatio) {
    // libsoxr sets up shared tables on first use, with no lock of its own.
    static std::mutex mutex;
    const std::scoped_lock lock(mutex);
    const soxr_quality_spec_t quality = soxr_quality_spec(SOXR_HQ, SOXR_VR);
    soxr_error_t error = nullptr;
    soxr* converter = soxr_create(largestRatio, 1, 1, &error, nullptr, &quality, nullptr);
    if (error != nullptr) {
        throw std::runtime_error(error);
    }
    return converter;
}

} // namespace

GlidingResampler::GlidingResampler(double ratio, double largestRatio, Supply supply)
    : supply_(std::move(supply)), converter_(makeGlidingConverter(largestRatio), soxr_delete) {
    glideTo(ratio, 0);
}

void GlidingResampler::glideTo(double ratio, std::size_t samples) {
    soxr_set_io_ratio(converter_.get(), ratio, samples);
}

void GlidingResampler::fill(std::span<float> output) {
    // A null pointer would end the stream.
    const float nothing = 0;
    for (std::span<const float> input(&nothing, 0);; input = supply_()) {
        std::size_t made = 0;
        if (const soxr_error_t error = soxr_process(converter_.get(), input.data(), input.size(), nullptr,
                                                    output.data(), output.size(), &made)) {
            throw std::runtime_error(error);
        }
        output = output.subspan(made);
        if (output.empty()) {
            return;
        }
    }
}

} // namespace chaophone
