#include "base/stage/opengl.h"
#include "base/translation/language.h"
#include "monkey.h"
#include "sandbox.h"

#include <QApplication>

#include <cstdio>

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/lsan_interface.h>
#endif

int main(int argc, char** argv) {
    using namespace cubewright;

    bool isSeed = false;
    const quint64 seed = argc == 4 ? QByteArray(argv[2]).toULongLong(&isSeed) : 0;
    const int actions = argc == 4 ? QByteArray(argv[3]).toInt() : 0;
    if (!isSeed || actions < 1) {
        std::fputs("Usage: monkey NEW_FOLDER SEED ACTIONS\nIt needs an X server of its own: see tests/monkey/run.\n",
                   stderr);
        return 2;
    }
    monkey::Sandbox sandbox(QFile::decodeName(argv[1]));
    chooseRenderer();
    QApplication::setOrganizationName(QStringLiteral("Cubewright"));
    const QApplication application(argc, argv);
    installLanguage();
    sandbox.furnish();
    monkey::Monkey(sandbox, seed, actions).run();
#ifdef __SANITIZE_ADDRESS__
    // Now, while the graphics driver is loaded, so that its leaks can be told from ours.
    __lsan_do_leak_check();
#endif
}
