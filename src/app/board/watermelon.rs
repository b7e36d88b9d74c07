//! The geometry of the Watermelon board. Its rim has radius 1, and y points up.

use std::f32::consts::{PI, TAU};

use iced::Vector;

use crate::rules::watermelon::Point;

const ARC_RADIUS: f32 = 13.0 / 18.0;
const INNER_RADIUS: f32 = 1.0 / 3.0;

fn from_polar(radius: f32, degrees: f32) -> Vector {
    let (sin, cos) = degrees.to_radians().sin_cos();
    Vector::new(cos, sin) * radius
}

fn radius_and_angle(point: Point) -> (f32, f32) {
    let number = f32::from(point.number());
    match point.number() {
        0..12 => (1.0, 30.0 * number),
        12..16 => (ARC_RADIUS, 90.0 * (number - 12.0)),
        16..20 => (INNER_RADIUS, 90.0 * (number - 16.0)),
        _ => (0.0, 0.0),
    }
}

pub fn position(point: Point) -> Vector {
    let (radius, angle) = radius_and_angle(point);
    from_polar(radius, angle)
}

/// Where a point's number is written: clear of its stone and of every line.
pub fn label_position(point: Point) -> Vector {
    let (_, angle) = radius_and_angle(point);
    let turn = match point.number() {
        0..12 => 0.0,
        12..16 => 48.0,
        16..20 => -45.0,
        _ => 45.0,
    };
    position(point) + from_polar(0.178, angle + turn)
}

/// The position at `fraction` of the line between two neighbours.
pub fn interpolate(from: Point, to: Point, fraction: f32) -> Vector {
    let Some(centre) = centre_of_curve(from, to) else {
        return position(from) + (position(to) - position(from)) * fraction;
    };
    let [start, end] = [from, to].map(|point| position(point) - centre);
    let [first, last] = [start, end].map(|radial| radial.y.atan2(radial.x));
    let sweep = (last - first + PI).rem_euclid(TAU) - PI;
    centre
        + from_polar(
            start.x.hypot(start.y),
            (first + sweep * fraction).to_degrees(),
        )
}

/// The centre of the circle that joins two neighbours, or `None` on the straight diameters.
fn centre_of_curve(a: Point, b: Point) -> Option<Vector> {
    let (outer, inner) = (radius_and_angle(a.min(b)), radius_and_angle(a.max(b)));
    if outer.0 == inner.0 {
        return Some(Vector::ZERO);
    }
    // The circle through an arc's middle and the two points on the rim, 30° to either side.
    let distance =
        (1.0 - ARC_RADIUS * ARC_RADIUS) / (2.0 * (30f32.to_radians().cos() - ARC_RADIUS));
    (inner.0 == ARC_RADIUS && outer.1 != inner.1).then(|| from_polar(distance, inner.1))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::watermelon::PointSet;

    fn length(vector: Vector) -> f32 {
        vector.x.hypot(vector.y)
    }

    #[test]
    fn every_line_joins_its_two_points_and_is_the_same_in_both_directions() {
        for from in PointSet::ALL {
            for to in from.neighbours() {
                assert!(length(interpolate(from, to, 0.0) - position(from)) < 1e-4);
                assert!(length(interpolate(from, to, 1.0) - position(to)) < 1e-4);
                assert!(length(interpolate(from, to, 0.3) - interpolate(to, from, 0.7)) < 1e-4);
            }
        }
    }

    #[test]
    fn the_rim_and_the_arcs_are_true_circles() {
        let point = |word| Point::parse(word).unwrap();
        assert!((length(interpolate(point("11"), point("0"), 0.5)) - 1.0).abs() < 1e-4);
        let radial = interpolate(point("2"), point("13"), 0.5) - Vector::new(0.0, 1.66337);
        assert!((length(radial) - 0.94115).abs() < 1e-4);
    }
}
