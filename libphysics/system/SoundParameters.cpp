#include "libphysics/system/SoundParameters.h"

namespace chaophone {

ParameterSpec pitchParameter() {
    return {.key = "pitch",
            .label = TR("sound", "Pitch"),
            .help =
                TR("sound", "Where the lowest mode sounds, in hertz or as a note such as A2. It sets the speed-up."),
            .role = Role::Sound,
            .kind = ParameterKind::Pitch,
            .unit = "Hz",
            .initial = 100.0,
            .range = {30, 1000},
            .slider = SliderSpec{{30, 1000}, Spacing::Logarithmic}};
}

ParameterSpec noteLengthParameter(Condition relevantIf) {
    return {.key = "note_length",
            .label = TR("sound", "Length"),
            .help = TR("sound", "How long a note sounds when nothing damps it."),
            .role = Role::Sound,
            .unit = "s",
            .initial = 10.0,
            .range = {0.01, longestNote},
            .relevantIf = std::move(relevantIf)};
}

ParameterSpec stereoParameter() {
    return {.key = "stereo",
            .label = TR("smooth", "Other ear"),
            .help = TR("smooth", "With the ghost in the right ear, a note starts as one sound, and chaos splits it in "
                                 "two. Use headphones."),
            .role = Role::Sound,
            .kind = ParameterKind::Choice,
            .initial = std::string("same"),
            .choices = {{"same", TR("smooth", "The same")}, {"ghost", TR("smooth", "The ghost")}}};
}

ParameterSpec sampleRateParameter() {
    return {.key = "sample_rate",
            .label = TR("sound", "Sample rate"),
            .help = TR("sound", "Samples in a second of sound. Nothing above half this rate is kept."),
            .role = Role::Sound,
            .kind = ParameterKind::Integer,
            .unit = "Hz",
            .initial = 48000.0,
            .range = {8000, 192000}};
}

ParameterSpec signalParameter(const std::vector<SignalSpec>& sounds) {
    ParameterSpec spec{.key = "signal",
                       .label = TR("sound", "Signal"),
                       .help = TR("sound", "The quantity that moves the loudspeaker."),
                       .role = Role::Sound,
                       .kind = ParameterKind::Choice,
                       .initial = sounds.front().key};
    for (const SignalSpec& sound : sounds) {
        spec.choices.push_back({sound.key, sound.label});
    }
    return spec;
}

} // namespace chaophone
