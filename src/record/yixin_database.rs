//! The `.db` of Yixin and Rapfi: positions with verdicts and texts, from which a tree is rebuilt.

use std::borrow::Cow;
use std::collections::{BTreeMap, HashMap};
use std::io::Read;

use encoding_rs::{Encoding, UTF_8};

use super::builder::RecordBuilder;
use super::encoding::SAMPLE_BYTES;
use super::error::ParseResult;
use super::tree::LabelIds;
use super::{MAX_FILE_MIB, MoveTree, NodeId, ParseError, ReadNotice, ReadOptions, Record};
use crate::rules::gomoku::Point;
use crate::rules::{Move, Position, PositionHasher, PositionKey, Rule, Spot, Symmetry};

const LZ4_MAGIC: [u8; 4] = [0x04, 0x22, 0x4d, 0x18];
const RULES: [Rule; 3] = [Rule::Freestyle, Rule::Standard, Rule::Renju];
/// A value's label, score, depth and bound come before its text.
const TEXT_OFFSET: usize = 5;
/// A win in `n` plies has the score `WIN - n`.
const WIN: i32 = 30_000;
const MAX_WIN_PLIES: i32 = 500;
const EXACT_BOUND: u8 = 3;
/// The score at which the odds are e to 1.
const SCORE_SCALE: f64 = 200.0;

#[derive(Clone, Copy)]
struct Entry<'a> {
    /// The x and y of black's stones, and then of white's.
    stones: &'a [u8],
    value: &'a [u8],
}

/// Without compression there is no signature, but the first key's head is unlike any text.
pub(super) fn recognises(bytes: &[u8]) -> bool {
    let is_plain = matches!(*bytes, [_, _, _, 0, length, 0, 0..=2, width, height, ..]
        if length % 2 == 1 && length >= 3 && width == height && width <= 32);
    is_plain || bytes.starts_with(&LZ4_MAGIC)
}

/// A record for each rule and size.
pub(super) fn read(bytes: &[u8], options: ReadOptions) -> ParseResult<Vec<Record>> {
    let bytes = decompress(bytes)?;
    let (count, mut rest) = bytes.split_first_chunk().ok_or(ParseError::Truncated)?;
    let (mut boards, mut encoding) = (BTreeMap::<_, Vec<Entry>>::new(), options.encoding);
    let mut sample = Vec::<u8>::new();
    for _ in 0..u32::from_le_bytes(*count) {
        let key = take_field(&mut rest)?;
        let Some((&[rule, width, height], stones)) = key.split_first_chunk() else {
            continue;
        };
        let value = take_field(&mut rest)?;
        let text = value.get(TEXT_OFFSET..).unwrap_or_default();
        if width == 0 {
            encoding = encoding.or(text.starts_with(br#"charset="UTF-8""#).then_some(UTF_8));
            continue;
        } else if width != height {
            return Err(ParseError::BadSize(width.into(), height.into()));
        } else if !text.is_ascii() && sample.len() < SAMPLE_BYTES {
            sample.extend(text.iter().chain(b"\n"));
        }
        let rule = RULES.get(usize::from(rule));
        let entries = boards.entry((*rule.ok_or(ParseError::BadField("rule"))?, width));
        entries.or_default().push(Entry { stones, value });
    }
    let encoding = encoding.unwrap_or_else(|| options.encoding_for(&sample, None));
    let to_record = |((rule, size), mut entries): ((Rule, u8), Vec<Entry>)| {
        let start = RecordBuilder::on_empty_board(rule, size.into())?
            .start()
            .clone();
        let mut builder = TreeBuilder::new(&start, size, encoding);
        entries.sort_by_key(|entry| entry.stones.len());
        for (done, &entry) in entries.iter().enumerate() {
            builder.add(entry).ok_or(ParseError::BadField("stones"))?;
            if done.is_multiple_of(1 << 14) {
                options.report_progress(done, entries.len());
            }
        }
        let mut record = Record::from_tree(start, builder.tree.into());
        let notice = ReadNotice::for_encoding(encoding, None, builder.had_bad_text);
        record.notices.0.extend(notice);
        record.warning = (!rest.is_empty()).then_some(ParseError::TrailingBytes(rest.len()));
        Ok(record)
    };
    let records: Vec<_> = boards
        .into_iter()
        .map(to_record)
        .collect::<ParseResult<_>>()?;
    Some(records)
        .filter(|all| !all.is_empty())
        .ok_or(ParseError::NoGames)
}

fn decompress(bytes: &[u8]) -> ParseResult<Cow<'_, [u8]>> {
    if !bytes.starts_with(&LZ4_MAGIC) {
        return Ok(bytes.into());
    }
    let (mut plain, limit) = (Vec::new(), MAX_FILE_MIB << 20);
    let mut decoder = lz4_flex::frame::FrameDecoder::new(bytes).take(limit + 1);
    match decoder.read_to_end(&mut plain) {
        Ok(length) if length as u64 > limit => Err(ParseError::TooLarge),
        Ok(_) if recognises(&plain) => Ok(plain.into()),
        Ok(_) => Err(ParseError::UnknownFormat),
        Err(_) => Err(ParseError::Truncated),
    }
}

/// Bytes after their length.
fn take_field<'a>(rest: &mut &'a [u8]) -> ParseResult<&'a [u8]> {
    let (length, tail) = rest.split_first_chunk().ok_or(ParseError::Truncated)?;
    let field = tail.split_at_checked(u16::from_le_bytes(*length).into());
    let (field, tail) = field.ok_or(ParseError::Truncated)?;
    *rest = tail;
    Ok(field)
}

