#include "app/lab/instrument/Piece.h"

#include "app/lab/instrument/VoiceTroubles.h"
#include "app/lab/sound/Note.h"
#include "libaudio/Shaping.h"

#include <algorithm>
#include <cmath>
#include <memory>

namespace chaophone {

namespace {

/// Goes through cues in order.
class CueReader {
public:
    CueReader(std::span<const Score::Cue> cues, double from, Expression expression)
        : left_(std::ranges::upper_bound(cues, from, {}, &Score::Cue::seconds), cues.end()),
          expression_(left_.size() < cues.size() ? cues[cues.size() - left_.size() - 1].expression : expression) {}

    [[nodiscard]] double nextSeconds() const { return left_.empty() ? HUGE_VAL : left_.front().seconds; }

    Expression at(double seconds) {
        for (; nextSeconds() <= seconds; left_ = left_.subspan(1)) {
            expression_ = left_.front().expression;
        }
        return expression_;
    }

private:
    std::span<const Score::Cue> left_;
    Expression expression_;
};

struct RenderedVoice {
    std::size_t first = 0;
    std::vector<float> samples{};
    VoiceTroubles::Report report{};
};

RenderedVoice renderVoice(const Score& score, const Score::ScoredNote& note, const Instrument& instrument, int rate,
                          const std::stop_token& stop) {
    RenderedVoice rendered{static_cast<std::size_t>(std::llround(note.start * rate))};
    CueReader channel(score.cues.at(note.channel), note.start, {});
    CueReader own(note.pressures, note.start, {});
    try {
        KeyVoice voice(instrument, {note.stroke.key, note.stroke.velocity, channel.at(note.start)}, rate, stop);
        // The voice's own end may be rounded the other way.
        rendered.samples.resize(static_cast<std::size_t>((note.end - note.start) * rate) + 4);
        std::size_t made = 0;
        for (double now = note.start; !voice.isOver() && made < rendered.samples.size();) {
            voice.express({channel.at(now).bend, std::max(channel.at(now).lift, own.at(now).lift)});
            if (now >= note.release) {
                voice.release();
            }
            if (now >= note.silenced) {
                voice.stop();
            }
            const auto ifAhead = [now](double seconds) { return seconds > now ? seconds : HUGE_VAL; };
            now = std::min({channel.nextSeconds(), own.nextSeconds(), ifAhead(note.release), ifAhead(note.silenced)});
            const double until =
                std::min(std::round((now - note.start) * rate), static_cast<double>(rendered.samples.size()));
            made += voice.addTo(std::span(rendered.samples).subspan(made, static_cast<std::size_t>(until) - made));
        }
        rendered.samples.resize(made);
        rendered.report = VoiceTroubles::reportOf(voice, note.stroke.key);
    } catch (const Error& error) {
        rendered.report = {note.stroke.key, error.message()};
    }
    return rendered;
}

} // namespace

Sound renderPiece(const Score& score, const Instrument& instrument, Workforce workforce, const JobControl& job) {
    Sound sound{.sampleRate = sampleRateOf(instrument.experiment())};
    sound.samples.reserve(static_cast<std::size_t>(score.seconds * sound.sampleRate) + 8);
    VoiceTroubles troubles;
    const auto work = [&, rate = sound.sampleRate](Tile tile, const std::stop_token& stop) -> Handover {
        const auto voices = std::make_shared<std::vector<RenderedVoice>>();
        for (const Score::ScoredNote& note : std::span(score.notes).subspan(tile.first, tile.count)) {
            voices->push_back(renderVoice(score, note, instrument, rate, stop));
        }
        return [&sound, &troubles, voices] {
            for (const RenderedVoice& voice : *voices) {
                sound.samples.resize(std::max(sound.samples.size(), voice.first + voice.samples.size()));
                const std::span place = std::span(sound.samples).subspan(voice.first);
                std::ranges::transform(voice.samples, place, place.begin(), std::plus());
                troubles.add(voice.report);
            }
        };
    };
    workInTiles(score.notes.size(), 1, workforce, work, job);
    troubles.tell(job);

    float peak = 0;
    for (const float sample : sound.samples) {
        peak = std::max(peak, std::abs(sample));
    }
    for (float& sample : sound.samples) {
        sample = peak > 0 ? static_cast<float>(sample * notePeak / peak) : 0;
    }
    return sound;
}

} // namespace chaophone
