#include "app/lab/export/NoteTables.h"
#include <cmath>

namespace chaophone {

double hundredths(double level) {
    return std::round(100 * level) / 100;
}

void writeNotePoints(const Note& note, const std::string& name, double NotePoint::* quantity, Range seconds,
                     const TextSink& write) {
    CsvWriter csv(std::vector<std::string>{"seconds", "t", name}, write);
    for (const NotePoint& point : note.points) {
        if (seconds.holds(point.seconds)) {
            csv.addRow({point.seconds, point.seconds * note.speedup, point.*quantity});
        }
    }
    csv.flush();
}

void writeSpectrogram(const Spectrogram& spectrogram, Range seconds, Range hertz, const TextSink& write,
                      const JobControl& job) {
    CsvWriter csv(std::vector<std::string>{"seconds", "frequency", "level_db"}, write);
    for (std::size_t column = 0; column < spectrogram.columns(); ++column) {
        const double time = static_cast<double>(column) * spectrogram.columnSeconds();
        for (std::size_t bin = 0; bin < spectrogram.binCount() && seconds.holds(time); ++bin) {
            if (const double frequency = static_cast<double>(bin) * spectrogram.binHertz(); hertz.holds(frequency)) {
                csv.addRow({time, frequency, hundredths(spectrogram.level(column, bin))});
            }
        }
        job.pass(column, spectrogram.columns());
    }
    csv.flush();
}

void writeSpectrum(std::span<const float> levels, double binHertz, Range hertz, const TextSink& write) {
    CsvWriter csv(std::vector<std::string>{"frequency", "level_db"}, write);
    for (std::size_t bin = 0; bin < levels.size(); ++bin) {
        if (const double frequency = static_cast<double>(bin) * binHertz; hertz.holds(frequency)) {
            csv.addRow({frequency, hundredths(levels[bin])});
        }
    }
    csv.flush();
}

void writeScatter(const Scatter& scatter, const TextSink& write) {
    CsvWriter csv(std::vector<std::string>{"note", "t", "energy", "lyapunov_sliding"}, write);
    for (const ScatterPoint& point : scatter.points()) {
        csv.addRow({static_cast<double>(point.note), point.sinceStrike, point.energy, point.exponent});
    }
    csv.flush();
}

} // namespace chaophone
