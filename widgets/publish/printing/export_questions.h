#pragma once

#include "publish/exports/card_errors.h"

#include <QCoreApplication>

class QWidget;

namespace cubewright {

/// What an export asks before it does harm. Return and Escape both answer no.
class ExportQuestions {
    Q_DECLARE_TR_FUNCTIONS(cubewright::ExportCommands)

public:
    static bool mayReplace(QWidget& page, const FileInTheWay& file);
    static bool mayGoOnWith(QWidget& page, const CardErrors& errors);
    static bool mayQuit(QWidget& page);
};

} // namespace cubewright
