//! Tells a file's format by its content, and notes what had to be assumed in reading it.

use encoding_rs::{Encoding, UTF_8};

use super::encoding::{declared_encoding, guess_encoding, region_of};
use super::error::ParseResult;
use super::{
    ParseError, ReadError, Record, contest, move_lists, piskvork, renjunet, renlib, sgf,
    typed_lists, wuzi, wzq, yixin_database,
};
use crate::rules::{Position, Rule};

/// The size of the largest file that is read in one piece.
pub(crate) const MAX_FILE_MIB: u64 = 256;

/// What the user has said about a file, for where the file itself is silent.
#[derive(Clone, Copy, Default)]
pub(crate) struct ReadOptions<'a> {
    pub size: Option<u8>,
    /// Replaces the guess.
    pub encoding: Option<&'static Encoding>,
    /// The top-level domain of the user's region, as a hint for the guess.
    pub region: Option<&'static str>,
    /// The board on show, whose rule and size a bare list of moves takes.
    pub shown: Option<&'a Position>,
    /// Called periodically with the fraction of the file that has been read.
    pub progress: Option<&'a dyn Fn(f32)>,
}

/// Something that was assumed or not understood, for the user to confirm or change.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum ReadNotice {
    RuleAssumed(Rule),
    UnknownRule(String, Rule),
    UnknownResult(String),
    Encoding(&'static Encoding),
    /// Some bytes are no text in this encoding.
    BadText(&'static Encoding),
    PairsAsOffsets(u8),
    PairsFromCorner(u8),
}

/// How a game was read is no part of the game, so all lists of notices are equal.
#[derive(Clone, Debug, Default)]
pub(crate) struct ReadNotices(pub Vec<ReadNotice>);

impl PartialEq for ReadNotices {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for ReadNotices {}

impl ReadNotice {
    pub fn is_about_rule(&self) -> bool {
        matches!(self, Self::RuleAssumed(_) | Self::UnknownRule(..))
    }

    pub fn is_about_encoding(&self) -> bool {
        matches!(self, Self::Encoding(_) | Self::BadText(_))
    }

    /// `None` for UTF-8 that was read without a fault, and was declared as nothing else.
    pub(super) fn for_encoding(
        used: &'static Encoding,
        declared: Option<&'static Encoding>,
        had_errors: bool,
    ) -> Option<Self> {
        let is_plain = used == UTF_8 && declared.is_none_or(|declared| declared == UTF_8);
        match had_errors {
            true => Some(Self::BadText(used)),
            false => (!is_plain).then_some(Self::Encoding(used)),
        }
    }
}

impl ReadOptions<'_> {
    pub(super) fn report_progress(&self, done: usize, total: usize) {
        if let Some(progress) = self.progress {
            progress(done as f32 / total as f32);
        }
    }

    /// Real files declare the wrong encoding, so a declaration is only a hint.
    pub(super) fn encoding_for(
        &self,
        sample: &[u8],
        declared: Option<&'static Encoding>,
    ) -> &'static Encoding {
        let region = declared.and_then(region_of).or(self.region);
        self.encoding
            .unwrap_or_else(|| guess_encoding(sample, region))
    }
}

impl Record {
    /// Reads a game in any supported format, detected by content. Of a file with several games, it
    /// reads the first. A game with an illegal move ends before that move, with a
    /// [`warning`](Self::warning).
    pub fn read(bytes: &[u8]) -> Result<Self, ReadError> {
        Ok(Self::read_all(bytes, ReadOptions::default())?.swap_remove(0))
    }

    /// Why a part of the file was left out, if one was.
    pub fn warning(&self) -> Option<ReadError> {
        self.warning.clone().map(ReadError)
    }

    /// Whether its file held nothing that the record lacks.
    pub(crate) fn is_read_whole(&self) -> bool {
        let is_bad_text = |notice: &ReadNotice| matches!(notice, ReadNotice::BadText(_));
        self.warning.is_none() && !self.notices.0.iter().any(is_bad_text)
    }

