#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <utility>

namespace chaophone {

// Files as the operating system has them. Paths are UTF-8, and a failure throws a std::system_error.

/// An open file, pipe or device, with no buffer. One thread at a time.
class File {
public:
    /// Update reads and writes, and creates the file if need be.
    enum class Mode { Read, Append, Update };
    enum class Lock { Shared, Exclusive };

    File(const std::string& path, Mode mode);
    /// A file to read and write that has no name, and so is gone even if the program is killed.
    static File unnamedIn(const std::string& folder);
    File(File&& other) noexcept : descriptor_(std::exchange(other.descriptor_, -1)) {}
    File& operator=(File&&) = delete;
    ~File();

    [[nodiscard]] int descriptor() const { return descriptor_; }
    /// For a library that closes what it is given.
    [[nodiscard]] int copyOfDescriptor() const;

    /// Fills `bytes` unless the file ends first, and gives their number.
    [[nodiscard]] std::size_t read(std::span<char> bytes) const;
    void write(std::string_view bytes) const;
    /// False for a pipe.
    [[nodiscard]] bool trySeek(std::int64_t place) const;
    void seek(std::int64_t place) const;
    [[nodiscard]] std::int64_t position() const;
    /// 0 for a pipe or a device.
    [[nodiscard]] std::int64_t size() const;

    /// False if another open file's lock is in the way. The lock ends with the file, or with the process.
    [[nodiscard]] bool tryLock(Lock kind) const;
    /// Whether the name still leads to this file.
    [[nodiscard]] bool isAt(const std::string& path) const;

private:
    friend class Replacement;
    explicit File(int descriptor);

    int descriptor_;
};

/// A new file that takes the place and the permissions of whatever `path` leads to, but only on commit().
class Replacement {
public:
    explicit Replacement(const std::string& path);
    Replacement(const Replacement&) = delete;
    Replacement& operator=(const Replacement&) = delete;
    ~Replacement();

    [[nodiscard]] const File& file() const { return file_; }
    void commit();

private:
    int create();

    std::string target_;
    std::string temporary_; ///< Empty while the file has no name.
    File file_;
};

inline constexpr auto standardOutputPath = "/dev/stdout";

/// Whether it can only be written through, and not replaced: a pipe, a device, or the name of an open stream.
bool isStream(const std::string& path);

/// Whether two names lead to one file or pipe, by whatever links.
bool isSameFile(const std::string& one, const std::string& other);

/// Whether the operating system forbids the last part of the path, or would take it for something else.
bool isForbiddenName(const std::string& path);

/// The path with its last part followed through any links, even to a file that does not exist yet.
std::string linkTargetOf(const std::string& path);

/// Where this user's programs keep what they can compute again.
std::string cacheFolder();

} // namespace chaophone
