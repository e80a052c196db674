// The least that a Qt Charts window can cost: four curves at 1280 x 800, saved as a PNG.
#include <QApplication>
#include <QChartView>
#include <QLineSeries>

int main(int argc, char* argv[]) {
    const QApplication application(argc, argv);
    QChartView view;
    for (const double slope : {0.1, 0.38, 0.08, 0.39}) {
        QList<QPointF> points;
        for (int distance = 0; distance <= 256; ++distance) {
            points += QPointF(distance, qRound(distance * slope));
        }
        auto* series = new QLineSeries;
        series->replace(points);
        view.chart()->addSeries(series);
    }
    view.chart()->createDefaultAxes();
    view.setRenderHint(QPainter::Antialiasing);
    view.resize(1280, 800);
    view.show();
    return view.grab().save(QApplication::arguments().value(1)) ? 0 : 1;
}
