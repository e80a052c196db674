// One window serves a data folder. A second start hands its command line to that window, and ends.
//
// The two meet in the folder itself: the second start writes a request file, and the window deletes it as its
// answer. A local socket would do as well, but every start would then have to load Qt Network.
#pragma once

#include <QDeadlineTimer>
#include <QFileSystemWatcher>

namespace tower {

class DataFolder;

/// Returns true once this process holds the folder's lock. Returns false if another window has taken the command
/// line, or if the user leaves the folder to another computer. Throws InputError if that window does not answer.
bool claimDataFolder(DataFolder& folder, const QStringList& commandLine);

/// The open window's side: it receives the command line of each later start.
class LaterStarts : public QObject {
    Q_OBJECT

public:
    explicit LaterStarts(const QString& folder);

signals:
    void started(const QStringList& commandLine);

private:
    void takeRequest(QDeadlineTimer deadline);

    QString m_requestPath;
    QFileSystemWatcher m_watcher;
};

} // namespace tower
