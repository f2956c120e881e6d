#pragma once

#include <QDir>
#include <QMap>

#include <thread>

namespace cubewright::monkey {

/// Keeps the studio to one folder, and away from printers, the desktop and other programs.
class Sandbox {
public:
    /// Comes before the application object.
    explicit Sandbox(const QString& folder);

    /// Comes after the application object.
    void furnish();
    /// Brings back the files that a user starts with, and removes what was exported.
    void tidy() const;

    /// The folder that file dialogs are pointed to.
    const QDir& desk() const { return m_desk; }
    const QMap<QString, QByteArray>& samples() const { return m_samples; }

private:
    void hideDesktopPlugins() const;
    void makeSamples();
    void stallOptimalTables();

    QDir m_root;
    QDir m_desk;
    QMap<QString, QByteArray> m_samples;
    std::jthread m_staller;
};

void writeFile(const QString& path, const QByteArray& bytes);

} // namespace cubewright::monkey
