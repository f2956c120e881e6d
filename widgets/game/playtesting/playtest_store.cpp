#include "game/playtesting/playtest_store.h"

#include "base/database/database_messages.h"
#include "base/files/safe_file.h"
#include "deck/storage/file_messages.h"
#include "game/playtests/playtest_file.h"
#include "game/playtests/playtest_log.h"
#include "game/playtests/playtest_messages.h"

#include <QCoreApplication>
#include <QDir>
#include <QStandardPaths>

namespace cubewright {
namespace {

std::unique_ptr<PlaytestStore> sharedStore;

PlaytestStore::Attempts together(std::vector<Attempt> stored, const std::vector<Attempt>& unsaved) {
    for (const Attempt& attempt : unsaved) {
        std::erase_if(stored, [&](const Attempt& earlier) { return earlier.id == attempt.id; });
        stored.insert(std::ranges::lower_bound(stored, attempt.playedAt, std::greater(), &Attempt::playedAt), attempt);
    }
    return std::make_shared<const std::vector<Attempt>>(std::move(stored));
}

} // namespace

struct PlaytestStore::Answer {
    QString failure;
    QString news;
    Attempts attempts;
};

PlaytestStore::PlaytestStore(const QString& path, QObject* parent)
    : QObject(parent), m_path(path), m_attempts(std::make_shared<const std::vector<Attempt>>()) {
    m_thread.setMaxThreadCount(1);
}

PlaytestStore::~PlaytestStore() {
    m_thread.waitForDone();
    if (!m_unsaved.empty())
        carryOut([](PlaytestLog&) { return Answer(); });
}

PlaytestStore& PlaytestStore::shared() {
    if (!sharedStore) {
        const QDir folder(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation));
        sharedStore = std::make_unique<PlaytestStore>(folder.filePath(QStringLiteral("playtests.sqlite")));
        // Its last writes need the application, for the database's driver.
        qAddPostRoutine([] { sharedStore.reset(); });
    }
    return *sharedStore;
}

void PlaytestStore::load() {
    enqueue([](PlaytestLog&) { return Answer(); });
}

void PlaytestStore::save(const Attempt& attempt) {
    m_thread.start([this, attempt] {
        std::erase_if(m_unsaved, [&](const Attempt& earlier) { return earlier.id == attempt.id; });
        m_unsaved.push_back(attempt);
    });
    load();
}

void PlaytestStore::remove(const std::vector<std::string>& ids) {
    m_thread.start([this, ids] {
        std::erase_if(m_unsaved, [&](const Attempt& attempt) { return std::ranges::count(ids, attempt.id) > 0; });
    });
    enqueue([ids](PlaytestLog& log) {
        const auto error = log.remove(ids);
        return error ? Answer{sentence(*error)} : Answer();
    });
}

void PlaytestStore::importFile(const QString& path) {
    enqueue([path](PlaytestLog& log) -> Answer {
        const auto attempts = loadPlaytests(path);
        if (!attempts)
            return {sentence(attempts.error())};
        const auto merged = log.merge(*attempts);
        return merged ? Answer{.news = sentence(*merged)} : Answer{sentence(merged.error())};
    });
}

void PlaytestStore::exportFile(const QString& path, const QString& deckPath) {
    const auto write = [path, deckPath](Answer& answer) {
        // An empty file must not stand for a database that could not be read.
        if (!answer.failure.isEmpty() && answer.attempts->empty())
            return;
        if (const auto error = writeExport(path, serialisePlaytests(*answer.attempts), deckPath))
            answer.failure = sentence(*error);
        else
            answer.news = tr("Exported %n attempt(s) to %1.", nullptr, static_cast<int>(answer.attempts->size()))
                              .arg(QDir::toNativeSeparators(path));
    };
    enqueue([](PlaytestLog&) { return Answer(); }, write);
}

void PlaytestStore::enqueue(std::function<Answer(PlaytestLog&)> work, std::function<void(Answer&)> afterwards) {
    ++m_pending;
    m_thread.start([this, work = std::move(work), afterwards = std::move(afterwards)] {
        Answer answer = carryOut(work);
        answer.attempts = together(m_stored, m_unsaved);
        if (afterwards)
            afterwards(answer);
        QMetaObject::invokeMethod(this, [this, answer] {
            --m_pending;
            if (*answer.attempts != *m_attempts)
                m_attempts = answer.attempts;
            emit changed();
            if (!answer.news.isEmpty())
                emit reported(answer.news);
            if (!answer.failure.isEmpty())
                emit failed(answer.failure);
        });
    });
}

PlaytestStore::Answer PlaytestStore::carryOut(const std::function<Answer(PlaytestLog&)>& work) {
    auto log = PlaytestLog::open(m_path);
    if (!log)
        return {sentence(log.error())};
    QString unsaved;
    if (!m_unsaved.empty()) {
        if (const auto merged = log->merge(m_unsaved))
            m_unsaved.clear();
        else
            unsaved = sentence(merged.error());
    }
    Answer answer = work(*log);
    auto attempts = log->attempts();
    if (!attempts)
        return {sentence(attempts.error())};
    m_stored = std::move(*attempts);
    if (answer.failure.isEmpty())
        answer.failure = unsaved;
    return answer;
}

} // namespace cubewright
