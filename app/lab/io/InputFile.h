#pragma once

#include "libphysics/platform/File.h"
#include "libphysics/run/JobControl.h"

#include <optional>
#include <system_error>

namespace chaophone {

// The one way in which files are read. Any thread may call these. Their InputErrors give the cause alone, and
// withInputFile() adds the name.

/// A file's bytes are not text in the encoding that they were read in.
class EncodingError : public InputError {
public:
    using InputError::InputError;
};

File openInput(const std::string& path);

/// Gives what `read` makes of the open file.
template <class Read>
auto withInputFile(const std::string& path, Read read, Text complaint = TR("session", "Cannot open “%1”: %2")) {
    try {
        return read(openInput(path));
    } catch (const EncodingError& error) {
        throw EncodingError(complaint, {path, error.message()});
    } catch (const InputError& error) {
        throw InputError(complaint, {path, error.message()});
    } catch (const std::system_error& error) {
        throw InputError(complaint, {path, error.code().message()});
    }
}

/// The rest of the file, or nothing if that is more than `most` bytes.
std::optional<std::string> readBytes(const File& file, std::size_t most, const JobControl& job = {});
/// Throws an InputError with the cause `tooLarge` instead.
std::string readWhole(const File& file, std::size_t most, Text tooLarge, const JobControl& job = {});

/// The first bytes of a plain file, or none if it cannot be read.
std::string firstBytesOf(const std::string& path, std::size_t most);

/// As UTF-8 with no byte-order mark. `encoding` is a name that ICU knows. If it is empty, the bytes are UTF-8 or what
/// their byte-order mark declares. Throws an EncodingError.
std::string decodedText(std::string_view bytes, const std::string& encoding = {}, const JobControl& job = {});

/// Decodes bytes with no encoding given. A byte that is not text becomes U+FFFD.
std::string repairedText(const std::string& bytes);

} // namespace chaophone