/// Takes the positions with the fewest stones first.
struct TreeBuilder {
    tree: MoveTree,
    empty: PositionHasher,
    size: u8,
    /// Each position's node, and the symmetry from its canonical image to that node's board.
    placed: HashMap<PositionKey, (NodeId, Symmetry)>,
    label_ids: LabelIds,
    encoding: &'static Encoding,
    had_bad_text: bool,
}

impl TreeBuilder {
    fn new(start: &Position, size: u8, encoding: &'static Encoding) -> Self {
        let empty = PositionHasher::new(start);
        Self {
            tree: MoveTree::from_moves([]),
            placed: [(empty.key(), (NodeId::ROOT, Symmetry::IDENTITY))].into(),
            empty,
            size,
            label_ids: LabelIds::new(),
            encoding,
            had_bad_text: false,
        }
    }

    /// `None` if a stone is off the board, or on another.
    fn add(&mut self, entry: Entry) -> Option<()> {
        let moves = self.alternating_moves(entry.stones)?;
        let mut hasher = self.empty.clone();
        moves.iter().for_each(|&mv| hasher.play(mv));
        let (node, symmetry) = self.place(&hasher, moves.clone());
        self.add_texts(node, symmetry, entry.value);
        // Every other position before it gets the move too, and finds the rest as a transposition.
        let (label, mut parents) = (verdict_label(entry.value), Vec::new());
        for &mv in moves.iter().rev().step_by(2) {
            let before = hasher.before(mv);
            if let Some((parent, symmetry)) = self.find(&before)
                && !parents.contains(&parent)
            {
                parents.push(parent);
                let mv = symmetry.apply_to_move(mv, Some(self.size));
                let child = match self.tree.parent(node) == Some(parent) {
                    true => node,
                    false => self.tree.find_or_add_child(parent, mv),
                };
                let spot = self.tree.mv(child).target();
                let has_text = self
                    .tree
                    .point_labels(parent)
                    .any(|own| Some(own.0) == spot);
                if let Some(label) = label.as_ref().filter(|_| !has_text) {
                    self.tree.label_move(child, label, &mut self.label_ids);
                }
            }
        }
        Some(())
    }

    fn alternating_moves(&self, stones: &[u8]) -> Option<Vec<Move>> {
        let stones = stones.as_chunks::<2>().0;
        let (black, white) = stones.split_at(stones.len().div_ceil(2));
        let mut moves = Vec::new();
        for ply in 0..stones.len() {
            moves.push(match [black, white][ply % 2][ply / 2] {
                [u8::MAX, u8::MAX] => Move::PASS,
                [x, y] => Some(self.point(x, y)?.into()).filter(|mv| !moves.contains(mv))?,
            });
        }
        (moves.len() <= usize::from(self.size).pow(2)).then_some(moves)
    }

    fn point(&self, x: u8, y: u8) -> Option<Point> {
        (x < self.size && y < self.size).then(|| Point::new(x, self.size - 1 - y))
    }

    /// The position's node, and the symmetry that turns it into that node's board.
    fn find(&self, position: &PositionHasher) -> Option<(NodeId, Symmetry)> {
        let &(node, symmetry) = self.placed.get(&position.key())?;
        Some((node, position.to_canonical().then(symmetry)))
    }

    /// Like [`Self::find`], but adds the position, and any before it that the file lacks.
    fn place(&mut self, position: &PositionHasher, mut moves: Vec<Move>) -> (NodeId, Symmetry) {
        let (mut hasher, mut missing) = (position.clone(), Vec::new());
        let (mut node, symmetry) = loop {
            if let Some(found) = self.find(&hasher) {
                break found;
            }
            let last = moves.len() - 1;
            let has_parent = |&ply: &usize| self.find(&hasher.before(moves[ply])).is_some();
            let ply = (0..=last).rev().step_by(2).find(has_parent);
            let mv = moves.swap_remove(ply.unwrap_or(last));
            hasher = hasher.before(mv);
            missing.push(mv);
        };
        for mv in missing.into_iter().rev() {
            let image = symmetry.apply_to_move(mv, Some(self.size));
            node = self.tree.find_or_add_child(node, image);
            hasher.play(mv);
            let from_canonical = hasher.to_canonical().inverse().then(symmetry);
            self.placed.insert(hasher.key(), (node, from_canonical));
        }
        (node, symmetry)
    }

