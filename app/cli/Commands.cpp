#include "app/cli/Commands.h"

#include "app/cli/SystemListing.h"
#include "app/lab/io/Table.h"
#include "app/lab/session/Source.h"
#include "app/lab/sound/Note.h"
#include "libanalysis/Measures.h"
#include "libaudio/Wav.h"
#include "libphysics/text/NumberFormat.h"
#include "libphysics/text/Spelling.h"

#include <QJsonArray>
#include <QJsonDocument>

#include "app/cli/CommandParts.h"
#include "app/lab/io/BifurcationTable.h"
#include "app/lab/io/SectionTable.h"
#include "app/lab/session/EquationFile.h"
#include "app/lab/session/SessionFile.h"
#include "app/lab/shards/Merge.h"
#include "app/lab/shards/SweepTable.h"
#include "libanalysis/ChannelStatistics.h"
#include "libanalysis/Exponents.h"
#include "libanalysis/Section.h"
#include <algorithm>
#include <cmath>
#include <deque>

namespace chaophone::cli {
namespace {

constexpr double longestRun = 1e12;

constexpr Purpose measuring{.ghost = false, .sound = false, .drawing = false};

/// A table runs the ghost only for a channel that needs it.
Purpose tabling(const Experiment& experiment, std::span<const Channel> channels) {
    Purpose purpose = measuring;
    purpose.ghost = std::ranges::any_of(channels, [&](Channel channel) {
        return experiment.descriptor().channels[channel.group].needs == Companion::Ghost;
    });
    return purpose;
}

/// The settings may go together only with values on the axes, as law=toda does with those of k2.
Session sweptSession(const Invocation& call) {
    try {
        return quietSessionOf(call);
    } catch (const InputError&) {
        for (const std::size_t end : {0U, 1U}) {
            try {
                std::vector<Setting> corner;
                for (const std::string& axis : {call.options.x, call.options.y.value_or(call.options.x)}) {
                    const Setting setting = readSetting(axis);
                    const std::vector<std::string> parts = split(setting.text, ':');
                    corner.push_back({setting.key, end < parts.size() ? parts[end] : ""});
                }
                Session session = quietSessionOf(call, corner);
                session.givenSettings = settingsOf(call);
                return session;
            } catch (const InputError&) {
                continue;
            }
        }
        throw;
    }
}

double readSeconds(std::string flag, const std::string& text, double least) {
    return std::get<double>(readValue({.key = std::move(flag), .unit = "s", .range = {least, longestRun}}, text));
}

/// Both count from where the run stands.
Period periodOf(const Options& options, const Origin& origin) {
    const Period period{readSeconds("--from", options.from, 0), readSeconds("--duration", options.duration, 1e-9)};
    if (period.end - period.from < 1e-9 * origin.after(period.end)) {
        throw InputError(TR("cli", "--from (%1 s) must come before the end of the run, --duration (%2 s)."),
                         {formatExact(period.from), formatExact(period.end)});
    }
    return {origin.after(period.from), origin.after(period.end)};
}

QJsonArray jsonList(const std::vector<double>& values) {
    QJsonArray list;
    std::ranges::transform(values, std::back_inserter(list), numberOrNull);
    return list;
}

/// The settings as the points have them, with the axes as further ones.
void tellOfSweep(const Invocation& call, Session session, const Sweep& sweep) {
    if (session.run) {
        session.notices.emplace_back(TR("cli", "The saved run has no effect: every point of a sweep starts afresh."));
    }
    for (std::size_t axis = 0; axis < sweep.spec().axes.size(); ++axis) {
        const auto& [spec, item] = sweep.swept(axis);
        const auto isSwept = [&, spec = spec, item = item](const Setting& setting) {
            return !item && &specNamed(session.experiment.descriptor(), setting.key) == spec;
        };
        for (const Setting& setting : session.givenSettings) {
            if (isSwept(setting)) {
                session.notices.push_back(
                    {TR("cli", "%1=%2 has no effect, as an axis sets it."), {spec->key, excerpt(setting.text)}});
            }
        }
        std::erase_if(session.givenSettings, isSwept);
        std::erase_if(session.storedSettings, isSwept);
    }
    session.experiment = sweep.typical();
    tellOf(call, session, measuring);
    call.console.job().tell(sweep.notices());
}

void noteAverageOverDecay(const Experiment& experiment, const Console& console, QJsonObject& result) {
    if (tauOf(experiment) > 0) {
        const Message note(TR("cli", "Damping is on, so the exponent is an average over a decay. For the exponent at "
                                     "one energy, add --set %1=0."),
                           {experiment.descriptor().roles.damping});
        console.tell(note);
        result["note"] = QString::fromStdString(note.english());
    }
}

} // namespace

void runSystems(const Invocation& call) {
    Output output(call.console, call.options.output, call.options.json ? "json" : "txt",
                  {isEquationFile(QString::fromStdString(call.options.source))
                       ? QString::fromStdString(call.options.source)
                       : QString()});
    if (call.options.source.empty()) {
        output.write(call.options.json ? QJsonDocument(catalogueAsJson(call.catalogue)).toJson().toStdString()
                                       : catalogueAsText(call.catalogue));
    } else {
        const QString path = QString::fromStdString(call.options.source);
        const Experiment experiment = isEquationFile(path)
                                          ? loadEquations(path).experiment
                                          : Experiment(findSystem(call.catalogue, call.options.source));
        output.write(call.options.json ? QJsonDocument(systemAsJson(experiment)).toJson().toStdString()
                                       : systemAsText(experiment));
    }
    output.finish();
}

void runSimulate(const Invocation& call) {
    const Session session = quietSessionOf(call);
    const Origin origin = session.origin();
    tellOf(call, session,
           tabling(session.experiment, chooseColumns(session.experiment, call.options.columns).channels));
    const TableRequest request{
        readSeconds("--duration", call.options.duration, 0),
        readSeconds("--interval",
                    call.options.interval.value_or(session.experiment.descriptor().isDiscrete ? "1" : "0.01"), 1e-12),
        call.options.columns};
    Output output = outputOf(call, "csv", session);
    writeTable(origin, request, output.sink(), call.console.job());
    output.finish();
}

void runModes(const Invocation& call) {
    const Session session = sessionOf(call, {false, false, false, false});
    const Experiment& experiment = session.experiment;
    const std::optional<LinearBasis> basis = experiment.system().modes(experiment.parameters());
    if (!basis) {
        throw InputError(
            experiment.descriptor().sourceText.empty()
                ? TR("cli", "%1 has no normal modes.")
                : TR("cli",
                     "%1 has no normal modes. They need a Lagrangian with a stable rest downhill from the start."),
            {experiment.descriptor().sourceText.empty() ? experiment.descriptor().key : excerpt(call.options.source)});
    }
    Output output = outputOf(call, "json", session);
    QJsonArray shapes;
    for (const std::vector<double>& shape : basis->shapes) {
        shapes.push_back(jsonList(shape));
    }
    finishWith(output, {{"frequencies_hz", jsonList(experiment.system().modeFrequencies(experiment.parameters()))},
                        {"shapes", shapes}});
}

void runLyapunov(const Invocation& call) {
    if (namesRecording(call.options)) {
        runLyapunovOfRecording(call);
        return;
    }
    if (call.options.duration.empty()) {
        throw InputError(TR("cli", "%1. See chaophone-cli %2--help."),
                         {std::string("--duration is required"), std::string("lyapunov ")});
    }
    const Session session = sessionOf(call, measuring);
    const Origin origin = session.origin();
    const Period period = periodOf(call.options, origin);
    Output output = outputOf(call, "json", session);
    const JobControl job = call.console.job();
    const double share = call.options.spectrum ? 0.1 : 1;
    const ExponentRun run = measureExponent(origin, period, job.part(0, share));
    QJsonArray history;
    for (const auto& [time, exponent] : run.report.history) {
        history.push_back(QJsonObject{{"t", time}, {"largest", numberOrNull(exponent)}});
    }
    constexpr std::array verdicts{"regular", "chaotic", "unsettled"};
    QJsonObject result{{"largest", numberOrNull(run.report.largest.value)},
                       {"standard_error", numberOrNull(run.report.largest.standardError)},
                       {"verdict", verdicts.at(static_cast<std::size_t>(run.verdict))},
                       {"history", history},
                       {"energy_error", run.health.energyError}};
    report(run.health, call.console, result);
    if (call.options.spectrum) {
        QJsonArray values;
        QJsonArray errors;
        const SpectrumRun spectrum = measureSpectrum(origin, period, job.part(share, 1));
        for (const ExponentReport& exponent : spectrum.exponents) {
            values.push_back(numberOrNull(exponent.largest.value));
            errors.push_back(numberOrNull(exponent.largest.standardError));
        }
        result["spectrum"] = values;
        result["spectrum_stderr"] = errors;
        result["spectrum_sum"] = numberOrNull(spectrum.sum);
        result["spectrum_sum_expected"] = numberOrNull(spectrum.expectedSum);
        result["kaplan_yorke"] = numberOrNull(kaplanYorkeDimension(spectrum.exponents));
        // Its energy error is that of the same run, which has been told of.
        report(
            {.companions = {.lostTangent = spectrum.health.companions.lostTangent}, .remarks = spectrum.health.remarks},
            call.console, result);
    }
    noteAverageOverDecay(origin.experiment, call.console, result);
    finishWith(output, result);
}

void runMeasure(const Invocation& call) {
    const Session session = sessionOf(call, measuring);
    const Origin origin = session.origin();
    const Period period = periodOf(call.options, origin);
    Output output = outputOf(call, "json", session);
    QJsonObject result;
    std::deque<MeasureSpec> statistics;
    MeasureList further;
    for (const std::string& name : call.options.measures) {
        if (std::optional<MeasureSpec> statistic = statisticNamed(origin.experiment, name)) {
            further.push_back(&statistics.emplace_back(std::move(*statistic)));
        } else {
            findName(name, keysOf(origin.experiment.descriptor().measures), TR("sweep", "There is no measure “%1”."));
        }
    }
    const Measured measured = measureAll(origin, period, call.console.job(), further);
    report(measured.health, call.console, result);
    for (const Measurement& measurement : measured.results) {
        const QString key = QString::fromStdString(measurement.key);
        result[key] = numberOrNull(measurement.value);
        if (measurement.isAverage) {
            result[key + "_stderr"] = numberOrNull(measurement.standardError);
        }
    }
    finishWith(output, result);
}

void runSection(const Invocation& call) {
    const Session session = quietSessionOf(call);
    const Origin origin = session.origin();
    const Plane plane =
        readPlane(origin.experiment, call.options.plane.value_or(origin.experiment.descriptor().section.plane),
                  call.options.direction);
    std::vector<Channel> channels = chooseColumns(origin.experiment, call.options.columns).channels;
    channels.push_back(plane.channel);
    tellOf(call, session, tabling(origin.experiment, channels));
    const TableRequest request{.duration = readSeconds("--duration", call.options.duration, 0),
                               .columns = call.options.columns};
    Output output = outputOf(call, "csv", session);
    writeSection(origin, request, plane, output.sink(), call.console.job());
    output.finish();
}

void runSweep(const Invocation& call) {
    const Options& options = call.options;
    const Session session = sweptSession(call);
    const Experiment& experiment = session.experiment;
    const Period period = periodOf(options, experiment);
    SweepSpec spec{{readAxis(experiment, options.x)}, options.measure, period.end, period.from};
    if (options.y) {
        spec.axes.push_back(readAxis(experiment, *options.y));
    }
    const Sweep sweep(experiment, spec);
    const std::optional<Shard> shard = options.shard ? std::optional(readShard(*options.shard)) : std::nullopt;
    const Workforce workforce = workforceOf(options);
    tellOfSweep(call, session, sweep);
    Output output = outputOf(call, "csv", session);
    writeSweep({.sweep = sweep, .withHealth = options.health}, shard, workforce, output.sink(), call.console.job());
    output.finish();
}

void runBifurcation(const Invocation& call) {
    const Options& options = call.options;
    const Session session = sweptSession(call);
    const Bifurcation diagram(session.experiment, {readAxis(session.experiment, options.x), options.of,
                                                   periodOf(options, session.experiment), options.plane,
                                                   options.direction, options.follow});
    const Workforce workforce = workforceOf(options);
    tellOfSweep(call, session, diagram.sweep());
    Output output = outputOf(call, "csv", session);
    writeBifurcation(diagram, workforce, output.sink(), call.console.job());
    output.finish();
}

void runMerge(const Invocation& call) {
    QStringList inputs;
    std::ranges::transform(call.options.files, std::back_inserter(inputs), QString::fromStdString);
    Output output(call.console, call.options.output, "csv", inputs);
    mergeShards(call.options.files, output.sink(), call.console.job());
    output.finish();
}

void runSave(const Invocation& call) {
    Session session = sessionOf(call);
    const bool runs = !call.options.duration.empty() || call.options.ghost;
    const double seconds = call.options.duration.empty() ? 0 : readSeconds("--duration", call.options.duration, 0);
    session.title = call.options.title ? QString::fromStdString(*call.options.title) : session.title;
    Output output(call.console, call.options.output, "chaophone", {session.equationsPath});
    if (runs) {
        session.run =
            std::make_shared<const SavedRun>(runOn(session.origin(), seconds, call.options.ghost, call.console.job()));
    }
    if (const QString path = QString::fromStdString(call.options.output);
        isSameFile(path, session.path) && hasChangedOnDisk(path, session.fingerprint)) {
        const QString copy = nameForCopy(path);
        saveSession(session, copy);
        throw RunError(TR("cli", "“%1” was changed in the meantime, and is left as it is. The result is in “%2”."),
                       {call.options.output, copy.toStdString()});
    }
    output.write(encodeSession(session).toStdString());
    output.finish();
}

void runLink(const Invocation& call) {
    const Session session = sessionOf(call);
    Output output = outputOf(call, "txt", session);
    output.write(linkOf(session.experiment) + "\n");
    output.finish();
}

} // namespace chaophone::cli
