#pragma once

#include "publish/formats/formats.h"

#include <QObject>

namespace cubewright {

class Document;

/// What the user has chosen on the print page that is no part of the deck. All that concerns their printer, their
/// print shop or their 3D printer is kept in their settings.
class PrintChoices : public QObject {
    Q_OBJECT

public:
    explicit PrintChoices(const Document& document);

    const ExportFormat& format() const { return *m_format; }
    void setFormat(const ExportFormat& format);
    const ExportOptions& options() const { return m_options; }
    void change(const std::function<void(ExportOptions&)>& apply);

signals:
    void changed();

private:
    void forgetWhatIsGone(const Document& document);

    const ExportFormat* m_format = &formats::cards;
    ExportOptions m_options;
};

} // namespace cubewright
