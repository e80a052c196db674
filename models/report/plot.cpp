#include "models/report/plot.h"

namespace tower {

Plot plotColumns(const Table& table, const QString& xKey, const QStringList& yKeys, const Axis& y, bool stepped) {
    const Column& xs = table.column(xKey);
    Plot plot{{xs.title, Scale::Linear, xs.unit}, y};
    for (const QString& key : yKeys) {
        const Column& ys = table.column(key);
        Series& series = plot.series.emplace_back(Series{ys.title, {}, stepped});
        for (int row = 0; row < table.rowCount; ++row) {
            const auto x = numberIn(xs.at(row));
            const auto value = numberIn(ys.at(row));
            if (x && value) {
                series.points.push_back({*x, *value});
            }
        }
    }
    return plot;
}

Plot cropped(Plot plot, const Number& from, const Number& to) {
    const auto isOutside = [&](const Number& x) { return x < from || x > to; };
    for (Series& series : plot.series) {
        std::erase_if(series.points, [&](const PlotPoint& point) { return isOutside(point.x); });
    }
    std::erase_if(plot.marks, [&](const PlotMark& mark) { return mark.x && isOutside(*mark.x); });
    plot.x.reach = to;
    return plot;
}

} // namespace tower
