#pragma once

#include "models/space/career.h"
#include "views/state/auto_save.h"
#include "views/state/playing.h"

namespace tower::space {

/// The career that the pane's pages share. It has a file of its own, so that damage to it touches nothing else.
class CareerFile : public QObject {
    Q_OBJECT

public:
    explicit CareerFile(const Playing& playing);

    const Playing& playing() const { return m_playing; }
    SpaceRulesPtr rules() const { return compiled<SpaceRules>(m_playing.book()); }
    const Career& career() const { return m_career; }
    /// Changes the career and the wallet together. If the change throws, neither changes.
    void change(const std::function<void(Career&, arcade::Wallet&)>& apply);

    /// This is the seed of the next flight, which the launch menu shows.
    qint64 nextSeed = 0;

signals:
    void changed();
    void pageWanted(const QString& page);

private:
    const Playing& m_playing;
    Career m_career;
    AutoSave m_save;
};

} // namespace tower::space
