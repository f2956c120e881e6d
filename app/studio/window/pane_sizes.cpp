#include "window/pane_sizes.h"

#include <QSettings>
#include <QSplitter>

namespace cubewright {

void PaneSizes::follow(const QString& group, const QList<QSplitter*>& splitters) {
    if (m_groups.contains(group))
        return;
    m_groups.append(group);
    const QSettings settings;
    for (int place = 0; QSplitter * splitter : splitters) {
        // A splitter is known by its place in the group, and by its shape in case a later version has others.
        const QString key = QStringLiteral("layout/%1%2-%3-%4")
                                .arg(group)
                                .arg(place++)
                                .arg(splitter->count())
                                .arg(splitter->orientation());
        splitter->restoreState(settings.value(key).toByteArray());
        m_splitters.emplace(key, splitter);
    }
}

void PaneSizes::save() const {
    QSettings settings;
    for (const auto& [key, splitter] : m_splitters) {
        if (splitter != nullptr)
            settings.setValue(key, splitter->saveState());
    }
}

} // namespace cubewright
