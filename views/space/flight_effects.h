#pragma once

#include "views/space/field_painter.h"

namespace tower::space {

/// Sparks, blasts and floating scores. They follow a flight's events and never change the flight.
class FlightEffects {
public:
    /// Ages the effects by one step, and adds those for the flight's latest events.
    void follow(const Flight& flight);
    void paint(QPainter& painter, const FieldFrame& frame) const;
    /// Returns how far a hit has shaken the view, in the field's units.
    Vec shake() const;

private:
    struct Effect {
        enum class Kind { Spark, Ring, Ray, Arc, Words };

        Kind kind = Kind::Spark;
        Vec at;
        /// This is the velocity of a spark or of words, or the end of a ray or an arc.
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
