#include "libphysics/platform/File.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <filesystem>
#include <optional>
#include <random>
#include <system_error>
#include <tuple>

namespace chaophone {
namespace {

constexpr mode_t everyonesRights = 0666;

template <class Result>
Result checked(Result result) {
    if (result < 0) {
        throw std::system_error(errno, std::generic_category());
    }
    return result;
}

std::optional<struct stat> statusOf(const std::string& path) {
    struct stat status{};
    return stat(path.c_str(), &status) == 0 ? std::optional(status) : std::nullopt;
}

struct stat statusOf(int descriptor) {
    struct stat status{};
    checked(fstat(descriptor, &status));
    return status;
}

std::string freshNameIn(const std::filesystem::path& folder) {
    return folder / (".chaophone-" + std::to_string(std::random_device()()) + ".part");
}

} // namespace

File::File(int descriptor) : descriptor_(checked(descriptor)) {}

File::File(const std::string& path, Mode mode)
    : File(open(path.c_str(),
                std::array{O_RDONLY, O_WRONLY | O_APPEND, O_RDWR | O_CREAT}.at(static_cast<std::size_t>(mode)) |
                    O_CLOEXEC,
                everyonesRights)) {}

File File::unnamedIn(const std::string& folder) {
    const std::string name = freshNameIn(folder);
    File file(open(name.c_str(), O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, S_IRUSR | S_IWUSR));
    unlink(name.c_str());
    return file;
}

File::~File() {
    if (descriptor_ >= 0) {
        close(descriptor_);
    }
}

int File::copyOfDescriptor() const {
    return checked(dup(descriptor_));
}

std::size_t File::read(std::span<char> bytes) const {
    std::size_t filled = 0;
    for (ssize_t count = 1; count > 0 && filled < bytes.size(); filled += static_cast<std::size_t>(count)) {
        count = checked(::read(descriptor_, &bytes[filled], bytes.size() - filled));
    }
    return filled;
}

void File::write(std::string_view bytes) const {
    while (!bytes.empty()) {
        bytes.remove_prefix(static_cast<std::size_t>(checked(::write(descriptor_, bytes.data(), bytes.size()))));
    }
}

bool File::trySeek(std::int64_t place) const {
    return lseek(descriptor_, place, SEEK_SET) == place;
}

void File::seek(std::int64_t place) const {
    checked(lseek(descriptor_, place, SEEK_SET));
}

std::int64_t File::position() const {
    return lseek(descriptor_, 0, SEEK_CUR);
}

std::int64_t File::size() const {
    return statusOf(descriptor_).st_size;
}

bool File::tryLock(Lock kind) const {
    // A file system may have no locks at all.
    return flock(descriptor_, (kind == Lock::Shared ? LOCK_SH : LOCK_EX) | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

bool File::isAt(const std::string& path) const {
    const auto named = statusOf(path);
    return named && named->st_ino == statusOf(descriptor_).st_ino;
}

Replacement::Replacement(const std::string& path) : target_(linkTargetOf(path)), file_(create()) {
    if (const auto older = statusOf(target_)) {
        // Only root may give a file away, but anyone may keep a group that is theirs.
        std::ignore = fchown(file_.descriptor(), older->st_uid, older->st_gid) == 0 ||
                      fchown(file_.descriptor(), geteuid(), older->st_gid) == 0;
        fchmod(file_.descriptor(), older->st_mode & ACCESSPERMS);
    }
}

int Replacement::create() {
    if (statusOf(target_)) {
        checked(access(target_.c_str(), W_OK));
    }
    const std::filesystem::path folder = std::filesystem::absolute(target_).parent_path();
#ifdef O_TMPFILE
    // With no name, a killed program leaves nothing behind. Not every file system has such files.
    if (const int unnamed =
            statusOf("/proc/self/fd") ? open(folder.c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC, everyonesRights) : -1;
        unnamed >= 0) {
        return unnamed;
    }
#endif
    temporary_ = freshNameIn(folder);
    return open(temporary_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, everyonesRights);
}

Replacement::~Replacement() {
    if (!temporary_.empty()) {
        unlink(temporary_.c_str());
    }
}

void Replacement::commit() {
    checked(fsync(file_.descriptor()) < 0 && errno != EINVAL ? -1 : 0);
    if (temporary_.empty()) {
        const std::string name = freshNameIn(std::filesystem::absolute(target_).parent_path());
        const std::string own = "/proc/self/fd/" + std::to_string(file_.descriptor());
        checked(linkat(AT_FDCWD, own.c_str(), AT_FDCWD, name.c_str(), AT_SYMLINK_FOLLOW));
        temporary_ = name;
    }
    checked(rename(temporary_.c_str(), target_.c_str()));
    temporary_.clear();
}

bool isStream(const std::string& path) {
    const auto status = statusOf(path);
    return path.starts_with("/dev/std") || path.starts_with("/dev/fd/") ||
           (status && !S_ISREG(status->st_mode) && !S_ISDIR(status->st_mode));
}

bool isSameFile(const std::string& one, const std::string& other) {
    // std::filesystem cannot compare pipes.
    const auto first = statusOf(one);
    const auto second = statusOf(other);
    return first && second && first->st_dev == second->st_dev && first->st_ino == second->st_ino &&
           !S_ISCHR(first->st_mode);
}

bool isForbiddenName(const std::string& /*path*/) {
    return false;
}

std::string linkTargetOf(const std::string& path) {
    constexpr int mostLinks = 40;
    std::filesystem::path target = path;
    std::error_code unused;
    for (int links = 0; links < mostLinks && std::filesystem::is_symlink(target, unused); ++links) {
        target = target.parent_path() / std::filesystem::read_symlink(target, unused);
    }
    return target;
}

std::string cacheFolder() {
    // NOLINTBEGIN(concurrency-mt-unsafe): nothing changes the environment.
    const char* chosen = std::getenv("XDG_CACHE_HOME");
    const char* home = std::getenv("HOME");
    // NOLINTEND(concurrency-mt-unsafe)
    return chosen != nullptr && *chosen == '/' ? chosen : std::string(home != nullptr ? home : "") + "/.cache";
}

} // namespace chaophone
