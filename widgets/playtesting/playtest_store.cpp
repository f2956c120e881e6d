#include "playtesting/playtest_store.h"

#include "messages/database_messages.h"
#include "messages/file_messages.h"
#include "messages/playtest_messages.h"
#include "playtests/playtest_file.h"
#include "playtests/playtest_log.h"
#include "storage/safe_file.h"

#include <QCoreApplication>
#include <QDir>
#include <QStandardPaths>

namespace cubewright {
namespace {

std::unique_ptr<PlaytestStore> sharedStore;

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
    m_thread.start([this, attempt] { m_unsaved.push_back(attempt); });
    load();
}

void PlaytestStore::remove(const std::vector<std::string>& ids) {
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
    enqueue([path, deckPath](PlaytestLog& log) -> Answer {
        const auto attempts = log.attempts();
        if (!attempts)
            return {sentence(attempts.error())};
        if (const auto error = writeExport(path, serialisePlaytests(*attempts), deckPath))
            return {sentence(*error)};
        return {.news = tr("Exported %n attempt(s) to %1.", nullptr, static_cast<int>(attempts->size()))
                            .arg(QDir::toNativeSeparators(path))};
    });
}

void PlaytestStore::enqueue(std::function<Answer(PlaytestLog&)> work) {
    ++m_pending;
    m_thread.start([this, work = std::move(work)] {
        QMetaObject::invokeMethod(this, [this, answer = carryOut(work)] {
            --m_pending;
            if (answer.attempts && *answer.attempts != *m_attempts)
                m_attempts = answer.attempts;
            emit changed();
            if (!answer.failure.isEmpty())
                emit failed(answer.failure);
            if (!answer.news.isEmpty())
                emit reported(answer.news);
        });
    });
}

PlaytestStore::Answer PlaytestStore::carryOut(const std::function<Answer(PlaytestLog&)>& work) {
    auto log = PlaytestLog::open(m_path);
    if (!log)
        return {sentence(log.error())};
    if (!m_unsaved.empty()) {
        if (const auto merged = log->merge(m_unsaved); !merged)
            return {sentence(merged.error())};
        m_unsaved.clear();
    }
    Answer answer = work(*log);
    auto attempts = log->attempts();
    if (!attempts)
        return {sentence(attempts.error())};
    answer.attempts = std::make_shared<const std::vector<Attempt>>(std::move(*attempts));
    return answer;
}

} // namespace cubewright
