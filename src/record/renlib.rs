//! RenLib's `.lib`: one move tree on 15×15, in pre-order, with two bytes per node.

use std::borrow::Cow;
use std::cell::Cell;
use std::collections::HashMap;
use std::iter;

use encoding_rs::{Encoding, GBK, UTF_8};

use super::builder::RecordBuilder;
use super::error::require_size;
use super::{FormatLimitation, MoveTree, ParseError, ReadNotice, ReadOptions, Record, encoding};
use crate::rules::gomoku::DEFAULT_SIZE;
use crate::rules::{Move, Rule, Spot};

const HEADER: &[u8; 20] = b"\xffRenLib\xff\x03\x04\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff";
const CENTRE: u8 = 0x78;

const HAS_SIBLING: u8 = 0x80;
const IS_LEAF: u8 = 0x40;
const HAS_OLD_COMMENT: u8 = 0x20;
const IS_MARKED: u8 = 0x10;
const HAS_COMMENT: u8 = 0x08;
const IS_LABEL_ONLY: u8 = 0x02;
const HAS_MORE_FLAGS: u8 = 0x01;
/// Separates a comment's title from its body.
const TITLE_END: char = '\u{8}';

#[derive(Default)]
struct RenLibNode<'a> {
    point: u8,
    flags: u8,
    comment: Cow<'a, [u8]>,
    label: &'a [u8],
}

pub(super) fn recognises(bytes: &[u8]) -> bool {
    bytes.starts_with(&HEADER[..8])
}

/// The oldest files have no header, so such a file is accepted only if it reads without a warning.
pub(super) fn read_headerless(bytes: &[u8], options: ReadOptions) -> Option<Record> {
    let is_binary = bytes.iter().any(|&byte| !byte.is_ascii() || byte == 0);
    let read = (is_binary && bytes[0] == CENTRE).then(|| read_nodes(bytes, options).ok())?;
    read.filter(|record| record.warning.is_none())
}

pub(super) fn read(bytes: &[u8], options: ReadOptions) -> Result<Record, ParseError> {
    let body = bytes.get(HEADER.len()..).ok_or(ParseError::Truncated)?;
    read_nodes(body, options)
}

fn read_nodes(body: &[u8], options: ReadOptions) -> Result<Record, ParseError> {
    let text_encoding = options.encoding.unwrap_or_else(|| guess_encoding(body));
    let had_errors = Cell::new(false);
    let decode = |bytes: &[u8]| {
        let (text, is_damaged) = text_encoding.decode_without_bom_handling(bytes);
        had_errors.set(had_errors.get() || is_damaged);
        text.into_owned()
    };
    let mut builder = RecordBuilder::on_empty_board(Rule::Renju, DEFAULT_SIZE.into())?;
    let (mut rest, mut branch_depths, mut label_ids) = (body, Vec::new(), HashMap::new());
    for number in (0_usize..).take_while(|_| !body.is_empty()) {
        let node = read_node(&mut rest).ok_or(ParseError::Truncated)?;
        let (point, flags, label) = (node.point, node.flags, node.label);
        let (is_root, is_move) = (number == 0 && point == 0, flags & IS_LABEL_ONLY == 0);
        let (column, row) = (i64::from(point & 15) - 1, i64::from(point >> 4));
        if flags & HAS_SIBLING != 0 {
            branch_depths.push((builder.depth(), is_root));
        }
        match point {
            _ if is_root || !is_move => {}
            0 => builder.play(Move::PASS),
            _ => builder.play_at(column, row, || format!("{point:#04x}")),
        }
        match (builder.current(), builder.point_at(column, row)) {
            _ if label.is_empty() => {}
            (Some(id), Some(_)) if is_move => {
                let label_id = *label_ids
                    .entry(label)
                    .or_insert_with(|| builder.tree.push_label_text(decode(label)));
                builder.tree.set_move_label(id, label_id);
            }
            (_, Some(point)) => _ = builder.add_label(Spot::Gomoku(point), &decode(label)),
            _ => {}
        }
        if !node.comment.is_empty() {
            let text = decode(&node.comment).replace("\r\n", "\n");
            let text = text.strip_prefix(TITLE_END).unwrap_or(&text);
            builder.add_comment(&text.replace(TITLE_END, "\n"));
        }
        if flags & IS_MARKED != 0 {
            builder.mark();
        }
        if flags & IS_LEAF != 0 {
            match branch_depths.pop() {
                // Some programs set the root's sibling flag without writing a sibling.
                Some((depth, is_root)) if !(is_root && rest.is_empty()) => builder.rewind_to(depth),
                _ => break,
            }
        }
        if number.is_multiple_of(1 << 18) {
            options.report_progress(body.len() - rest.len(), body.len());
        }
    }
    if rest.iter().any(|&byte| byte != 0) {
        builder.warn(ParseError::TrailingBytes(rest.len()));
    }
    let mut record = builder.finish();
    record.notices.0.extend(ReadNotice::for_encoding(
        text_encoding,
        None,
        had_errors.get(),
    ));
    Ok(record)
}

