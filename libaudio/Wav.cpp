#include "libaudio/Wav.h"

#include <sndfile.hh>

#include <algorithm>
#include <cstdio>
#include <stdexcept>
#include <vector>

namespace chaophone {
namespace {

/// libsndfile writes here instead of to a file, so that the caller can save the whole at once or not at all.
struct MemoryFile {
    std::string bytes;
    sf_count_t position = 0;

    static MemoryFile& from(void* self) { return *static_cast<MemoryFile*>(self); }
    static sf_count_t length(void* self) { return static_cast<sf_count_t>(from(self).bytes.size()); }
    static sf_count_t tell(void* self) { return from(self).position; }
    static sf_count_t read(void* /*into*/, sf_count_t /*count*/, void* /*self*/) { return 0; }

    static sf_count_t seek(sf_count_t offset, int whence, void* self) {
        const sf_count_t relativeOrigin = whence == SEEK_CUR ? tell(self) : length(self);
        return from(self).position = offset + (whence == SEEK_SET ? 0 : relativeOrigin);
    }

    static sf_count_t write(const void* data, sf_count_t count, void* self) {
        MemoryFile& file = from(self);
        file.bytes.resize(static_cast<std::size_t>(std::max(length(self), file.position + count)));
        std::copy_n(static_cast<const char*>(data), count, file.bytes.begin() + file.position);
        file.position += count;
        return count;
    }
};

int subtypeOf(WavFormat format) {
    switch (format) {
    case WavFormat::Pcm16:
        return SF_FORMAT_PCM_16;
    case WavFormat::Pcm24:
        return SF_FORMAT_PCM_24;
    default:
        return SF_FORMAT_FLOAT;
    }
}

/// libsndfile leaves out a text that is too long for its header. The cut falls between two UTF-8 characters.
std::string shortened(const std::string& text) {
    std::size_t length = std::min<std::size_t>(text.size(), 1000);
    while (length > 0 && length < text.size() && (static_cast<unsigned char>(text[length]) & 0xC0U) == 0x80U) {
        --length;
    }
    return text.substr(0, length);
}

} // namespace

std::string encodeWav(std::span<const float> samples, int sampleRate, WavFormat format, const WavExtras& extras) {
    std::vector<float> interleaved;
    for (std::size_t i = 0; i < extras.right.size(); ++i) {
        interleaved.insert(interleaved.end(), {samples[i], extras.right[i]});
    }
    samples = interleaved.empty() ? samples : interleaved;
    MemoryFile memory;
    SF_VIRTUAL_IO access{MemoryFile::length, MemoryFile::seek, MemoryFile::read, MemoryFile::write, MemoryFile::tell};
    {
        SndfileHandle file(access, &memory, SFM_WRITE, SF_FORMAT_WAV | subtypeOf(format), interleaved.empty() ? 1 : 2,
                           sampleRate);
        // That chunk carries the time of writing.
        file.command(SFC_SET_ADD_PEAK_CHUNK, nullptr, SF_FALSE);
        for (const auto& [tag, text] :
             {std::pair{SF_STR_TITLE, shortened(extras.title)}, std::pair{SF_STR_COMMENT, extras.comment}}) {
            if (!text.empty()) {
                file.setString(tag, text.c_str());
            }
        }
        const auto count = static_cast<sf_count_t>(samples.size());
        if (file.write(samples.data(), count) != count || file.error() != SF_ERR_NO_ERROR) {
            throw std::runtime_error(file.strError());
        }
    }
    return std::move(memory.bytes);
}

} // namespace chaophone
