#pragma once

#include "publish/exports/export_options.h"

namespace cubewright {

/// How the studio shows one format, in the present language.
struct FormatTexts {
    const char* action; ///< its object name
    const char* icon;
    QString name;
    QString menuItem;
    QString description;
    QString fileName; ///< without an ending; %1 is the deck's name
    QString filter;   ///< for the dialog of a single file
};

FormatTexts textsOf(ExportFormat format);

} // namespace cubewright