    /// The encoding of its file, unless that was plain UTF-8.
    pub(crate) fn text_encoding(&self) -> Option<&'static Encoding> {
        self.notices.0.iter().find_map(|notice| match *notice {
            ReadNotice::Encoding(encoding) | ReadNotice::BadText(encoding) => Some(encoding),
            _ => None,
        })
    }

    /// Every game in a file: at least one.
    pub(crate) fn read_all(bytes: &[u8], options: ReadOptions) -> Result<Vec<Self>, ReadError> {
        if renlib::recognises(bytes) {
            return Ok(vec![renlib::read(bytes, options).map_err(ReadError)?]);
        } else if yixin_database::recognises(bytes) && move_lists::read_pos_file(bytes).is_none() {
            return yixin_database::read(bytes, options).map_err(ReadError);
        }
        let games = match Encoding::for_bom(bytes) {
            Some((encoding, length)) if encoding == UTF_8 => {
                let encoding = options.encoding.or(Some(UTF_8));
                read_text_file(
                    &bytes[length..],
                    ReadOptions {
                        encoding,
                        ..options
                    },
                )
            }
            Some((encoding, _)) => read_unicode(&encoding.decode(bytes).0, options),
            None => read_text_file(bytes, options),
        };
        match games {
            Ok(games) if games.is_empty() => Err(ReadError(ParseError::NoGames)),
            Ok(games) => Ok(games),
            // The binary formats with no signature can begin like any other, and look like text.
            Err(error) => {
                let record = move_lists::read_pos_file(bytes);
                let record = record.or_else(|| renlib::read_headerless(bytes, options));
                Ok(vec![record.ok_or(ReadError(error))?])
            }
        }
    }

    /// The first game in pasted or typed text, and the number of games.
    pub(crate) fn read_pasted(
        text: &str,
        options: ReadOptions,
    ) -> Result<(Self, usize), ReadError> {
        let mut games = Self::read_all_pasted(text, options)?;
        let count = games.len();
        Ok((games.swap_remove(0), count))
    }

    /// At least one game.
    pub(crate) fn read_all_pasted(
        text: &str,
        options: ReadOptions,
    ) -> Result<Vec<Self>, ReadError> {
        match read_unicode(text, options).map_err(ReadError)? {
            games if games.is_empty() => Err(ReadError(ParseError::NoGames)),
            games => Ok(games),
        }
    }
}

/// Reads text that is already decoded, whatever it declares.
fn read_unicode(text: &str, options: ReadOptions) -> ParseResult<Vec<Record>> {
    let encoding = Some(UTF_8);
    let mut games = read_text_file(
        text.as_bytes(),
        ReadOptions {
            encoding,
            ..options
        },
    )?;
    for game in &mut games {
        game.notices.0.retain(|notice| !notice.is_about_encoding());
    }
    Ok(games)
}

fn read_text_file(bytes: &[u8], options: ReadOptions) -> ParseResult<Vec<Record>> {
    let declared = declared_encoding(bytes).filter(|_| !bytes.is_ascii());
    let head = String::from_utf8_lossy(&bytes[..bytes.len().min(100_000)]);
    let is_other = head.trim_start().starts_with('{')
        || piskvork::recognises(&head)
        || renjunet::recognises(&head);
    if !is_other && sgf::recognises(bytes) {
        return sgf::read(bytes, declared, options);
    }
    let encoding = options.encoding_for(bytes, declared);
    let (text, had_errors) = encoding.decode_without_bom_handling(bytes);
    let mut games = read_text_format(&text, options)?;
    if let Some(notice) = ReadNotice::for_encoding(encoding, declared, had_errors) {
        for game in &mut games {
            game.notices.0.push(notice.clone());
        }
    }
    Ok(games)
}

fn read_text_format(text: &str, options: ReadOptions) -> ParseResult<Vec<Record>> {
    let one = |record| vec![record];
    if text.trim().is_empty() {
        Err(ParseError::Empty)
    } else if contest::recognises(text) {
        contest::read(text)
    } else if text.trim_start().starts_with('{') {
        wuzi::read(text)
    } else if piskvork::recognises(text) {
        piskvork::read(text).map(one)
    } else if renjunet::recognises(text) {
        renjunet::RenjuNetReader::default().read(text, true, options)
    } else if wzq::recognises(text) {
        wzq::read(text).map(one)
    } else if let Some(read) = move_lists::read_sav_file(text) {
        read.map(one)
    } else if piskvork::recognises_rec(text) {
        piskvork::read_rec(text, options.size).map(one)
    } else if let Some(games) = move_lists::read_pairs_or_slides(text, options) {
        Ok(games)
    } else {
        typed_lists::read(text, options)
    }
}

/// The games of a collection, each with its error as a warning, unless all of them have an error.
pub(super) fn keep_damaged_games(
    games: Vec<(Record, Option<ParseError>)>,
) -> ParseResult<Vec<Record>> {
    if let Some((_, Some(error))) = games.first()
        && games.iter().all(|(_, error)| error.is_some())
    {
        return Err(error.clone());
    }
    let with_warning = |(mut record, error): (Record, Option<ParseError>)| {
        record.warning = record.warning.or(error);
        record
    };
    Ok(games.into_iter().map(with_warning).collect())
}
