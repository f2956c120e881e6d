#include "app/faults/faults.h"
#include "base/files/safe_file.h"
#include "game/playtests/playtest_file.h"
#include "game/playtests/playtest_log.h"
#include "support/decks.h"
#include "support/suites.h"
#include "twisty/history/history.h"

#include <QDir>
#include <QRegularExpression>
#include <QStringEncoder>
#include <QTest>

#include <clocale>

namespace cubewright::testing {
namespace {

QByteArray encoded(const QByteArray& text, QStringEncoder::Encoding encoding) {
    return QStringEncoder(encoding, QStringEncoder::Flag::WriteBom)(QString::fromUtf8(text));
}

std::vector<std::pair<const char*, QByteArray>> waysToSave(const QByteArray& text) {
    const QByteArray windows = QByteArray(text).replace("\n", "\r\n");
    // An editor that changes the encoding of XML changes its declaration too.
    const QByteArray wide = QByteArray(windows).replace("\"UTF-8\"", "\"UTF-16\"");
    return {{"byte-order mark", encoded(text, QStringEncoder::Utf8)},
            {"CRLF", windows},
            {"CR", QByteArray(text).replace('\n', '\r')},
            {"UTF-16 LE", encoded(wide, QStringEncoder::Utf16LE)},
            {"UTF-16 BE", encoded(wide, QStringEncoder::Utf16BE)},
            {"no last line end", text.trimmed()},
            {"blank lines at the end", text + "\n \t\n"}};
}

QByteArrayList oddNames() {
    return {"my file (1)", "퍼즐 方塊 🧩", "e\u0301", "100%1 #?&=;", "it's \"$HOME\" *[a]",
            " .hidden ",   "a\\b:c",       "-x",      "file:XXXXXX", QByteArray(255, 'n')};
}

/// Every reader gives the same for a file however it was saved, whatever it is called and in any locale.
class PeoplesFilesTest : public QObject {
    Q_OBJECT

    /// What a command prints and writes to "out", with the file for FILE.
    QByteArray resultOf(const QByteArray& command, const QByteArray& file, const QByteArrayList& settings = {}) const {
        static const QRegularExpression times(QStringLiteral(R"re("(milliseconds|seconds|timestamp)":[^,}]+)re"));
        QByteArrayList words = settings + QByteArrayList{cliProgram()};
        for (const QByteArray& word : command.split(' '))
            words << (word == "FILE" ? file : word);
        QFile::remove(m_scratch.path("out"));
        const Finished done = m_scratch.run("env", words << "--json");
        if (done.status != 0)
            return "Failed: " + done.error.toUtf8();
        return QString::fromUtf8(done.out).remove(times).toUtf8() + contentOf(m_scratch.path("out"));
    }

    QByteArray inOddPlace(const QByteArray& name, const QByteArray& bytes) const {
        QDir().mkpath(m_scratch.path(name.constData()));
        const QByteArray path = "./" + name + '/' + name;
        return writeFile(m_scratch.path(path.constData()), bytes) ? "unwritten" : path;
    }

    QByteArrayList decimalCommas() const {
        return {"-u", "LC_ALL", "LANG=C.UTF-8", "LC_NUMERIC=de_DE.UTF-8", "LOCPATH=" + m_scratch.path("").toUtf8()};
    }

    Scratch m_scratch;

private slots:
    void initTestCase() {
        QCOMPARE(m_scratch.run("localedef", {"-i", "de_DE", "-f", "UTF-8", "./de_DE.UTF-8"}).status, 0);
        QCOMPARE(m_scratch.run("env", decimalCommas() << "locale" << "decimal_point").out, ",\n");
    }

