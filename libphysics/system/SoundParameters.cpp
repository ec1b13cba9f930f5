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
            .range = {20, 5000},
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

std::vector<ParameterSpec> voiceParameters() {
    return {{.key = "touch",
             .label = TR("sound", "Touch"),
             .help = TR("sound", "What a key's velocity sets, as in energy=1e-4:0.1:log. With auto, the softest blow "
                                 "is linear and the hardest has the strike energy."),
             .role = Role::Voice,
             .kind = ParameterKind::Span,
             .initial = std::string("auto")},
            {.key = "decay",
             .label = TR("sound", "Decay"),
             .help = TR("sound", "How long a held key takes to fade by 60 dB. With 0 it sustains."),
             .role = Role::Voice,
             .unit = "s",
             .initial = 4.0,
             .range = {0.02, longestNote},
             .allowsZero = true},
            {.key = "release",
             .label = TR("sound", "Release"),
             .help = TR("sound", "The same, once the key and the pedal are up. With 0 it stops at once."),
             .role = Role::Voice,
             .unit = "s",
             .initial = 0.3,
             .range = {0, longestNote}},
            {.key = "tuning",
             .label = TR("sound", "Tuning"),
             .help = TR("sound", "The pitch of the key A4."),
             .role = Role::Voice,
             .unit = "Hz",
             .initial = 440.0,
             .range = {200, 1000}}};
}

} // namespace chaophone
