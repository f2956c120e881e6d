#include "deck/storage/deck_file.h"
#include "support/decks.h"
#include "support/scratch.h"
#include "support/suites.h"

#include <QTest>

namespace cubewright::testing {
namespace {

/// Stands in for the program, and notes each shard. While there is a file "trouble", shard 3 fails halfway through its
/// output, and shard 9 interrupts the parallel that started it.
constexpr const char* standIn =
    "#!/bin/sh\n"
    "echo \"$6\" >> started\n"
    "if [ -e trouble ] && [ \"$6\" = 3/16 ]; then printf '{\"footprints\":'; exit 1; fi\n"
    "if [ -e trouble ] && [ \"$6\" = 9/16 ]; then kill \"$PARALLEL_PID\"; exec sleep 60; fi\n"
    "exec 'PROGRAM' \"$@\"\n";

QByteArrayList shellBlocksOf(const QByteArray& page) {
    QByteArrayList blocks;
    const QByteArray opening = "```sh skip=\"parallel_census_test runs it\"\n";
    for (qsizetype at = page.indexOf(opening); at >= 0; at = page.indexOf(opening, at)) {
        at += opening.size();
        blocks.append(page.mid(at, page.indexOf("```", at) - at));
    }
    return blocks;
}

class ParallelCensusTest : public QObject {
    Q_OBJECT

    /// With none of the user's own settings for parallel, and one job at a time so that the order is known.
    Finished shell(const QByteArray& script) const {
        const QByteArray setting = "unset PARALLEL_HOME XDG_CONFIG_HOME XDG_CONFIG_DIRS\n"
                                   "export HOME=\"$PWD\" PATH=\"$PWD:$PATH\" PARALLEL=-j1\n";
        return m_scratch.run("sh", {"-c", setting + script});
    }

    Scratch m_scratch;

private slots:
    void theManualsRunResumesAndMergesToTheWhole() {
        const QByteArrayList blocks = shellBlocksOf(contentOf(dataPath("../../docs/census.md")));
        QCOMPARE(blocks.size(), 2);
        const QByteArray& run = blocks[0];
        const QByteArray& merge = blocks[1];
        m_scratch.write("my.cubedeck", serialiseDeck(builtInDeck("starter")));
        QVERIFY(QFile::setPermissions(
            m_scratch.write("cubewright-cli", QByteArray(standIn).replace("PROGRAM", cliProgram())),
            QFile::ReadOwner | QFile::ExeOwner));
        QVERIFY2(shell("parallel --version").out.contains("GNU parallel"), "This test needs GNU parallel.");

        m_scratch.write("trouble", {});
        QVERIFY(shell(run).status != 0);
        const Finished early = shell(merge);
        QCOMPARE(early.status, 2);
        QVERIFY2(early.error.contains(u"shards/3.json"), qPrintable(early.error));

        QVERIFY(QFile::remove(m_scratch.path("trouble")) && QFile::remove(m_scratch.path("started")));
        QCOMPARE(shell(run).status, 0);
        QCOMPARE(contentOf(m_scratch.path("started")).simplified(),
                 "3/16 9/16 10/16 11/16 12/16 13/16 14/16 15/16 16/16");

        const QByteArray whole = "cubewright-cli census my.cubedeck --tier hard";
        QCOMPARE(shell(merge).status, 0);
        QCOMPARE(shell(merge).out, shell(whole).out);
        QCOMPARE(shell(merge.trimmed() + " --json").out, shell(whole + " --json").out);
    }
};

const bool parallelCensusTestAdded = addSuite<ParallelCensusTest>();

} // namespace
} // namespace cubewright::testing

#include "parallel_census_test.moc"
