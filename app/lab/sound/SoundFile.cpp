#include "app/lab/sound/SoundFile.h"

#include "app/lab/session/Source.h"

namespace chaophone {

SoundEncoding encodingFor(const QString& path, WavFormat format) {
    const bool isFlac = path.endsWith(".flac", Qt::CaseInsensitive);
    if (isFlac && format == WavFormat::Float32) {
        throw InputError(TR("lab", "FLAC cannot hold floating-point samples. Choose 16 or 24 bits, or a .wav file."));
    }
    return {format, isFlac};
}

std::string soundFileOf(const Sound& sound, const Experiment& experiment, SoundEncoding encoding,
                        const std::string& title) {
    return (encoding.isFlac ? encodeFlac : encodeWav)(sound.samples, sound.sampleRate, encoding.format,
                                                      {title, linkOf(experiment), sound.right});
}

} // namespace chaophone
