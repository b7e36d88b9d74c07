//! The explorer against a plain recount, and what imports, filters and stored analysis promise.

use std::fs;

use super::*;
use crate::coach::AnalysisStore;
use crate::engine::{SearchResult, StopFlag};
use crate::players::HistoryEdit;
use crate::record::{Format, GameId, PlayerName, ReadOptions, Record, Score, ScoredLine, Seat};
use crate::rules::{Color, Outcome, Position, PositionHasher, Rule, Symmetry, WinBy};
use crate::store::{AppDirs, FileErrorKind, HistoryFile};

struct TestHome {
    folder: tempfile::TempDir,
    dirs: AppDirs,
}

impl TestHome {
    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let dirs = AppDirs::at(folder.path().into());
        Self { folder, dirs }
    }

    fn open(&self) -> GameDatabase {
        GameDatabase::open(&self.dirs, &StopFlag::default()).unwrap()
    }

    fn import_until(&self, bytes: &[u8], stop: &StopFlag, stops: bool) -> Option<[u64; 4]> {
        let path = self.folder.path().join("games");
        fs::write(&path, bytes).unwrap();
        let options = ImportOptions {
            read: ReadOptions::default(),
            rule: None,
            default_rule: None,
            progress: &|_| {
                if stops {
                    stop.raise()
                }
            },
        };
        let database = GameDatabase::open(&self.dirs, stop).unwrap();
        let report = database.import(&[path], options).ok()?;
        let unread = report.unread.len() as u64;
        Some([report.added, report.duplicates, report.refused, unread])
    }

    /// The games that were added, duplicates and refused, and the files that were not read.
    fn import(&self, bytes: &[u8]) -> [u64; 4] {
        self.import_until(bytes, &StopFlag::default(), false)
            .unwrap()
    }

    fn count(&self, filter: GameFilter) -> u64 {
        let found = self
            .open()
            .explore(&Position::start(Rule::Renju), &filter, 0);
        found.unwrap().total.games
    }
}

fn by(player: &str) -> GameFilter {
    GameFilter {
        player: player.into(),
        ..GameFilter::default()
    }
}

fn after(position: &Position, mv: crate::rules::Move) -> Position {
    let mut next = position.clone();
    next.play(mv).unwrap();
    next
}

#[test]
fn the_counts_are_those_of_a_plain_recount_of_randomly_turned_games() {
    let rng = &mut fastrand::Rng::with_seed(4);
    let small = Position::with_stones(5, "", "", Color::Black);
    for start in [small, Position::start(Rule::Watermelon)] {
        let (home, mut games) = (TestHome::new(), Vec::new());
        // The first import is tallied, and the second is too small for that.
        for count in [crate::test_cases(60, 400), 10] {
            let mut bytes = Vec::new();
            for _ in 0..count {
                let game = Record::random(&start, rng.usize(1..7), rng);
                let mut turned = game.turned(Symmetry::from_index(rng.u8(..)));
                let winner = [None, Some(Color::Black), Some(Color::White)][rng.usize(..3)];
                turned.outcome = winner.map(|color| Outcome::Win(color, WinBy::Resignation));
                turned.metadata.id = Some(GameId(rng.u64(..)));
                bytes.extend(turned.write(Format::Wuzi).unwrap());
                games.push((game, winner));
            }
            assert_eq!(home.import(&bytes), [count, 0, 0, 0]);
        }
        let database = home.open();
        for (game, _) in games.iter().step_by(7) {
            let (position, _) = rng
                .choice(Vec::from_iter(game.positions_and_moves()))
                .unwrap();
            let asked = position.transformed(Symmetry::from_index(rng.u8(..)));
            let found = database.explore(&asked, &GameFilter::default(), 0).unwrap();
            let is_same =
                |a: &Position, b: &Position| a.to_move() == b.to_move() && a.is_symmetric_to(b);
            let (mut reached, mut expected) = (0, vec![ResultCounts::default(); found.moves.len()]);
            for (game, winner) in &games {
                let played = game.positions_and_moves().find(|it| is_same(&it.0, &asked));
                reached += u64::from(played.is_some() || is_same(&game.end(), &asked));
                if let Some((before, mv)) = played {
                    let is_image = |listed| {
                        Symmetry::all().any(|symmetry| {
                            before.transformed(symmetry).to_setup() == asked.to_setup()
                                && symmetry.apply_to_move(mv, asked.size()) == listed
                        })
                    };
                    let index = found.moves.iter().position(|it| is_image(it.0)).unwrap();
                    after(&asked, found.moves[index].0);
                    expected[index].games += 1;
                    expected[index].black += u64::from(*winner == Some(Color::Black));
                    expected[index].white += u64::from(*winner == Some(Color::White));
                }
            }
            assert_eq!(found.total.games, reached);
            assert_eq!(Vec::from_iter(found.moves.iter().map(|it| it.1)), expected);
            assert_eq!(found.games.len(), GAMES_PER_PAGE.min(reached as usize));
        }
    }
}

