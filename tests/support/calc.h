#pragma once

#include "app/commands/calculator.h"
#include "tests/support/suite.h"

#include <QProcess>

namespace tower::testing {

inline CommandResult calc(const QString& line) {
    return runCalculator(QProcess::splitCommand(line));
}

struct Printed {
    QJsonObject summary;
    QList<QJsonObject> rows;
};

inline Printed calcJson(const QString& line) {
    const CommandResult outcome = calc(line + " --format json");
    if (outcome.exitCode != 0) {
        qWarning("%s", qPrintable(outcome.error));
    }
    const QJsonDocument document = QJsonDocument::fromJson(outcome.output.toUtf8());
    Printed printed{document["summary"].toObject(), {}};
    for (const auto row : document["rows"].toArray()) {
        printed.rows += row.toObject();
    }
    return printed;
}

/// "--sword 1 --armor 0" from a figure's fields.
inline QString flagsFrom(const QJsonObject& figure, const QStringList& keys) {
    QString flags;
    for (const QString& key : keys) {
        if (figure.contains(key)) {
            const QVariant value = figure[key].toVariant();
            flags += " --" + QString(key).replace('_', '-') + ' ' +
                     (figure[key].isArray() ? value.toStringList().join(',') : value.toString());
        }
    }
    return flags;
}

inline Number amountIn(const QJsonValue& value) {
    return num(value.toString());
}

} // namespace tower::testing
