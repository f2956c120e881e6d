#pragma once

#include <QListWidget>

namespace cubewright {

/// The manual's pages under their groups, with the sections of the page that is open.
class ContentsList : public QListWidget {
    Q_OBJECT

public:
    ContentsList();

    /// If `words` are not empty, it lists only the pages and sections that mention them.
    void list(const QString& openTopic, const QString& words);

signals:
    void chosen(const QString& topic);
};

} // namespace cubewright
