#include "app/lab/instrument/Pack.h"

#include "app/lab/instrument/VoiceTroubles.h"
#include "app/lab/io/StagedFolder.h"
#include "app/lab/session/Source.h"
#include "app/lab/sound/Note.h"
#include "libaudio/Looping.h"
#include "libphysics/text/NoteNames.h"
#include "libphysics/text/NumberFormat.h"
#include "libphysics/text/Spelling.h"

#include <QFile>
#include <QFileInfo>
#include <algorithm>
#include <cmath>

namespace chaophone {

namespace {

constexpr std::string_view packMark = "// A Chaophone pack.";
constexpr double sustainedSeconds = 4;

/// One sample, and the keys and velocities that it serves.
struct Region {
    int root = 0;
    int lowKey = 0;
    int highKey = 0;
    int layer = 0; ///< From 0, like the take.
    int lowVelocity = 0;
    int highVelocity = 0;
    int take = 0;

    [[nodiscard]] std::string file() const {
        return replacedAll(keyName(root), "#", "s") + "-layer" + std::to_string(layer + 1) + "-take" +
               std::to_string(take + 1) + ".wav";
    }
};

/// From the lowest key up. The highest may need one of its own.
std::vector<int> rootsOf(const PackPlan& plan) {
    std::vector<int> roots;
    for (int key = plan.lowestKey; key <= plan.highestKey; key += plan.every) {
        roots.push_back(key);
    }
    if (!roots.empty() && plan.highestKey - roots.back() > plan.every / 2) {
        roots.push_back(plan.highestKey);
    }
    return roots;
}

std::vector<Region> regionsOf(const PackPlan& plan) {
    const std::vector<int> roots = rootsOf(plan);
    std::vector<Region> regions;
    for (std::size_t i = 0; i < roots.size(); ++i) {
        const int low = i == 0 ? plan.lowestKey : (roots[i - 1] + roots[i]) / 2 + 1;
        const int high = i + 1 == roots.size() ? plan.highestKey : (roots[i] + roots[i + 1]) / 2;
        for (int layer = 0; layer < plan.layers; ++layer) {
            for (int take = 0; take < plan.takes; ++take) {
                regions.push_back(
                    {roots[i], low, high, layer, 127 * layer / plan.layers + 1, 127 * (layer + 1) / plan.layers, take});
            }
        }
    }
    return regions;
}

/// Whether the folder holds nothing but a pack's .sfz and samples that this names.
bool isEmptyOrAPack(const QDir& folder) {
    QStringList others = folder.entryList(QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot);
    const QString name = folder.entryList({"*.sfz"}, QDir::Files).value(0);
    QFile file(folder.filePath(name));
    if (!name.isEmpty() && file.open(QIODevice::ReadOnly) && file.readLine(100).trimmed().toStdString() == packMark) {
        const QByteArray text = file.readAll();
        others.removeIf(
            [&](const QString& entry) { return entry == name || text.contains("sample=" + entry.toUtf8() + '\n'); });
    }
    return others.empty();
}

struct PackedSample {
    std::string bytes{};
    std::string opcodes{};
    VoiceTroubles::Report report{};
};

PackedSample sampleFor(const Region& region, const Instrument& instrument, const PackPlan& plan,
                       const std::stop_token& stop) {
    const int rate = sampleRateOf(instrument.experiment());
    const bool sustains = instrument.decay() == 0;
    KeyVoice voice(instrument, {.key = region.root, .velocity = region.highVelocity, .take = region.take}, rate, stop);
    std::vector<float> samples(
        static_cast<std::size_t>(std::round((sustains ? sustainedSeconds : instrument.decay()) * rate)));
    voice.addTo(samples);
    if (voice.failure()) {
        throw RunError(TR("instrument", "The key %1 blew up at velocity %2. %3"),
                       {keyName(region.root), std::to_string(region.highVelocity), *voice.failure()});
    }
    const std::optional<SampleLoop> loop = sustains ? std::optional(closeLoop(samples, rate)) : std::nullopt;

    // A sampler turns a note down for its velocity just as a voice does, so every sample has the loudest's level.
    const double peak = std::abs(std::ranges::max(samples, {}, [](float sample) { return std::abs(sample); })) /
                        KeyVoice::gainOf(region.highVelocity);
    const double excess = std::max(peak / 0.99, 1.0);
    for (float& sample : samples) {
        sample = static_cast<float>(sample / KeyVoice::gainOf(region.highVelocity) / excess);
    }

    std::string opcodes = "<region>";
    const auto add = [&](const char* opcode, auto value) {
        opcodes.append(" ").append(opcode).append("=").append(formatNumber(static_cast<double>(value), 9));
    };
    add("lokey", region.lowKey);
    add("hikey", region.highKey);
    add("pitch_keycenter", region.root);
    add("lovel", region.lowVelocity);
    add("hivel", region.highVelocity);
    add("seq_length", plan.takes);
    add("seq_position", region.take + 1);
    if (excess > 1) {
        add("volume", std::round(2000 * std::log10(excess)) / 100);
    }
    if (loop) {
        opcodes += " loop_mode=loop_continuous";
        add("loop_start", loop->start);
        add("loop_end", loop->end - 1);
    }
    return {encodeWav(samples, rate, plan.format, {.rootKey = region.root, .loop = loop}),
            opcodes + " sample=" + region.file() + '\n', VoiceTroubles::reportOf(voice, region.root)};
}

std::string headOf(const Instrument& instrument, const PackPlan& plan) {
    return std::string(packMark) + "\n// " + linkOf(instrument.experiment()) +
           "\n// chaophone-cli pack remakes it from that link, with --keys " + keyName(plan.lowestKey) + ':' +
           keyName(plan.highestKey) + " --every " + std::to_string(plan.every) + " --layers " +
           std::to_string(plan.layers) + " --takes " + std::to_string(plan.takes) +
           "\n\n<group> amp_veltrack=100 ampeg_release=" +
           QString::number(std::min(KeyVoice::secondsOfRelease(instrument), 100.0), 'f', 3).toStdString() + "\n\n";
}

} // namespace

std::size_t PackPlan::samples() const {
    return rootsOf(*this).size() * static_cast<std::size_t>(layers * takes);
}

int readKey(std::string_view text) {
    // Samplers know an octave −1, where a pitch takes the hyphen for a space.
    const std::string plain = tidied(text);
    const std::optional<double> hertz = noteFrequency(plain);
    bool isNumber = false;
    const int number = QString::fromStdString(plain).toInt(&isNumber);
    const long key = hertz      ? 69 + std::lround(12 * std::log2(*hertz / 440)) - (plain.ends_with("-1") ? 24 : 0)
                     : isNumber ? number
                                : -1;
    if (key < 0 || key > 127) {
        throw InputError(
            TR("instrument", "“%1” is not a key. Give a name such as C2 or F#3, or a number from 0 to 127."),
            {excerpt(text)});
    }
    return static_cast<int>(key);
}

void checkPack(const PackPlan& plan, const Experiment& experiment) {
    if (plan.lowestKey > plan.highestKey) {
        throw InputError(TR("instrument", "The lowest key, %1, lies above the highest, %2."),
                         {keyName(plan.lowestKey), keyName(plan.highestKey)});
    }
    for (const int key : {plan.lowestKey, plan.highestKey}) {
        if (!canReach(experiment, key)) {
            throw InputError(TR("instrument", "The key %1 lies beyond the range of pitch, 20 to 5000 Hz."),
                             {keyName(key)});
        }
    }
    if (plan.samples() > PackPlan::mostSamples) {
        throw InputError(TR("instrument", "The pack would have %1 samples, and the limit is %2."),
                         {std::to_string(plan.samples()), std::to_string(PackPlan::mostSamples)});
    }
}

void writePack(const Instrument& instrument, const PackPlan& plan, const QString& folder, Workforce workforce,
               const JobControl& job) {
    checkPack(plan, instrument.experiment());
    const auto requireRoom = [&] {
        if (folder.isEmpty() || (QFileInfo::exists(folder) && !(QFileInfo(folder).isDir() && isEmptyOrAPack(folder)))) {
            throw InputError(TR("instrument", "“%1” holds something else. A pack needs a folder of its own."),
                             {folder.toStdString()});
        }
    };
    requireRoom();
    const StagedFolder staged(folder);
    const std::vector<Region> regions = regionsOf(plan);
    std::string text = headOf(instrument, plan);
    VoiceTroubles troubles;
    const auto work = [&](Tile tile, const std::stop_token& stop) -> Handover {
        const auto made = std::make_shared<std::vector<PackedSample>>();
        for (const Region& region : std::span(regions).subspan(tile.first, tile.count)) {
            made->push_back(sampleFor(region, instrument, plan, stop));
        }
        return [&, made, tile] {
            for (std::size_t i = 0; i < tile.count; ++i) {
                staged.write(QString::fromStdString(regions[tile.first + i].file()), (*made)[i].bytes);
                text += (*made)[i].opcodes;
                troubles.add((*made)[i].report);
            }
        };
    };
    workInTiles(regions.size(), 1, workforce, work, job);
    troubles.tell(job);
    staged.write(QDir(QDir(folder).absolutePath()).dirName() + ".sfz", text);
    // Someone may have put a file there meanwhile.
    requireRoom();
    staged.commit();
}

} // namespace chaophone