fn read_node<'a>(rest: &mut &'a [u8]) -> Option<RenLibNode<'a>> {
    let mut node = RenLibNode::default();
    [node.point, node.flags] = *rest.split_off(..2)?.first_chunk()?;
    let has_label = node.flags & HAS_MORE_FLAGS != 0 && rest.split_off(..2)?[1] & 1 != 0;
    if node.flags & HAS_COMMENT != 0 {
        node.comment = read_text(rest)?.into();
    } else if node.flags & HAS_OLD_COMMENT != 0 {
        let is_last = |pair: &[u8]| !pair.is_ascii() || pair.contains(&0);
        let last = rest.chunks(2).position(is_last)?;
        let text = rest.split_off(..2 * last + 2)?;
        // The top bit marks the last character.
        let length = text
            .iter()
            .position(|byte| !byte.is_ascii())
            .map_or(text.len(), |last| last + 1);
        let characters = text[..length].iter().map(|byte| byte & 0x7f);
        node.comment = characters.take_while(|&byte| byte != 0).collect();
    }
    if has_label {
        node.label = read_text(rest)?;
    }
    Some(node)
}

/// Reads a NUL-terminated string that is padded to an even length.
fn read_text<'a>(rest: &mut &'a [u8]) -> Option<&'a [u8]> {
    let length = rest.iter().position(|&byte| byte == 0)?;
    Some(&rest.split_off(..(length + 2) & !1)?[..length])
}

/// A file does not declare its encoding, so it is guessed from the comments and labels. Wuzi
/// writes GBK, which is therefore the hint in every language.
fn guess_encoding(mut rest: &[u8]) -> &'static Encoding {
    let texts =
        iter::from_fn(|| read_node(&mut rest)).flat_map(|node| [node.comment, node.label.into()]);
    let sample: Vec<_> = texts.filter(|text| !text.is_ascii()).take(10_000).collect();
    encoding::guess_encoding(&sample.join(&b'\n'), Some("cn"))
}

/// Writes text in GBK, for RenLib's Chinese users, or in UTF-8 if GBK does not round-trip.
pub(super) fn write(record: &Record) -> Result<Vec<u8>, FormatLimitation> {
    require_size(&record.start, DEFAULT_SIZE)?;
    let (tree, setup_moves) = (record.tree(), record.setup_as_moves());
    let write = |encoding| {
        let mut writer = RenLibWriter {
            bytes: HEADER.to_vec(),
            encoding,
            is_lossless: true,
        };
        writer.write_tree(&tree, &setup_moves);
        writer
    };
    let gbk = write(GBK);
    let is_ascii = |writer: &RenLibWriter| write(UTF_8).bytes == writer.bytes;
    let round_trips =
        gbk.is_lossless && (guess_encoding(&gbk.bytes[HEADER.len()..]) == GBK || is_ascii(&gbk));
    Ok(if round_trips { gbk } else { write(UTF_8) }.bytes)
}

struct RenLibWriter {
    bytes: Vec<u8>,
    encoding: &'static Encoding,
    is_lossless: bool,
}

impl RenLibWriter {
    /// The setup is written as moves before the tree, and the last of them is the tree's root.
    fn write_tree(&mut self, tree: &MoveTree, setup_moves: &[Move]) {
        let mut root = Move::PASS;
        for &mv in setup_moves {
            self.write_node(std::mem::replace(&mut root, mv).target(), 0, "", "");
        }
        for (id, _) in tree.preorder() {
            let has_children = tree.children(id).next().is_some();
            let mut labels = tree.point_labels(id).peekable();
            let flag = |flag: u8, is_set: bool| flag * u8::from(is_set);
            let flags = flag(HAS_SIBLING, tree.next_sibling(id).is_some())
                | flag(IS_LEAF, !has_children && labels.peek().is_none())
                | flag(IS_MARKED, tree.is_marked(id));
            let mv = tree.parent(id).map_or(root, |_| tree.mv(id));
            let label = tree.move_label(id).unwrap_or_default();
            self.write_node(mv.target(), flags, tree.comment(id), label);
            while let Some((spot, label)) = labels.next() {
                let has_sibling = has_children || labels.peek().is_some();
                let flags = IS_LABEL_ONLY | IS_LEAF | flag(HAS_SIBLING, has_sibling);
                self.write_node(Some(spot), flags, "", label);
            }
        }
    }

    fn write_node(&mut self, spot: Option<Spot>, flags: u8, comment: &str, label: &str) {
        let point = match spot {
            Some(Spot::Gomoku(point)) => 16 * (DEFAULT_SIZE - 1 - point.row) + point.column + 1,
            _ => 0,
        };
        let texts = HAS_COMMENT * u8::from(!comment.is_empty())
            + HAS_MORE_FLAGS * u8::from(!label.is_empty());
        self.bytes.extend([point, flags | texts]);
        if !label.is_empty() {
            self.bytes.extend([0, 1]);
        }
        // A title is one line, so a longer comment is written as a body with an empty title.
        match comment.contains('\n') {
            true => self.write_text(&format!("{TITLE_END}{}", comment.replace('\n', "\r\n"))),
            false => self.write_text(comment),
        }
        self.write_text(label);
    }

    fn write_text(&mut self, text: &str) {
        if !text.is_empty() {
            let text = text.replace('\0', " ");
            let (bytes, _, is_lossy) = self.encoding.encode(&text);
            self.is_lossless &= !is_lossy;
            let padding = &[0, 0][bytes.len() % 2..];
            self.bytes.extend(bytes.iter().chain(padding));
        }
    }
}
