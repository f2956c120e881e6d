#pragma once

#include <QList>
#include <QPointer>

#include <map>

class QSplitter;

namespace cubewright {

/// Keeps the sizes of panes from one run to the next.
class PaneSizes {
public:
    /// Gives the splitters their saved sizes, unless their group is known already.
    void follow(const QString& group, const QList<QSplitter*>& splitters);
    void save() const;

private:
    std::map<QString, QPointer<QSplitter>> m_splitters; ///< by their keys in the settings
    QStringList m_groups;
};

} // namespace cubewright
