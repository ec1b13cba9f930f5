#pragma once

#include "libphysics/run/JobControl.h"

#include <QString>

#include <cstdint>
#include <optional>

namespace chaophone {

// Tables as laboratory programs and instruments write them. docs/recordings.md has the rules. Any thread may call
// these.

inline constexpr qint64 mostTableBytes = 256 << 20;
inline constexpr std::size_t mostTableColumns = 1024;

struct ColumnHeading {
    std::string name{};
    std::string shortName{}; ///< From a second row of names.
    std::string unit{};      ///< As it is written.
};

/// A column of numbers, as they are written. It holds only the cells that have one.
struct TableColumn {
    std::size_t place = 0; ///< In the file, from 0.
    ColumnHeading heading{};
    std::vector<std::uint32_t> rows{};
    std::vector<double> values{};

    /// "c3"
    [[nodiscard]] std::string code() const { return std::string("c").append(std::to_string(place + 1)); }
};

/// A column that is no data.
struct TextColumn {
    std::size_t place = 0;
    std::string name{};
};

/// Gives sample numbers their times.
struct SampleClock {
    double start = 0;
    double increment = 1;
};

struct LabTable {
    std::string file{};
    std::vector<TableColumn> columns{};
    std::vector<TextColumn> textColumns{};
    std::size_t rows = 0;
    std::vector<std::uint32_t> lines{}; ///< Of each row, from 1. A sound has none.
    std::optional<SampleClock> clock{};
    std::optional<double> sampleRate{}; ///< Of a sound.
    Message form{};                     ///< "parted by tabs, with decimal commas"
    std::vector<Message> notices{};
};

/// Finds the table in UTF-8 text. Throws an InputError that names the line and the cause.
LabTable findTable(std::string_view text, const JobControl& job = {});

/// Reads a text or a sound. Throws an InputError that names the file too.
LabTable readLabTable(const QString& path, const JobControl& job = {});

/// "*.csv *.tsv …"
QString recordingPatterns();

/// By its ending.
bool isRecordingFile(const QString& path);

} // namespace chaophone