const CLUB: &str = r#"<database><rule id="1" name="Soosyrv-8"/><rule id="2" name="Taraguchi-10"/>
    <player id="1" name="Zoë" surname="Møller"/><player id="2" name="Lin"/><player id="3" name="Linda"/>
    <tournament id="1" start="2019-05-01"/><tournament id="2" start="2024-01-01"/>
    <game tournament="1" rule="1" black="1" white="2" bresult="1" swap="+-" alt="j10"><move>h8 h9 i9 g10 g9</move></game>
    <game tournament="2" rule="1" black="1" white="3" bresult="0" swap="--" alt="f6"><move>h8 h7 g7 i6 j6</move></game>
    <game tournament="2" rule="2" black="2" white="1" bresult="0.5"><move>h8 i9 i7</move></game>
    <game><move>h8 h8</move></game><game><move/></game></database>"#;

#[test]
fn a_second_import_a_stopped_one_and_a_cut_file_add_nothing() {
    let home = TestHome::new();
    let padding = "<game><move>a1</move></game>".repeat(200);
    let cut = CLUB.replace("</database>", &padding);
    assert_eq!(home.import(cut.as_bytes()), [0, 0, 0, 1]);
    let many = String::from_iter((0..2_000).map(|n| {
        format!(
            "black a{} b{} c{}\n",
            n % 15 + 1,
            n / 15 % 15 + 1,
            n / 225 + 1
        )
    }));
    assert_eq!(
        home.import_until(many.as_bytes(), &StopFlag::default(), true),
        None
    );
    assert_eq!(home.count(GameFilter::default()), 0);
    assert_eq!(home.import(CLUB.as_bytes()), [3, 0, 2, 0]);
    assert_eq!(home.import(CLUB.as_bytes()), [0, 3, 2, 0]);
}

#[test]
fn filters_ignore_case_and_accents_and_take_the_closest_names() {
    let home = TestHome::new();
    home.import(CLUB.as_bytes());
    let zoe = || by("MOLLER, zoe");
    for (filter, games) in [
        (zoe(), 3),
        (by("lin"), 2),
        (by("li"), 3),
        (by("x' OR 1 --"), 0),
        (
            GameFilter {
                color: Some(Color::White),
                ..zoe()
            },
            1,
        ),
        (
            GameFilter {
                result: Some(GameResult::Black),
                ..zoe()
            },
            1,
        ),
        (
            GameFilter {
                years: parse_years("2020-"),
                ..by("")
            },
            2,
        ),
        (
            GameFilter {
                opening_rule: "SÕOSYRV".into(),
                ..by("")
            },
            2,
        ),
        (
            GameFilter {
                opening: crate::rules::gomoku::NamedOpening::parse("i7"),
                ..by("")
            },
            1,
        ),
    ] {
        assert_eq!(home.count(filter.clone()), games, "{filter:?}");
    }

    let profile = home.open().player_profile("zoe", Rule::Renju).unwrap();
    let d4 = &profile.openings[0];
    assert_eq!(
        (
            d4.opening.to_string(),
            d4.chosen,
            d4.results[Color::Black].black
        ),
        ("D4".into(), 1, 1)
    );
    let swaps = Vec::from_iter(
        profile
            .swaps
            .iter()
            .map(|it| (it.plies, it.swaps, it.chances)),
    );
    assert_eq!(swaps, [(4, 0, 2), (3, 1, 1)]);
    let [offers] = &profile.offers[..] else {
        panic!("the two positions are one")
    };
    let moves = Vec::from_iter(
        offers
            .moves
            .iter()
            .map(|(mv, count)| format!("{mv} {count}")),
    );
    assert_eq!(moves, ["j10 2", "f10 1", "g9 1"]);
}

