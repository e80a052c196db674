#include "views/space/career_file.h"

namespace tower::space {

CareerFile::CareerFile(const Playing& playing)
    : nextSeed(playing.seeds.fresh()), m_playing(playing),
      m_save(playing.folder, "space.json", Career::format, [this] { return m_career.toJson(); }) {
    m_save.load([this](const Json& document) { m_career = Career::fromJson(document); });
}

void CareerFile::change(const std::function<void(Career&, arcade::Wallet&)>& apply) {
    Career career = m_career;
    arcade::Wallet wallet = m_playing.wallet();
    apply(career, wallet);
    if (career != m_career) {
        m_career = career;
        m_save.changed();
        emit changed();
    }
    m_playing.sharedWallet.set(wallet);
}

} // namespace tower::space