    /// Labels come first, after `@BTXT@`: a line for each, which begins with its x and y.
    fn add_texts(&mut self, node: NodeId, symmetry: Symmetry, value: &[u8]) {
        let bytes = value.get(TEXT_OFFSET..).unwrap_or_default();
        let (text, had_errors) = self.encoding.decode_without_bom_handling(bytes);
        self.had_bad_text |= had_errors;
        let text = text.trim_end_matches('\0');
        let (labels, comment) = match text.strip_prefix("@BTXT@") {
            Some(rest) => rest.split_once('\u{8}').unwrap_or((rest, "")),
            None => ("", text),
        };
        for mut letters in labels.lines().map(str::chars) {
            let mut coordinate = || Some(letters.next()?.to_digit(36)? as u8);
            let xy = coordinate().zip(coordinate());
            if let Some(point) = xy.and_then(|(x, y)| self.point(x, y)) {
                let spot = symmetry.apply_to_spot(Spot::Gomoku(point), Some(self.size));
                self.tree.add_label(node, spot, letters.as_str());
            }
        }
        if !comment.is_empty() {
            self.tree
                .append_comment(node, &comment.replace('\u{8}', "\n"));
        }
    }
}

/// For the side that has just moved: `W5` wins in five more plies, and `62%` is a winning chance.
fn verdict_label(value: &[u8]) -> Option<String> {
    let byte = |index: usize| value.get(index).copied().unwrap_or(0);
    let score = i32::from(i16::from_le_bytes([byte(1), byte(2)]));
    let plies = WIN - score.abs();
    match char::from(byte(0)).to_ascii_uppercase() {
        letter @ ('W' | 'L') if (0..MAX_WIN_PLIES).contains(&plies) => {
            Some(format!("{letter}{}", plies + 1))
        }
        letter if letter.is_ascii_graphic() => Some(letter.into()),
        '\u{ff}' if byte(3) % 4 == EXACT_BOUND => {
            let chance = 1.0 / (1.0 + (f64::from(score) / SCORE_SCALE).exp());
            Some(format!("{}%", ((100.0 * chance) as u8).min(99)))
        }
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use std::io::Write;

    use super::*;
    use crate::record::Format;

    fn file(entries: &[(&[u8], &[u8])]) -> Vec<u8> {
        let mut bytes = (entries.len() as u32).to_le_bytes().to_vec();
        for (stones, value) in entries {
            for field in [&[&[2, 15, 15], *stones].concat()[..], value] {
                bytes.extend((field.len() as u16).to_le_bytes().iter().chain(field));
            }
        }
        bytes
    }

    #[test]
    fn positions_in_any_orientation_become_a_tree_with_their_verdicts_and_texts() {
        let plain = file(&[
            (&[6, 8, 7, 7, 6, 7], b"w\xd4\x8a\0\0@BTXT@59A\x08one\x08two"),
            (&[7, 7, 7, 6], b"\xff\xc8\0\x03\0"),
        ]);
        let mut encoder = lz4_flex::frame::FrameEncoder::new(Vec::new());
        encoder.write_all(&plain).unwrap();
        let record = Record::read(&encoder.finish().unwrap()).unwrap();
        assert_eq!(record, Record::read(&plain).unwrap());
        let sgf = String::from_utf8(record.write(Format::Sgf).unwrap()).unwrap();
        let expected = ";B[hh]LB[hg:26%];W[hg]LB[gg:W5];B[gg]LB[ff:A]C[one\ntwo])\n";
        assert!(sgf.ends_with(expected), "{sgf}");
    }

    #[test]
    fn a_damaged_file_is_refused_or_read_but_never_panics() {
        let whole = file(&[(&[7, 7], b"l"), (&[7, 7, 255, 255, 7, 6], b"")]);
        assert_eq!(Record::read(&whole).unwrap().moves.len(), 3);
        let cut = Record::read(&whole[..whole.len() - 1]);
        assert_eq!(cut.unwrap_err().0, ParseError::Truncated);
        assert!(Record::read(&file(&[(&[7, 7, 7, 7], b"")])).is_err());
        let mut rng = fastrand::Rng::with_seed(1);
        for _ in 0..2_000 {
            let mut bytes = whole.clone();
            bytes[rng.usize(..whole.len())] = rng.u8(..);
            let _ = Record::read(&bytes).map(|record| record.end());
        }
    }
}
