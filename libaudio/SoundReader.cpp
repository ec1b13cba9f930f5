#include "libaudio/SoundReader.h"

#include <sndfile.hh>
#include <unistd.h>

namespace chaophone {

// libsndfile closes the descriptor of a file that it cannot read, whatever it is told, so it gets one of its own.
SoundReader::SoundReader(int descriptor) : file_(std::make_unique<SndfileHandle>(dup(descriptor), true)) {}

SoundReader::~SoundReader() = default;

int SoundReader::channels() const {
    return file_->rawHandle() != nullptr ? file_->channels() : 0;
}

std::string SoundReader::failure() const {
    return file_->strError();
}

int SoundReader::sampleRate() const {
    return file_->samplerate();
}

std::int64_t SoundReader::frames() const {
    return file_->frames();
}

std::span<const double> SoundReader::next() {
    constexpr sf_count_t framesInBlock = 4096;
    block_.resize(static_cast<std::size_t>(framesInBlock * channels()));
    return std::span(block_).first(static_cast<std::size_t>(file_->readf(block_.data(), framesInBlock) * channels()));
}

} // namespace chaophone
