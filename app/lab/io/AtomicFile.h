#pragma once

#include "libphysics/platform/File.h"
#include "libphysics/text/Message.h"

#include <optional>

namespace chaophone {

inline constexpr Text cannotWriteFile = TR("lab", "Cannot write “%1”: %2");

/// A file that appears whole or not at all: until commit() succeeds, any older file of that name is untouched.
/// Devices and pipes, which cannot be replaced, are written directly. One thread at a time.
class AtomicFile {
public:
    /// Throws an InputError if the place cannot be written, so open it before a long computation.
    explicit AtomicFile(const std::string& path);

    /// These throw a RunError that names the file and the cause.
    void write(std::string_view bytes);
    void commit();

private:
    std::string path_;
    std::optional<File> stream_;
    std::optional<Replacement> replacement_;
};

/// Opens, writes and commits an AtomicFile.
void writeWhole(const std::string& path, std::string_view bytes);

/// Throws an InputError.
void refuseForbiddenName(const std::string& path);

} // namespace chaophone
