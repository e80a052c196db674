#include "views/layout/banner.h"

#include "views/layout/boxes.h"
#include "views/style/labels.h"
#include "views/style/skin.h"

#include <QPushButton>

namespace tower {

Banner::Banner(const QString& buttonText)
    : m_label(makeParagraph({}, Tone::Normal)), m_button(new QPushButton(buttonText)) {
    setSkin(*this, Skin::Banner);
    m_label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    QBoxLayout* row = makeRow(this, 12, {18, 5, 18, 5});
    row->addWidget(m_label, 1);
    row->addWidget(m_button);
    hide();
}

QString Banner::message() const {
    return m_label->text();
}

void Banner::setMessage(const QString& message) {
    m_label->setText(message);
    setVisible(!message.isEmpty());
}

} // namespace tower
