#include "base/translation/short_list.h"

#include <QCoreApplication>
#include <QLocale>

namespace cubewright {

QString firstFewOf(QStringList names) {
    constexpr qsizetype mostNamed = 8;
    if (const auto others = static_cast<int>(names.size() - mostNamed); others > 0) {
        names.resize(mostNamed);
        //: Ends a list of cards or files.
        names.append(QCoreApplication::translate("ShortList", "%n more", nullptr, others));
    }
    return QLocale().createSeparatedList(names);
}

} // namespace cubewright
