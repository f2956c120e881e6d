#pragma once

#include "publish/exports/export_options.h"

#include <QObject>

namespace cubewright {

class Document;

/// What the user has chosen on the print page that is no part of the deck. All that concerns their printer, their
/// print shop or their 3D printer is kept in their settings.
class PrintChoices : public QObject {
    Q_OBJECT

public:
    explicit PrintChoices(const Document& document);

    ExportFormat format() const { return m_format; }
    void setFormat(ExportFormat format);
    const ExportOptions& options() const { return m_options; }
    void change(const std::function<void(ExportOptions&)>& apply);

signals:
    void changed();

private:
    void forgetWhatIsGone(const Document& document);

    ExportFormat m_format = ExportFormat::Cards;
    ExportOptions m_options;
};

} // namespace cubewright
