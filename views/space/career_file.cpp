#include "views/space/career_file.h"

namespace tower::space {

CareerFile::CareerFile(Session& session)
    : m_session(session), m_save(session, "space.json", Career::format, [this] { return m_career.toJson(); }) {
    m_save.load([this](const Json& document) { m_career = Career::fromJson(document); });
}

void CareerFile::change(const std::function<void(Career&, Wallet&)>& apply) {
    Career career = m_career;
    Wallet wallet = m_session.wallet();
    apply(career, wallet);
    if (std::exchange(m_career, career) != career) {
        m_save.changed();
        emit changed();
    }
    m_session.setWallet(wallet);
}

} // namespace tower::space
