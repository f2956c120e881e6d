#include "messages/census_messages.h"

#include "deck/deck_limits.h"

#include <QCoreApplication>
#include <QLocale>

namespace cubewright {
namespace {

QString whole(std::uint64_t number) {
    return QLocale().toString(qulonglong{number});
}

class CensusMessages {
    Q_DECLARE_TR_FUNCTIONS(CensusMessages)

public:
    static QString of(const CensusError& error) {
        using enum CensusError::Cause;
        switch (error.cause) {
        case Stopped:
            return tr("The census was cancelled.");
        case TooManyFootprints:
            return tr("The tier is past the limit of about %1 footprints in a census. Choose a smaller area or "
                      "board, or list the footprints to use.")
                .arg(whole(CensusError::mostFootprints));
        case TargetLimit:
            return tr("The tier's largest target is past the limit of %1 cubes. Choose a smaller area or height.")
                .arg(whole(limits::cubesInTarget));
        case TooManyChoices:
            return tr("The tier is past the limit of %1 choices of pieces for one footprint. Allow fewer pieces or "
                      "copies, or give some pieces the weight 0.")
                .arg(whole(CensusError::mostChoices));
        case TooManyArrangements:
            return tr("A task of the tier is past the limit of %1 arrangements. Choose a smaller area or larger "
                      "pieces.")
                .arg(whole(CensusError::mostArrangements));
        }
        Q_UNREACHABLE();
    }
};

} // namespace

QString sentence(const CensusError& error) {
    return CensusMessages::of(error);
}

} // namespace cubewright
