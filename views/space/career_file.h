#pragma once

#include "models/space/career.h"
#include "views/common/auto_save.h"
#include "views/common/session.h"

namespace tower::space {

/// The career that the pane's pages share. It has a file of its own, so that damage to it touches nothing else.
class CareerFile : public QObject {
    Q_OBJECT

public:
    explicit CareerFile(Session& session);

    Session& session() const { return m_session; }
    SpaceRulesPtr rules() const { return compiled<SpaceRules>(m_session.rules()); }
    const Career& career() const { return m_career; }
    /// Changes the career and the wallet together. If the change throws, neither changes.
    void change(const std::function<void(Career&, Wallet&)>& apply);

signals:
    void changed();
    void pageWanted(const QString& page);

private:
    Session& m_session;
    Career m_career;
    AutoSave m_save;
};

} // namespace tower::space
