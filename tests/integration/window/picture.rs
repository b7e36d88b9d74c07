//! Finds the board and its stones in a screenshot by their colours, so that the tests know little of the layout.

pub type Pixel = (usize, usize);
type Rgb = [u8; 3];

const ACCENT: Rgb = [0x1f, 0x6f, 0x5c];

#[derive(PartialEq)]
pub struct Picture(Vec<Vec<Rgb>>);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stone {
    Black,
    White,
}

pub enum Board {
    /// The columns from the left, and the rows from the top.
    Grid(Vec<usize>, Vec<usize>),
    /// The centre, and the radius of the rim.
    Round(Pixel, f64),
}

fn is_wood([red, green, blue]: Rgb) -> bool {
    red > 190 && green > 140 && red.saturating_sub(blue) > 60
}

impl Picture {
    pub fn new(width: usize, bgrx: &[u8]) -> Self {
        let row = |row: &[u8]| row.chunks(4).map(|p| [p[2], p[1], p[0]]).collect();
        Self(bgrx.chunks(4 * width).map(row).collect())
    }

    pub fn to_ppm(&self) -> Vec<u8> {
        let header = format!("P6 {} {} 255\n", self.0[0].len(), self.0.len());
        [header.into_bytes(), self.0.concat().concat()].concat()
    }

    fn at(&self, (x, y): Pixel) -> Rgb {
        self.0[y][x]
    }

    fn pixels(&self) -> impl DoubleEndedIterator<Item = Pixel> {
        (0..self.0.len()).flat_map(|y| (0..self.0[y].len()).map(move |x| (x, y)))
    }

    /// Whether the status bar's edge lies where it should.
    pub fn is_laid_out(&self, scale: f32) -> bool {
        let column = |y| self.at((self.0[0].len() - 3, self.0.len() - y));
        let edge = (2..100).find(|&y| column(y) != column(2));
        edge.is_some_and(|y| (y as f32 - 30.0 * scale - 1.0).abs() <= 1.0)
    }

    /// Whether a text field has the keyboard.
    pub fn shows_a_field(&self) -> Option<()> {
        let is_edge = |row: &Vec<Rgb>| row.iter().filter(|&&color| color == ACCENT).count() > 250;
        self.0.iter().any(is_edge).then_some(())
    }

    /// Whether the start dialog is on top, with its small boards.
    pub fn shows_a_game_to_choose(&self) -> Option<()> {
        let wood = self.pixels().filter(|&pixel| is_wood(self.at(pixel)));
        (200..10_000).contains(&wood.count()).then_some(())
    }

    /// Whether a dialog shows a board.
    pub fn shows_wood(&self) -> Option<()> {
        (self
            .pixels()
            .filter(|&pixel| is_wood(self.at(pixel)))
            .count()
            > 10_000)
            .then_some(())
    }

    /// `None` behind a dialog.
    pub fn board(&self) -> Option<Board> {
        let wood: Vec<_> = self
            .pixels()
            .filter(|&pixel| is_wood(self.at(pixel)))
            .collect();
        let (top, bottom) = (wood.first()?.1, wood.last()?.1);
        let (left, side) = (wood.iter().min()?.0, bottom - top);
        if wood.len() < 100_000 {
            return None;
        } else if !is_wood(self.at((left + 10, top + 10))) {
            return Some(Board::Round(
                (left + side / 2, top + side / 2),
                side as f64 / 2.5,
            ));
        }
        let lines = |start: usize, pixel: &dyn Fn(usize, usize) -> Pixel| {
            let dark = |across| {
                (0..side)
                    .filter(|&along| self.at(pixel(across, along))[0] < 120)
                    .count()
            };
            let mut lines: Vec<_> = (start + 5..start + side - 5)
                .filter(|&at| dark(at) > side / 2)
                .collect();
            lines.dedup_by(|next, first| *next < *first + side / 100);
            lines
        };
        Some(Board::Grid(
            lines(left, &|x, y| (x, top + y)),
            lines(top, &|y, x| (left + x, y)),
        ))
    }

    /// A stone under the pointer that has yet to be placed is none.
    pub fn stone(&self, (x, y): Pixel) -> Option<Stone> {
        match self.at((x + 6, y + 4)) {
            [..45, _, ..45] => Some(Stone::Black),
            [red, _, blue] if red > 190 && red.abs_diff(blue) < 20 => Some(Stone::White),
            _ => None,
        }
    }
}

impl Board {
    pub fn point(&self, name: &str) -> Pixel {
        match self {
            Self::Grid(columns, rows) => {
                let (column, row) = (
                    name.as_bytes()[0] - b'a',
                    name[1..].parse::<usize>().unwrap(),
                );
                (columns[usize::from(column)], rows[rows.len() - row])
            }
            &Self::Round((x, y), rim) => {
                let (radius, degrees) = match name.parse::<u32>().unwrap() {
                    number @ 0..12 => (rim, 30 * number),
                    number @ 12..16 => (rim * 13.0 / 18.0, 90 * number),
                    number @ 16..20 => (rim / 3.0, 90 * number),
                    _ => (0.0, 0),
                };
                let (sin, cos) = f64::from(degrees).to_radians().sin_cos();
                (
                    (x as f64 + radius * cos) as usize,
                    (y as f64 - radius * sin) as usize,
                )
            }
        }
    }
}
