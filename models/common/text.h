#pragma once

#include <QCoreApplication>

/// The one translation context, so that free functions and classes translate alike: Text::tr("...").
struct Text {
    Q_DECLARE_TR_FUNCTIONS(Text)
};
