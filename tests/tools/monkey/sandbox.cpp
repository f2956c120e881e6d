#include "sandbox.h"

#include "deck/generator/generator.h"
#include "deck/storage/deck_file.h"
#include "publish/exchange/xmpuzzle_writer.h"
#include "support/decks.h"
#include "support/scratch.h"
#include "twisty/optimal/filter_keeper.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QImage>
#include <QLibraryInfo>

#include <latch>

namespace cubewright::monkey {

using namespace Qt::StringLiterals;

Sandbox::Sandbox(const QString& folder) : m_root(QDir(folder).absolutePath()), m_desk(m_root.filePath(u"desk"_s)) {
    if (!QDir().mkdir(m_root.path(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner))
        qFatal("%s must be a new folder in one that exists.", qUtf8Printable(folder));
    QDir::setCurrent(m_root.path());
    // With this PATH and no browser, a link finds no program to open it.
    for (const char* name : {"HOME", "TMPDIR", "PATH", "XDG_CONFIG_HOME", "XDG_CACHE_HOME", "XDG_DATA_HOME",
                             "XDG_STATE_HOME", "XDG_RUNTIME_DIR"})
        qputenv(name, QFile::encodeName(m_root.path()));
    for (const char* name : {"BROWSER", "DEFAULT_BROWSER", "SESSION_MANAGER", "QT_PLUGIN_PATH", "QT_IM_MODULE",
                             "QT_QPA_PLATFORMTHEME", "XDG_CURRENT_DESKTOP", "AT_SPI_BUS_ADDRESS"})
        qunsetenv(name);
    for (const char* name : {"DBUS_SESSION_BUS_ADDRESS", "DBUS_SYSTEM_BUS_ADDRESS"})
        qputenv(name, "disabled:");
    qputenv("QT_QPA_PLATFORM", "xcb");
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
}

void Sandbox::furnish() {
    hideDesktopPlugins();
    makeSamples();
    stallOptimalTables();
}

void Sandbox::tidy() const {
    QDir(m_desk).removeRecursively();
    m_desk.mkpath(u"folder"_s);
    for (const auto& [name, bytes] : m_samples.asKeyValueRange())
        writeFile(m_desk.filePath(name), bytes);
}

/// Without its plugin for printing, Qt asks for no printer and offers only a file.
void Sandbox::hideDesktopPlugins() const {
    const QDir installed(QLibraryInfo::path(QLibraryInfo::PluginsPath));
    const QDir shown(m_root.filePath(u"plugins"_s));
    m_root.mkpath(shown.path());
    for (const QString& kind : u"iconengines imageformats renderers sqldrivers tls xcbglintegrations"_s.split(u' '))
        QFile::link(installed.filePath(kind), shown.filePath(kind));
    QCoreApplication::setLibraryPaths({shown.path()});
}

void Sandbox::makeSamples() {
    for (const char* name :
         {"classics.cubedeck", "large.cubedeck", "pitfalls.cubedeck", "version-1.cubedeck", "version-1.playtests"})
        m_samples[QString::fromUtf8(name)] = testing::contentOf(testing::dataPath(name));

    Deck starter = testing::builtInDeck("starter");
    starter.tiers.resize(2);
    for (Tier& tier : starter.tiers) {
        tier.rounds = 2;
        tier.back.clear();
    }
    const Deck dealt = *generateDeck(starter, {.seed = "monkey"}, {});
    m_samples[u"game.cubedeck"_s] = serialiseDeck(dealt);
    m_samples[u"cut short.cubedeck"_s] = serialiseDeck(dealt).left(900);
    m_samples[u"game.xmpuzzle"_s] = *xmpuzzleOf(dealt, Compression::Gzip, {});
    m_samples[u"empty.onnx"_s] = {};

    QImage logo(90, 40, QImage::Format_RGB32);
    logo.fill(Qt::darkCyan);
    QBuffer buffer(&m_samples[u"logo.png"_s]);
    logo.save(&buffer, "PNG");
}

/// They take 800 MB and minutes. This build never gets past its first report, and a solver that needs them waits for
/// it until the user stops it.
void Sandbox::stallOptimalTables() {
    const auto begun = std::make_shared<std::latch>(1);
    m_staller = std::jthread([begun](const std::stop_token& stop) {
        const auto stall = [&](double /*share*/) {
            if (stop.stop_requested())
                return;
            begun->count_down();
            std::latch stopped(1);
            const std::stop_callback wake(stop, [&stopped] { stopped.count_down(); });
            stopped.wait();
        };
        twisty::FilterKeeper::shared().get({.stop = stop, .progress = stall}, {});
    });
    begun->wait();
}

void writeFile(const QString& path, const QByteArray& bytes) {
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        qFatal("Cannot write %s.", qUtf8Printable(path));
}

} // namespace cubewright::monkey