    void theCommandLineReads_data() {
        QTest::addColumn<QByteArray>("command");
        QTest::addColumn<QByteArray>("text");
        const auto output = [this](const QByteArray& words) {
            return m_scratch.run(cliProgram(), words.split(' ')).out;
        };
        const QByteArray deck = contentOf(dataPath("version-1.cubedeck"));
        QTest::newRow("deck") << QByteArray("export FILE --format csv -o out") << deck;
        output("export soma --card cube --format xmpuzzle --plain -o puzzle");
        QTest::newRow("BurrTools") << QByteArray("import FILE -o out") << contentOf(m_scratch.path("puzzle"));
        QTest::newRow("cube states") << QByteArray("cube solve --file FILE --algorithm layer-by-layer --timeout 600000")
                                     << QByteArray("UUFUUFUUFRRRRRRRRRFFDFFDFFDDDBDDBDDBLLLLLLLLLUBBUBBUBB\n\n"
                                                   "UUUUUUUUUBBBRRRRRRRRRFFFFFFDDDDDDDDDFFFLLLLLLLLLBBBBBB\n");
        m_scratch.write("shard", output("census starter --tier easy --shard 2/2 --json"));
        QTest::newRow("census shard") << QByteArray("census --merge FILE shard")
                                      << output("census starter --tier easy --shard 1/2 --json");
    }
    void theCommandLineReads() {
        QFETCH(QByteArray, command);
        QFETCH(QByteArray, text);
        // An imported deck is called after its file.
        const auto nameless = [](const QByteArray& result) {
            static const QRegularExpression title(QStringLiteral(R"("title": .*)"));
            return QString::fromUtf8(result).remove(title);
        };
        m_scratch.write("file", text);
        const QByteArray expected = resultOf(command, "file");
        QVERIFY2(expected.startsWith('{'), expected.constData());
        QCOMPARE(resultOf(command, "file", decimalCommas()), expected);
        for (const auto& [way, bytes] : waysToSave(text)) {
            m_scratch.write("file", bytes);
            QVERIFY2(resultOf(command, "file") == expected, way);
        }
        for (const QByteArray& name : oddNames())
            QCOMPARE(nameless(resultOf(command, inOddPlace(name, text), {"LC_ALL=C"})), nameless(expected));
    }

    void statesInAnUnmarkedWideEncodingAreCalledThat() {
        m_scratch.write("file", encoded("UUUUUUUUURRRRRRRRR\n", QStringEncoder::Utf16LE).mid(2));
        QVERIFY(resultOf("cube solve --file FILE", "file").startsWith("Failed: file: The text is not UTF-8."));
    }

    void decimalCommasStayOutOfExports() {
        for (const QByteArray format : {"svg", "stl", "tts"}) {
            const QByteArray command = "export soma --card cube --cell 14.5 -o folder --format " + format;
            QVERIFY(resultOf(command, {}).startsWith('{'));
            const auto expected = treeOf(m_scratch.path("folder"));
            QVERIFY(resultOf(command, {}, decimalCommas()).startsWith('{'));
            QVERIFY2(treeOf(m_scratch.path("folder")) == expected, format.constData());
        }
    }

    void playtestsAreRead() {
        const QByteArray text = contentOf(dataPath("version-1.playtests"));
        const auto resaved = [this](const QByteArray& file) {
            const auto attempts = loadPlaytests(m_scratch.path(file.constData()));
            return attempts ? serialisePlaytests(*attempts) : QByteArray();
        };
        for (const auto& [way, bytes] : waysToSave(text)) {
            m_scratch.write("file", bytes);
            QVERIFY2(resaved("file") == text, way);
        }
        for (const QByteArray& name : oddNames())
            QCOMPARE(resaved(inOddPlace(name, text)), text);

        qputenv("LOCPATH", m_scratch.path("").toUtf8());
        const auto back = qScopeGuard([] { std::setlocale(LC_NUMERIC, "C"); });
        QVERIFY(std::setlocale(LC_NUMERIC, "de_DE.UTF-8") != nullptr);
        m_scratch.write("file", QByteArray(text).replace("12345", "12.345e3"));
        QCOMPARE(resaved("file"), text);
    }

    void databasesWorkInOddFolders() {
        for (const QByteArray& name : oddNames()) {
            const QDir folder(m_scratch.path(name.constData()));
            const twisty::History history(folder.filePath(QStringLiteral("history")));
            QVERIFY2(!history.add(twisty::HistoryEntry()) && history.search()->size() == 1, name.constData());
            QVERIFY(PlaytestLog::open(folder.filePath(QStringLiteral("playtests"))));
            QVERIFY(folder.exists(QStringLiteral("history")) && folder.exists(QStringLiteral("playtests")));
        }
    }
};

const bool peoplesFilesTestAdded = addSuite<PeoplesFilesTest>();

} // namespace
} // namespace cubewright::testing

#include "peoples_files_test.moc"
