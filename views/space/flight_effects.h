#pragma once

#include "views/space/field_painter.h"

namespace tower::space {

/// Sparks, blasts and floating scores. They follow a run's events and never touch the run.
class FlightEffects {
public:
    /// One step: ages what there is, and adds the run's last events.
    void follow(const Flight& flight);
    void paint(QPainter& painter, const FieldFrame& frame) const;
    /// How far a hit has knocked the view, in the field's units.
    Vec shake() const;

private:
    struct Effect {
        enum class Kind { Spark, Ring, Ray, Arc, Words };

        Kind kind = Kind::Spark;
        Vec at;
        /// A spark's velocity, or where a line ends.
        Vec other;
        double size = 0;
        QColor color;
        int life = 0;
        QString text = {};
        int age = 0;
    };

    void add(const Event& event, const QColor& weaponColor);
    void burst(Vec at, int sparks, double speed, const QColor& color);

    std::vector<Effect> m_effects;
    Random m_random{0};
    int m_hurt = 0;
};

} // namespace tower::space
