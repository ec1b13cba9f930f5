#include "libaudio/sink/ServerConnection.h"

#include <QAbstractEventDispatcher>
#include <QPointer>

#include <utility>
#include <vector>

// The table through which Qt Core lets debugging tools see objects being made.
QT_BEGIN_NAMESPACE
extern Q_CORE_EXPORT quintptr qtHookData[]; // NOLINT(modernize-avoid-c-arrays)
QT_END_NAMESPACE

namespace chaophone {
namespace {

constexpr int addObjectHook = 3;

using Objects = std::vector<QPointer<QObject>>;

/// Set only on the thread that is looking.
thread_local Objects* objectsMade = nullptr;

void noteObject(QObject* object) {
    if (objectsMade != nullptr) {
        objectsMade->emplace_back(object);
    }
}

/// Before any thread starts, as every QObject reads the table. A debugging tool that is there first keeps its place.
void installHook() {
    if (qtHookData[addObjectHook] == 0) {
        qtHookData[addObjectHook] = reinterpret_cast<quintptr>(&noteObject);
    }
}
Q_CONSTRUCTOR_FUNCTION(installHook)

/// They last as long as the process.
Objects& connections() {
    static Objects found;
    return found;
}

bool openAndFindConnections(const std::function<bool()>& open) {
    Objects made;
    objectsMade = &made;

    const bool opened = open();

    objectsMade = nullptr;
    for (const QPointer<QObject>& object : made) {
        if (!object.isNull() && object->inherits("QPulseAudioEngine")) {
            connections().push_back(object);
        }
    }
    return opened;
}

void reconnect(QObject& connection) {
    // The first slot closes what is left and sets a timer for the second, which must not then run twice.
    QMetaObject::invokeMethod(&connection, "onContextFailed", Qt::DirectConnection);
    for (const QObject* timer : QAbstractEventDispatcher::instance()->children()) {
        timer->disconnect(&connection);
    }
    QMetaObject::invokeMethod(&connection, "prepare", Qt::DirectConnection);
}

} // namespace

bool openWithFreshConnection(const std::function<bool()>& open) {
    if (openAndFindConnections(open)) {
        return true;
    }
    for (const QPointer<QObject>& connection : connections()) {
        if (!connection.isNull()) {
            reconnect(*connection);
        }
    }
    return openAndFindConnections(open);
}

} // namespace chaophone
