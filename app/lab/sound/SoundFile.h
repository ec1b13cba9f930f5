#pragma once

#include "libaudio/Sound.h"
#include "libaudio/Wav.h"
#include "libphysics/system/Experiment.h"

#include <QString>

namespace chaophone {

/// How a sound is to be stored.
struct SoundEncoding {
    WavFormat format = WavFormat::Pcm24;
    bool isFlac = false;
};

/// FLAC for a name that ends so, and otherwise WAV. Throws an InputError if FLAC cannot hold such samples.
SoundEncoding encodingFor(const QString& path, WavFormat format);

/// The bytes of a file whose comment is the experiment's link.
std::string soundFileOf(const Sound& sound, const Experiment& experiment, SoundEncoding encoding,
                        const std::string& title = {});

} // namespace chaophone
