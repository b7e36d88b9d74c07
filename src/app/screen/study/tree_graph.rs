//! The move tree around the current node. Moves run to the right, and variations hang below.

use iced::alignment::Vertical;
use iced::widget::canvas::{Frame, Path, Stroke, Text};
use iced::widget::{mouse_area, text::Alignment};
use iced::{Element, Point, Vector, color};

use super::message::Message;
use crate::app::paint::FONT;
use crate::app::screen::plot;
use crate::app::widgets::{Palette, Ui};
use crate::play::{NavigationStep, Study};
use crate::record::NodeId;
use crate::rules::Color;

const COLUMNS: usize = 9;
const MIN_ROWS: usize = 5;
/// In a taller window the tree gets half of the extra height.
const MIN_WINDOW_HEIGHT: f32 = 600.0;
const COLUMNS_BEFORE_CURRENT: usize = 4;
const NODE_SPACING: f32 = 26.0;

#[derive(Clone)]
struct LayoutNode {
    id: NodeId,
    depth: usize,
    row: usize,
    parent_row: usize,
}

#[derive(Clone)]
struct MoveTreeGraph<'a> {
    study: &'a Study,
    nodes: Vec<LayoutNode>,
    /// The depth and the row in the top left corner.
    first_depth: usize,
    first_row: usize,
    rows: usize,
    palette: &'static Palette,
}

pub fn view(study: &Study, ui: Ui) -> Element<'_, Message> {
    let plies = study.game().table().plies();
    let first_depth = plies.saturating_sub(COLUMNS_BEFORE_CURRENT);
    let rows = MIN_ROWS + ((ui.height - MIN_WINDOW_HEIGHT) / (2.0 * NODE_SPACING)) as usize;
    let mut graph = MoveTreeGraph {
        study,
        nodes: Vec::new(),
        first_depth,
        first_row: 0,
        rows,
        palette: ui.palette,
    };
    graph.lay_out_subtree(study.line()[first_depth], first_depth, 0, 0);
    let current = graph.nodes.iter().find(|node| node.id == study.node());
    graph.first_row = current.map_or(0, |node| node.row.saturating_sub(rows - 2));

    let drawn = graph.clone();
    let on_click = move |at, _| Some(Message::Go(NavigationStep::To(graph.node_at(at)?)));
    let canvas = plot::view(drawn.height(), move |frame| drawn.draw(frame), on_click);
    mouse_area(canvas).on_scroll(Message::Wheel).into()
}

impl MoveTreeGraph<'_> {
    /// Returns the last row used. Only the current line is shown with all its branches, since an
    /// opening library has too many.
    fn lay_out_subtree(
        &mut self,
        id: NodeId,
        depth: usize,
        row: usize,
        parent_row: usize,
    ) -> usize {
        self.nodes.push(LayoutNode {
            id,
            depth,
            row,
            parent_row,
        });
        let shown = match depth - self.first_depth + 1 {
            COLUMNS => 0,
            _ if self.study.line().get(depth) == Some(&id) => usize::MAX,
            _ => 1,
        };
        let mut next_row = row;
        for child in self.study.tree().children(id).take(shown) {
            next_row = 1 + self.lay_out_subtree(child, depth + 1, next_row, row);
        }
        next_row.saturating_sub(1).max(row)
    }

    fn height(&self) -> f32 {
        NODE_SPACING * self.rows as f32
    }

    fn cell_centre(&self, depth: usize, row: usize) -> Point {
        let x = (depth - self.first_depth) as f32 + 0.5;
        let y = row as f32 - self.first_row as f32 + 0.5;
        Point::new(x * NODE_SPACING, y * NODE_SPACING)
    }

    /// Each with its centre.
    fn visible_nodes(&self) -> impl Iterator<Item = (&LayoutNode, Point)> {
        self.nodes
            .iter()
            .filter(|node| (self.first_row..self.first_row + self.rows).contains(&node.row))
            .map(|node| (node, self.cell_centre(node.depth, node.row)))
    }

    fn node_at(&self, at: Point) -> Option<NodeId> {
        self.visible_nodes()
            .find(|(_, centre)| centre.distance(at) < NODE_SPACING / 2.0)
            .map(|(node, _)| node.id)
    }

    fn draw(&self, frame: &mut Frame) {
        let clamp = |at: Point| Point::new(at.x, at.y.clamp(0.0, self.height()));
        let edges = Path::new(|path| {
            for node in &self.nodes[1..] {
                let corner = self.cell_centre(node.depth - 1, node.row);
                path.move_to(clamp(self.cell_centre(node.depth - 1, node.parent_row)));
                path.line_to(clamp(corner));
                if clamp(corner) == corner {
                    path.line_to(self.cell_centre(node.depth, node.row));
                }
            }
        });
        let stroke = Stroke::default().with_color(self.palette.disabled);
        frame.stroke(&edges, stroke.with_width(1.5));
        for (node, centre) in self.visible_nodes() {
            self.draw_node(frame, node, centre);
        }
    }

    fn draw_node(&self, frame: &mut Frame, &LayoutNode { id, depth, .. }: &LayoutNode, at: Point) {
        let first = self.study.record().start.to_move();
        let (fill, text_color) = match [!first, first][depth % 2] {
            _ if depth == 0 => (self.palette.disabled, iced::Color::TRANSPARENT),
            Color::Black => (color!(0x24211d), iced::Color::WHITE),
            Color::White => (color!(0xf7f6f1), color!(0x24211d)),
        };
        if id == self.study.node() {
            frame.fill(&Path::circle(at, 12.5), self.palette.accent);
        }
        let disc = Path::circle(at, if depth == 0 { 5.0 } else { 9.5 });
        frame.fill(&disc, fill);
        frame.stroke(&disc, Stroke::default().with_color(color!(0x8f887c)));
        frame.fill_text(Text {
            content: depth.to_string(),
            position: at,
            color: text_color,
            size: if depth < 100 { 11.0 } else { 9.0 }.into(),
            font: FONT,
            align_x: Alignment::Center,
            align_y: Vertical::Center,
            ..Text::default()
        });
        if !self.study.tree().comment(id).is_empty() {
            let badge = Path::circle(at + Vector::new(8.0, -8.0), 3.5);
            frame.fill(&badge, self.palette.warning);
        }
    }
}
