//! The part of the tree around the current node. Moves run to the right, and variations hang below.

use iced::alignment::Vertical;
use iced::widget::canvas::{self, Action, Canvas, Frame, Geometry, Path, Stroke};
use iced::widget::text::Alignment;
use iced::{
    Color as Tone, Element, Event, Fill, Point, Rectangle, Renderer, Theme, Vector, color, mouse,
};

use super::message::Message;
use crate::app::paint::FONT;
use crate::app::widgets;
use crate::app::widgets::{Palette, Ui};
use crate::play::{Study, StudyStep};
use crate::record::{MoveTree, NodeId};
use crate::rules::Color;

const COLUMNS: usize = 9;
const ROWS: usize = 5;
/// In columns: so many moves are shown before the current one.
const COLUMNS_BEFORE_CURRENT: usize = 4;
const NODE_SPACING: f32 = 26.0;

struct PlacedNode {
    id: NodeId,
    column: usize,
    row: usize,
    parent_row: usize,
}

struct TreeGraph<'a> {
    study: &'a Study,
    nodes: Vec<PlacedNode>,
    /// The depth of the first column, and the first row that is shown.
    corner: (usize, usize),
    palette: &'static Palette,
}

pub fn view(study: &Study, look: Ui) -> Element<'_, Message> {
    let first = study
        .game()
        .table()
        .plies()
        .saturating_sub(COLUMNS_BEFORE_CURRENT);
    let mut dots = Vec::new();
    lay_out_subtree(
        study.tree(),
        &study.line()[first..],
        PlacedNode {
            id: study.line()[first],
            column: 0,
            row: 0,
            parent_row: 0,
        },
        &mut dots,
    );
    let row = dots
        .iter()
        .find(|dot| dot.id == study.node())
        .map_or(0, |dot| dot.row);
    let graph = TreeGraph {
        study,
        nodes: dots,
        corner: (first, row.saturating_sub(ROWS - 2)),
        palette: look.palette,
    };
    Canvas::new(graph)
        .width(Fill)
        .height(NODE_SPACING * ROWS as f32)
        .into()
}

/// Forks are opened only along `line`, since a library has too many. Returns the last row used.
fn lay_out_subtree(
    tree: &MoveTree,
    line: &[NodeId],
    dot: PlacedNode,
    dots: &mut Vec<PlacedNode>,
) -> usize {
    let PlacedNode {
        id, column, row, ..
    } = dot;
    dots.push(dot);
    let shown = match column + 1 {
        COLUMNS => 0,
        _ if line.get(column) == Some(&id) => usize::MAX,
        _ => 1,
    };
    let mut next_row = row;
    for child in tree.children(id).take(shown) {
        next_row = 1 + lay_out_subtree(
            tree,
            line,
            PlacedNode {
                id: child,
                column: column + 1,
                row: next_row,
                parent_row: row,
            },
            dots,
        );
    }
    next_row.saturating_sub(1).max(row)
}

impl TreeGraph<'_> {
    fn cell_centre(&self, column: usize, row: usize) -> Point {
        let row = row as f32 - self.corner.1 as f32;
        Point::new(
            (column as f32 + 0.5) * NODE_SPACING,
            (row + 0.5) * NODE_SPACING,
        )
    }

    fn visible_nodes(&self) -> impl Iterator<Item = &PlacedNode> {
        self.nodes
            .iter()
            .filter(|dot| (self.corner.1..self.corner.1 + ROWS).contains(&dot.row))
    }

    fn node_under_cursor(&self, cursor: mouse::Cursor, bounds: Rectangle) -> Option<NodeId> {
        let at = cursor.position_in(bounds)?;
        Some(
            self.visible_nodes()
                .find(|dot| {
                    self.cell_centre(dot.column, dot.row).distance(at) < NODE_SPACING / 2.0
                })?
                .id,
        )
    }

    fn draw_node(&self, frame: &mut Frame, dot: &PlacedNode) {
        let (at, depth) = (
            self.cell_centre(dot.column, dot.row),
            self.corner.0 + dot.column,
        );
        let first = self.study.original().start.to_move();
        let (ground, ink) = match [!first, first][depth % 2] {
            _ if depth == 0 => (self.palette.disabled, Tone::TRANSPARENT),
            Color::Black => (color!(0x24211d), Tone::WHITE),
            Color::White => (color!(0xf7f6f1), color!(0x24211d)),
        };
        if dot.id == self.study.node() {
            frame.fill(&Path::circle(at, 12.5), self.palette.accent);
        }
        let disc = Path::circle(at, if depth == 0 { 5.0 } else { 9.5 });
        frame.fill(&disc, ground);
        frame.stroke(&disc, Stroke::default().with_color(color!(0x8f887c)));
        frame.fill_text(canvas::Text {
            content: depth.to_string(),
            position: at,
            color: ink,
            size: if depth < 100 { 11.0 } else { 9.0 }.into(),
            font: FONT,
            align_x: Alignment::Center,
            align_y: Vertical::Center,
            ..canvas::Text::default()
        });
        if !self.study.tree().comment(dot.id).is_empty() {
            frame.fill(
                &Path::circle(at + Vector::new(8.0, -8.0), 3.5),
                self.palette.warning,
            );
        }
    }
}

impl canvas::Program<Message> for TreeGraph<'_> {
    type State = ();

    fn update(
        &self,
        (): &mut (),
        event: &Event,
        bounds: Rectangle,
        cursor: mouse::Cursor,
    ) -> Option<Action<Message>> {
        let step = match *event {
            Event::Mouse(mouse::Event::ButtonPressed(mouse::Button::Left)) => {
                Message::Go(StudyStep::To(self.node_under_cursor(cursor, bounds)?))
            }
            Event::Mouse(mouse::Event::WheelScrolled { delta }) if cursor.is_over(bounds) => {
                Message::Wheel(delta)
            }
            _ => return None,
        };
        Some(Action::publish(step))
    }

    fn draw(
        &self,
        (): &(),
        renderer: &Renderer,
        _: &Theme,
        bounds: Rectangle,
        _: mouse::Cursor,
    ) -> Vec<Geometry> {
        let mut frame = widgets::canvas_frame(renderer, bounds);
        let within = |at: Point| Point::new(at.x, at.y.clamp(0.0, bounds.height));
        let edges = Path::new(|path| {
            for dot in self.nodes.iter().filter(|dot| dot.column > 0) {
                let corner = self.cell_centre(dot.column - 1, dot.row);
                path.move_to(within(self.cell_centre(dot.column - 1, dot.parent_row)));
                path.line_to(within(corner));
                if within(corner) == corner {
                    path.line_to(self.cell_centre(dot.column, dot.row));
                }
            }
        });
        frame.stroke(
            &edges,
            Stroke::default()
                .with_color(self.palette.disabled)
                .with_width(1.5),
        );
        self.visible_nodes()
            .for_each(|dot| self.draw_node(&mut frame, dot));
        vec![frame.into_geometry()]
    }

    fn mouse_interaction(
        &self,
        (): &(),
        bounds: Rectangle,
        cursor: mouse::Cursor,
    ) -> mouse::Interaction {
        self.node_under_cursor(cursor, bounds)
            .map_or(mouse::Interaction::None, |_| mouse::Interaction::Pointer)
    }
}