#[test]
fn own_games_are_there_and_follow_the_history() {
    let home = TestHome::new();
    let mut game = Record::from_moves(Position::start(Rule::Renju), "h8 h9");
    game.outcome = Some(Outcome::Win(Color::Black, WinBy::Resignation));
    (game.metadata.id, game.seats[Color::Black]) = (Some(GameId(7)), Seat::person("Lin"));
    let history = HistoryFile::new(&home.dirs);
    history.add_game(&game).unwrap();
    assert_eq!(home.count(by("Lin")), 1);
    assert_eq!(
        home.import(&game.write(Format::Wuzi).unwrap()),
        [0, 1, 0, 0]
    );
    let [from, to] = ["Lin", "Bo"].map(|name| PlayerName::new(name).unwrap());
    history.add_edit(&HistoryEdit::Rename { from, to }).unwrap();
    assert_eq!([home.count(by("Lin")), home.count(by("Bo"))], [0, 1]);
    history
        .add_edit(&HistoryEdit::StrikeOut(GameId(7)))
        .unwrap();
    assert_eq!(home.count(by("")), 0);
}

#[test]
fn a_newer_or_foreign_database_is_refused_and_left_as_it_is() {
    let home = TestHome::new();
    let path = home.dirs.games_database_path();
    let error = || {
        GameDatabase::open(&home.dirs, &StopFlag::default())
            .err()
            .unwrap()
            .kind
    };
    home.open()
        .connection
        .pragma_update(None, "user_version", 2)
        .unwrap();
    assert!(matches!(error(), FileErrorKind::NewerDatabase(2)));
    fs::write(&path, "my own notes").unwrap();
    assert!(matches!(error(), FileErrorKind::DamagedDatabase));
    assert_eq!(fs::read(&path).unwrap(), b"my own notes");
}

#[test]
fn stored_analysis_comes_back_turned_to_the_position_that_is_asked_for() {
    let home = TestHome::new();
    let analysis = |moves| SearchResult {
        lines: vec![ScoredLine {
            moves: Rule::Renju.parse_moves(moves).unwrap(),
            score: Score::Win(9),
        }],
        depth: 5,
        nodes: 70,
    };
    let [played, mirrored] =
        ["h8 h9 i9", "g7 h7 h8"].map(|it| Position::from_moves(Rule::Renju, it));
    StudyDatabase::open(&home.dirs)
        .unwrap()
        .save(&played, "", &analysis("j10 a1"))
        .unwrap();
    let database = StudyDatabase::open(&home.dirs).unwrap();
    assert_eq!(
        database.load(&mirrored, "").unwrap(),
        Some(analysis("f6 o15"))
    );
    assert_eq!(database.load(&mirrored, "engine Rapfi").unwrap(), None);
}

#[test]
fn the_frozen_sample_has_its_analysis_and_its_drill_schedule() {
    let home = TestHome::new();
    let sample = include_bytes!("../../tests/samples/study.sqlite");
    fs::write(home.dirs.study_database_path(), sample).unwrap();
    let database = StudyDatabase::open(&home.dirs).unwrap();
    let position = Position::from_moves(Rule::Renju, "h8 h7 g7 g8");
    let analysis = database.load(&position, "lines").unwrap().unwrap();
    assert_eq!((analysis.depth, analysis.lines.len()), (12, 4));
    assert_eq!(analysis.best_move().unwrap().to_string(), "i5");
    assert_eq!(analysis.lines[0].score.win_chance(), 0.9168273035060776);
    let cards = database.cards(&PlayerName::new("Player 1").unwrap());
    let start = PositionHasher::new(&Position::start(Rule::Renju)).key();
    let card = cards.unwrap()[&start];
    assert_eq!((card.due, card.interval_days), (1_798_878_039, 1));
}
