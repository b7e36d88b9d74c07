//! Black's winning chance through a game, with the mistakes on it. A click goes to that move.

use iced::widget::canvas::{Frame, Path};
use iced::widget::mouse_area;
use iced::{Color, Element, Point, Rectangle, Size, color};

use super::message::Message;
use crate::app::paint::grade_color;
use crate::app::screen::plot::{self, round_stroke};
use crate::app::widgets::Ui;
use crate::coach::GameReview;
use crate::record::Grade;

const HEIGHT: f32 = 76.0;
/// Room for a dot at the edge.
const MARGIN: f32 = 5.0;

/// `plies` is the length of the game, which the review may not cover yet.
pub fn view(
    review: GameReview<'_>,
    plies: usize,
    current: Option<usize>,
    ui: Ui,
) -> Element<'_, Message> {
    let plies = plies.max(1);
    let on_click = move |at: Point, size: Size| {
        let fraction = (at.x - MARGIN) / (size.width - 2.0 * MARGIN);
        Some(Message::GoToPly((fraction * plies as f32).round() as usize))
    };
    let paint = move |frame: &mut Frame| draw(frame, &review, plies, current, ui);
    let chart = plot::view(HEIGHT, paint, on_click);
    mouse_area(chart).on_scroll(Message::Wheel).into()
}

fn draw(frame: &mut Frame, review: &GameReview, plies: usize, current: Option<usize>, ui: Ui) {
    let area = Rectangle::with_size(frame.size()).shrink(MARGIN);
    let at = |ply: usize, chance: f64| {
        let x = area.x + area.width * ply as f32 / plies as f32;
        Point::new(x, area.y + area.height * (1.0 - chance as f32))
    };
    let chances = review.black_win_chances();
    let end = at(chances.len().saturating_sub(1), 0.0);

    let reviewed = Size::new(end.x - area.x, area.height);
    frame.fill_rectangle(area.position(), area.size(), ui.palette.sunken);
    frame.fill_rectangle(area.position(), reviewed, color!(0xf1eee6));
    let black = Path::new(|path| {
        path.move_to(at(0, 0.0));
        for (ply, &chance) in chances.iter().enumerate() {
            path.line_to(at(ply, chance));
        }
        path.line_to(end);
    });
    frame.fill(&black, color!(0x45403a));
    let midline = Path::line(at(0, 0.5), at(plies, 0.5));
    frame.stroke(&midline, round_stroke(color!(0x8f887c), 1.0));
    let outline = Path::rectangle(area.position(), area.size());
    frame.stroke(&outline, round_stroke(ui.palette.disabled, 1.0));
    if let Some(ply) = current {
        let corner = Point::new(at(ply, 1.0).x.round() - 1.0, area.y);
        frame.fill_rectangle(corner, Size::new(2.0, area.height), color!(0x2f9e82));
    }
    for (ply, annotation) in (1..).zip(review.annotations) {
        if annotation.grade >= Grade::Inaccuracy {
            let centre = at(ply, chances[ply]);
            let radius = if annotation.is_mistake() { 3.5 } else { 2.3 };
            let color = Color::from(grade_color(annotation.grade));
            frame.fill(&Path::circle(centre, radius + 1.0), Color::WHITE);
            frame.fill(&Path::circle(centre, radius), color);
        }
    }
}
