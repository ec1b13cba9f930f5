#include "app/lab/explore/Shards.h"

#include "app/lab/Source.h"
#include "app/lab/session/Build.h"
#include "libphysics/simd/InstructionSet.h"
#include "libphysics/text/NumberFormat.h"
#include "libphysics/text/Spelling.h"
#include <QByteArray>
#include <QByteArrayList>
#include <QCryptographicHash>
#include <QFile>
#include <QIODevice>
#include <QRegularExpression>
#include <QRegularExpressionMatch>
#include <QString>
#include <algorithm>
#include <cstddef>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace chaophone {
namespace {

constexpr double mostShards = 1e6;

struct ShardFile {
    std::string path{};
    QString sweep{};
    Shard shard{};
    std::size_t points = 0;
    std::string build{};
    QByteArray header{};
    QByteArrayList rows{};
    bool isWhole = false;

    [[nodiscard]] auto identity() const { return std::tie(sweep, shard.count, points, header); }
};

ShardFile readShardFile(const std::string& path) {
    QFile file(QString::fromStdString(path));
    if (!file.open(QIODevice::ReadOnly | QIODevice::Text)) {
        throw InputError(TR("sweep", "Cannot open “%1”: %2."), {path, file.errorString().toStdString()});
    }
    const QRegularExpression pattern(
        R"(^\x{FEFF}?# chaophone sweep (\w+), shard (\d{1,7})/(\d{1,7}), (\d{1,8}) points, by (.+)$)");
    const QRegularExpressionMatch match = pattern.match(QString::fromUtf8(file.readLine(1000)).trimmed());
    ShardFile read{path,
                   match.captured(1),
                   {match.captured(2).toUInt(), match.captured(3).toUInt()},
                   match.captured(4).toUInt(),
                   match.captured(5).toStdString()};
    if (read.shard.number < 1 || read.shard.number > read.shard.count) {
        throw InputError(TR("sweep", "“%1” is not a shard: it lacks the first line that sweep --shard writes."),
                         {path});
    }
    read.header = file.readLine(1000);
    read.isWhole = read.header.endsWith('\n');
    while (!file.atEnd()) {
        if (const QByteArray row = file.readLine(1000); !row.trimmed().isEmpty()) {
            read.isWhole = read.isWhole && row.endsWith('\n') && row.count(',') == read.header.count(',');
            read.rows.push_back(row);
        }
    }
    read.isWhole = read.isWhole && static_cast<std::size_t>(read.rows.size()) == pointsIn(read.shard, read.points);
    return read;
}

/// The sweep that most of the files are of.
const ShardFile& commonest(const std::vector<ShardFile>& files) {
    std::map<decltype(files.front().identity()), std::size_t> votes;
    for (const ShardFile& file : files) {
        votes[file.identity()] += file.isWhole ? 1 : 0;
    }
    return *std::ranges::max_element(files, {}, [&](const ShardFile& file) { return votes[file.identity()]; });
}

/// Gives them by their numbers.
std::vector<const ShardFile*> completeSet(const std::vector<ShardFile>& files) {
    const ShardFile& model = commonest(files);
    std::vector<const ShardFile*> shards(model.shard.count);
    std::vector<std::string> faults;
    const auto fault = [&](Text text, std::vector<Message> arguments) {
        faults.push_back(Message(text, std::move(arguments)).english());
    };
    for (const ShardFile& file : files) {
        if (!file.isWhole) {
            fault(TR("sweep", "“%1” is cut short or damaged."), {file.path});
        } else if (file.identity() != model.identity()) {
            fault(TR("sweep", "“%1” is of another sweep than “%2”."), {file.path, model.path});
        } else if (const ShardFile* earlier = std::exchange(shards[file.shard.number - 1], &file)) {
            fault(TR("sweep", "Shard %1 is repeated, in “%2” and “%3”."),
                  {std::to_string(file.shard.number), earlier->path, file.path});
        }
    }
    std::vector<std::string> missing;
    for (auto gap = shards.begin(); (gap = std::find(gap, shards.end(), nullptr)) != shards.end();) {
        const auto first = gap - shards.begin() + 1;
        gap = std::find_if(gap, shards.end(), std::identity{});
        const auto last = gap - shards.begin();
        missing.push_back(last > first ? std::to_string(first) + "-" + std::to_string(last) : std::to_string(first));
    }
    if (!missing.empty()) {
        fault(TR("sweep", "Of the %1 shards, these are missing: %2."),
              {std::to_string(shards.size()), joined(missing, ",")});
    }
    if (!faults.empty()) {
        throw InputError(joined(faults, " "));
    }
    return shards;
}

} // namespace

std::size_t pointsIn(Shard shard, std::size_t points) {
    return (points + shard.count - shard.number) / shard.count;
}

std::string shardLine(const Sweep& sweep, Shard shard) {
    const SweepSpec& spec = sweep.spec();
    Parameters physics = sweep.base().parameters();
    for (const ParameterSpec& parameter : sweep.base().descriptor().parameters) {
        if (!isPhysical(parameter.role)) {
            physics.set(parameter.key, parameter.initial);
        }
    }
    std::string recipe = linkOf(sweep.base().withValues(physics)) + " " + spec.measure + " " + formatExact(spec.from) +
                         " " + formatExact(spec.duration);
    for (const SweepAxis& axis : spec.axes) {
        recipe.append(" ").append(axisText(axis));
    }
    const QByteArray digest = QCryptographicHash::hash(QByteArray::fromStdString(recipe), QCryptographicHash::Sha256);
    return "# chaophone sweep " + digest.left(8).toHex().toStdString() + ", shard " + std::to_string(shard.number) +
           "/" + std::to_string(shard.count) + ", " + std::to_string(sweep.size()) + " points, by " + buildName() +
           " on " + instructionSet() + "\n";
}

Shard readShard(std::string_view text) {
    const std::vector<std::string> parts = split(text, '/');
    if (parts.size() != 2) {
        throw InputError(TR("sweep", "--shard: “%1” is not of the form I/N, as in 3/8."), {excerpt(text)});
    }
    const auto read = [](const std::string& part, double most) {
        return std::get<double>(
            readValue({.key = "--shard", .kind = ParameterKind::Integer, .range = {1, most}}, part));
    };
    const double count = read(parts[1], mostShards);
    return {static_cast<std::size_t>(read(parts[0], count)), static_cast<std::size_t>(count)};
}

void mergeShards(std::span<const std::string> paths, const TextSink& write, const Watch& watch) {
    std::vector<ShardFile> files(paths.size());
    std::ranges::transform(paths, files.begin(), readShardFile);
    const std::vector<const ShardFile*> shards = completeSet(files);
    const ShardFile& first = *shards.front();
    if (const auto other =
            std::ranges::find_if(files, [&](const ShardFile& file) { return file.build != first.build; });
        other != files.end()) {
        watch.tell({{TR("sweep", "“%1” was computed by %2, but “%3” by %4. Chaotic points can differ between the two."),
                     {other->path, excerpt(other->build), first.path, excerpt(first.build)}}});
    }
    QByteArray text = first.header;
    for (std::size_t point = 0; point < first.points; ++point) {
        text += shards[point % shards.size()]->rows[static_cast<qsizetype>(point / shards.size())];
        if (text.size() > 65536 || point + 1 == first.points) {
            write(std::exchange(text, {}).toStdString());
            watch.pass(point, first.points);
        }
    }
}

} // namespace chaophone
