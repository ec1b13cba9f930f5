#include "app/lab/shards/Shards.h"

#include "app/lab/session/Build.h"
#include "app/lab/session/Source.h"
#include "libphysics/simd/InstructionSet.h"
#include "libphysics/text/NumberFormat.h"
#include "libphysics/text/Spelling.h"
#include <QByteArray>
#include <QByteArrayList>
#include <QCryptographicHash>
#include <QIODevice>
#include <QRegularExpressionMatch>
#include <QString>
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace chaophone {
namespace {

constexpr double mostShards = 1e6;

} // namespace

std::size_t pointsIn(Shard shard, std::size_t points) {
    return (points + shard.count - shard.number) / shard.count;
}

std::string shardLine(const Sweep& sweep, Shard shard, std::vector<std::string> columns) {
    const SweepSpec& spec = sweep.spec();
    Parameters physics = sweep.base().parameters();
    for (const ParameterSpec& parameter : sweep.base().descriptor().parameters) {
        if (!isPhysical(parameter.role)) {
            physics.set(parameter.key, parameter.initial);
        }
    }
    std::string recipe = linkOf(sweep.base().withValues(physics)) + " " + spec.measure + " " + formatExact(spec.from) +
                         " " + formatExact(spec.duration);
    for (std::size_t axis = 0; axis < spec.axes.size(); ++axis) {
        recipe.append(" ").append(axisText(spec.axes[axis]));
        columns[axis] =
            axisText(spec.axes[axis]) + (sweep.swept(axis).spec->kind == ParameterKind::Integer ? ":whole" : "");
    }
    const QByteArray digest = QCryptographicHash::hash(QByteArray::fromStdString(recipe), QCryptographicHash::Sha256);
    return "# chaophone sweep " + digest.left(8).toHex().toStdString() + ", shard " + std::to_string(shard.number) +
           "/" + std::to_string(shard.count) + ", " + std::to_string(sweep.size()) + " points, by " +
           buildName(sweep.base().descriptor()) + " on " + instructionSet() + ", columns " + joined(columns, " ") +
           "\n";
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

} // namespace chaophone
