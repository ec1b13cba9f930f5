#include "app/lab/shards/SweepTable.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <utility>

namespace chaophone {
namespace {

constexpr auto wordEncoding = QByteArray::Base64UrlEncoding | QByteArray::OmitTrailingEquals;

QJsonObject axisJson(const SweepTable::Axis& stated) {
    const SweepAxis& axis = stated.axis;
    QJsonArray list;
    for (const Value& value : axis.list) {
        const std::string* word = std::get_if<std::string>(&value);
        list.push_back(word != nullptr ? QJsonValue(QString::fromStdString(*word)) : std::get<double>(value));
    }
    return {{"key", QString::fromStdString(axis.key)},
            {"from", axis.range.min},
            {"to", axis.range.max},
            {"count", static_cast<int>(axis.count)},
            {"log", axis.logarithmic},
            {"whole", stated.isWhole},
            {"list", list}};
}

std::size_t countIn(const QJsonValue& value) {
    return static_cast<std::size_t>(std::max(value.toInt(), 0));
}

SweepTable::Axis axisOf(const QJsonObject& json) {
    SweepAxis axis{json["key"].toString().toStdString(),
                   {json["from"].toDouble(), json["to"].toDouble()},
                   countIn(json["count"]),
                   json["log"].toBool()};
    for (const QJsonValue value : json["list"].toArray()) {
        axis.list.push_back(value.isString() ? Value(value.toString().toStdString()) : Value(value.toDouble()));
    }
    return {axis, json["whole"].toBool()};
}

} // namespace

SweepTable SweepTable::of(const Sweep& sweep, bool withHealth) {
    SweepTable table{.ensemble = sweep.spec().ensemble, .withHealth = withHealth};
    for (std::size_t axis = 0; axis < sweep.spec().axes.size(); ++axis) {
        table.axes.push_back({sweep.spec().axes[axis], sweep.swept(axis).spec->kind == ParameterKind::Integer});
    }
    for (const MeasureSpec& measure : sweep.measures()) {
        table.measures.push_back({measure.key, isAverage(measure) || table.ensemble > 0});
    }
    return table;
}

std::string SweepTable::encoded() const {
    QJsonArray axisList;
    std::ranges::transform(axes, std::back_inserter(axisList), axisJson);
    QJsonArray measureList;
    for (const Measure& measure : measures) {
        measureList.push_back(QJsonObject{{"key", QString::fromStdString(measure.key)}, {"error", measure.hasError}});
    }
    const QJsonObject json{{"axes", axisList},
                           {"measures", measureList},
                           {"ensemble", static_cast<int>(ensemble)},
                           {"health", withHealth}};
    return QJsonDocument(json).toJson(QJsonDocument::Compact).toBase64(wordEncoding).toStdString();
}

std::optional<SweepTable> SweepTable::decoded(const std::string& word) {
    const QJsonObject json =
        QJsonDocument::fromJson(QByteArray::fromBase64(QByteArray::fromStdString(word), wordEncoding)).object();
    SweepTable table{.ensemble = countIn(json["ensemble"]), .withHealth = json["health"].toBool()};
    for (const QJsonValue axis : json["axes"].toArray()) {
        table.axes.push_back(axisOf(axis.toObject()));
    }
    for (const QJsonValue measure : json["measures"].toArray()) {
        table.measures.push_back({measure["key"].toString().toStdString(), measure["error"].toBool()});
    }
    const bool isSound = !table.measures.empty() && !table.axes.empty() && table.encoded() == word &&
                         std::ranges::all_of(table.axes, [](const Axis& stated) {
                             const SweepAxis& axis = stated.axis;
                             return axis.count > 0 && (axis.list.empty() || axis.list.size() == axis.count);
                         });
    return isSound ? std::optional(table) : std::nullopt;
}

double SweepTable::runs() const {
    auto runs = static_cast<double>(runsPerPoint());
    for (const Axis& stated : axes) {
        runs *= static_cast<double>(stated.axis.count);
    }
    return runs;
}

std::vector<std::string> SweepTable::columns() const {
    std::vector<std::string> columns(axes.size());
    std::ranges::transform(axes, columns.begin(), [](const Axis& stated) { return stated.axis.key; });
    for (const auto& [key, hasError] : measures) {
        columns.push_back(key);
        if (hasError) {
            columns.push_back(key + "_stderr");
        }
    }
    if (!theory.empty()) {
        columns.push_back(theory);
    }
    if (withHealth) {
        columns.insert(columns.end(), {"run_energy_error", "doubtful"});
    }
    return columns;
}

void SweepTable::addRow(CsvWriter& csv, std::size_t point, const Cell& cell) const {
    std::vector<double> row;
    std::vector<std::string> words;
    for (const auto& [axis, isWhole] : axes) {
        const std::size_t index = point % axis.count;
        const std::string* choice = axis.list.empty() ? nullptr : std::get_if<std::string>(&axis.list[index]);
        row.push_back(axisValue(axis, index, isWhole));
        words.push_back(choice != nullptr ? *choice : "");
        point /= axis.count;
    }
    for (std::size_t measure = 0; measure < measures.size(); ++measure) {
        row.push_back(cell.estimate(measure).value);
        if (measures[measure].hasError) {
            row.push_back(cell.estimate(measure).standardError);
        }
    }
    if (!theory.empty()) {
        row.push_back(cell.theory);
    }
    if (withHealth) {
        row.insert(row.end(), {cell.energyError, cell.isDoubtful || cell.failed ? 1.0 : 0.0});
    }
    csv.addRow(row, words);
}

Sweep::CellSink SweepTable::rowsFromRuns(CsvWriter& csv) const {
    return [this, &csv, tally = EnsembleTally(measures.size())](std::size_t run, const Cell& cell) mutable {
        if (ensemble == 0) {
            addRow(csv, run, cell);
            return;
        }
        tally.add(cell);
        if (tally.runs() == ensemble) {
            addRow(csv, run / ensemble, std::exchange(tally, EnsembleTally(measures.size())).cell());
        }
    };
}

} // namespace chaophone
