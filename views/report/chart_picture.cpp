#include "views/report/chart_picture.h"

#include "views/chart/chart.h"
#include "views/style/theme.h"

#include <QBuffer>
#include <QGuiApplication>
#include <QLibraryInfo>
#include <QPainter>
#include <QScreen>
#include <QSvgGenerator>
#include <QVersionNumber>

namespace tower {
namespace {

void paintPicture(const ChartPicture& picture, QPaintDevice& device) {
    const Theme& theme = Theme::current();
    QPainter painter(&device);
    painter.setRenderHint(QPainter::Antialiasing);
    const QRect whole({}, picture.size);
    painter.fillRect(whole, theme.surface);
    QRect room = whole.adjusted(16, 12, -16, -8);
    const auto paragraph = [&](const QString& text, const QFont& font, const QColor& color) {
        QRect taken;
        painter.setFont(font);
        painter.setPen(color);
        painter.drawText(room, Qt::TextWordWrap, text, &taken);
        room.setTop(taken.bottom() + 4);
    };
    paragraph(picture.title, scaledFont(1.4, QFont::Bold), theme.text);
    const QString& inputs = picture.showsPersonal ? picture.inputs.whole : picture.inputs.impersonal;
    paragraph(inputs, scaledFont(0.9), theme.muted);
    painter.drawText(room, Qt::AlignRight | Qt::AlignBottom, "Tower Companion");
    room.adjust(-8, 2, 8, -painter.fontMetrics().height());

    Plot plot = picture.plot;
    std::erase_if(plot.marks, [&](const PlotMark& mark) { return mark.isPersonal && !picture.showsPersonal; });
    // A chart lays itself out only once it is shown.
    Chart chart;
    chart.setAttribute(Qt::WA_DontShowOnScreen);
    chart.resize(room.size());
    chart.setPlot(std::move(plot), picture.format);
    chart.show();
    chart.render(&painter, QRect(room.topLeft(), chart.viewport()->size()), chart.viewport()->rect());
}

} // namespace

QImage ChartPicture::toImage() const {
    constexpr int pixelRatio = 2;
    QImage image(size * pixelRatio, QImage::Format_RGB32);
    image.setDevicePixelRatio(pixelRatio);
    paintPicture(*this, image);
    return image;
}

QByteArray ChartPicture::toSvg() const {
    QBuffer buffer;
    QSvgGenerator generator;
    generator.setOutputDevice(&buffer);
    generator.setResolution(qRound(QGuiApplication::primaryScreen()->logicalDotsPerInchX()));
    generator.setSize(size);
    generator.setViewBox(QRect({}, size));
    // Qt escapes the title itself from 6.5 on.
    generator.setTitle(QLibraryInfo::version() < QVersionNumber(6, 5) ? title.toHtmlEscaped() : title);
    generator.setDescription("Tower Companion");
    paintPicture(*this, generator);
    return buffer.data();
}

} // namespace tower
