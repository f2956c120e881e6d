#include "support/suites.h"

#include <QFileInfo>
#include <QTest>

#include <map>

namespace cubewright::testing {
namespace {

auto& suites() {
    static std::map<QString, std::function<std::unique_ptr<QObject>()>> byName;
    return byName;
}

} // namespace

bool addSuite(const char* file, std::function<std::unique_ptr<QObject>()> make) {
    return suites().emplace(QFileInfo(QString::fromUtf8(file)).baseName(), std::move(make)).second;
}

int runSuites(QStringList arguments) {
    if (!qEnvironmentVariableIsSet("RC_PARAMS"))
        qputenv("RC_PARAMS", "seed=1");
    if (arguments.size() > 1) {
        const QString name = arguments.takeAt(1);
        if (!suites().contains(name))
            qFatal("There is no suite called %s.", qPrintable(name));
        return QTest::qExec(suites().at(name)().get(), arguments);
    }
    int failures = 0;
    for (const auto& [name, make] : suites())
        failures += QTest::qExec(make().get(), arguments);
    return failures == 0 ? 0 : 1;
}

} // namespace cubewright::testing
