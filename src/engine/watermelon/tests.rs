//! Tests of the tablebase against the rules, and of the skills.

use std::collections::BTreeSet;
use std::sync::{Arc, LazyLock};

use fastrand::Rng;

use super::index::{INDEX, MaterialClass};
use super::retrograde::{DRAW, IMPOSSIBLE};
use super::{Tablebase, is_good_start, random_middle_game, search, starts};
use crate::engine::{Engine, Limits, Score, StopFlag};
use crate::record::Skill;
use crate::rules::watermelon::{NO_CAPTURE_LIMIT, PointSet, RelativeBoard};
use crate::rules::{ByColor, Color, Move, Position, PositionKind, Rule, Setup, Symmetry};

/// The endgames of up to eight stones, which are quick to solve.
static ENDGAMES: LazyLock<Arc<Tablebase>> = LazyLock::new(|| solve_up_to(8));
static FULL_TABLEBASE: LazyLock<Arc<Tablebase>> = LazyLock::new(|| solve_up_to(12));

fn solve_up_to(stones: usize) -> Arc<Tablebase> {
    Arc::new(Tablebase::generate_up_to(stones, &StopFlag::default(), |_| {}).unwrap())
}

fn random_stones(rng: &mut Rng, mover: usize, opponent: usize) -> RelativeBoard {
    loop {
        let mut points: Vec<_> = PointSet::ALL.into_iter().collect();
        rng.shuffle(&mut points);
        let stones = RelativeBoard {
            mover: points[..mover].iter().copied().collect(),
            opponent: points[mover..mover + opponent].iter().copied().collect(),
        };
        if stones.stones_without_liberty().is_empty() {
            return stones;
        }
    }
}

fn random_endgames(count: usize) -> impl Iterator<Item = RelativeBoard> {
    let mut rng = Rng::with_seed(3);
    let classes = [(3, 3), (3, 4), (4, 3), (4, 4), (4, 4), (5, 3), (3, 5)];
    let classes = classes.into_iter().cycle().take(count);
    classes.map(move |(mover, opponent)| random_stones(&mut rng, mover, opponent))
}

fn position(stones: RelativeBoard) -> Position {
    let setup = Setup {
        stones: ByColor::new(stones.mover.spots(), stones.opponent.spots()),
        ..Setup::start(Rule::Watermelon)
    };
    Position::try_from(&setup).unwrap()
}

fn stones_of(position: &Position) -> RelativeBoard {
    match position.kind() {
        PositionKind::Watermelon(board) => board.stones(),
        PositionKind::Gomoku(_) => panic!("not Watermelon Chess"),
    }
}

fn perfect_player(tablebase: &Arc<Tablebase>, seed: u64) -> impl FnMut(&mut Position) + use<> {
    let mut engine = Engine::new(seed);
    engine.set_tablebase(tablebase.clone());
    move |position| {
        let analysis = engine.search(position, Some(Skill::Unlimited), &Limits::default());
        position.play(analysis.best_move().unwrap()).unwrap();
    }
}

#[test]
fn mobility_counts_the_legal_moves() {
    for stones in random_endgames(500) {
        let counted = search::mobility(stones.mover, stones.free_points());
        assert_eq!(counted as usize, stones.legal_slides().count());
    }
}

#[test]
fn every_value_follows_from_the_values_after_each_move() {
    for stones in random_endgames(crate::test_cases(3_000, 30_000)) {
        let score = |slide| ENDGAMES.score_of_move(stones, slide);
        let best = stones
            .legal_slides()
            .map(score)
            .max_by_key(|score| score.proved_value_or_zero());
        assert_eq!(Some(ENDGAMES.score(stones)), best, "{stones:?}");
    }
}

#[test]
fn symmetric_positions_have_one_value() {
    for (stones, symmetry) in random_endgames(5_000).zip(Symmetry::all().skip(1).cycle().skip(3)) {
        let image = RelativeBoard {
            mover: stones.mover.transformed(symmetry),
            opponent: stones.opponent.transformed(symmetry),
        };
        assert_eq!(ENDGAMES.score(stones), ENDGAMES.score(image));
    }
}

#[test]
fn the_tablebase_round_trips_and_damaged_bytes_are_refused() {
    let small = solve_up_to(6);
    let unpack = |bytes: &[u8]| {
        Tablebase::from_bytes_with_lengths(bytes, |class| small.class_table(class).len())
    };
    let bytes = small.to_bytes();
    let back = unpack(&bytes).unwrap();
    assert!(MaterialClass::all().all(|class| back.class_table(class) == small.class_table(class)));

    // The larger classes are missing.
    assert!(Tablebase::from_bytes(&bytes).is_none());
    assert!(unpack(&[&bytes[..], b"x"].concat()).is_none());
    for index in (0..bytes.len() - 400).step_by(997) {
        let mut damaged = bytes.clone();
        damaged[index] ^= 0x10;
        assert!(unpack(&damaged).is_none(), "byte {index}");
        assert!(unpack(&bytes[..index]).is_none());
    }
}

#[test]
fn stopped_generation_gives_no_tablebase() {
    let stop = StopFlag::default();
    assert!(Tablebase::generate(&stop, |_| stop.raise()).is_none());
}

#[test]
fn unlimited_wins_in_the_predicted_plies_and_holds_draws() {
    for (seed, stones) in (0..).zip(random_endgames(crate::test_cases(14, 70))) {
        let (mut game, mut play) = (position(stones), perfect_player(&ENDGAMES, seed));
        match ENDGAMES.score(stones) {
            Score::Win(plies) => {
                for _ in 0..plies {
                    play(&mut game);
                }
                assert_eq!(game.outcome().unwrap().winner(), Some(Color::Black));
            }
            Score::Draw => {
                play(&mut game);
                assert_eq!(ENDGAMES.score(stones_of(&game)), Score::Draw);
            }
            _ => {}
        }
    }
}

/// Black's won game with the move limit close, if a walk without captures leads to one.
fn late_win(rng: &mut Rng, plies_left: usize) -> Option<Position> {
    let mut game = position(random_stones(rng, 4, 4));
    for _ in 0..NO_CAPTURE_LIMIT - plies_left {
        let stones = stones_of(&game);
        let is_quiet = |&slide: &_| stones.after(slide).mover == stones.opponent;
        let quiet: Vec<_> = stones.legal_slides().filter(is_quiet).collect();
        game.play(rng.choice(quiet)?.into()).ok()?;
    }
    let is_slow =
        matches!(ENDGAMES.score(stones_of(&game)), Score::Win(n) if usize::from(n) > plies_left);
    (is_slow && game.outcome().is_none()).then_some(game)
}

#[test]
fn near_the_move_limit_unlimited_heads_for_the_first_capture() {
    let (mut rng, mut play) = (Rng::with_seed(1), perfect_player(&ENDGAMES, 0));
    let mut games = 0;
    while games < crate::test_cases(5, 25) {
        let Some(mut game) = late_win(&mut rng, 8) else {
            continue;
        };
        let best_to_capture = |stones: RelativeBoard| {
            let score =
                |slide| ENDGAMES.move_score_to_next_capture(stones, slide, &StopFlag::default());
            let values = stones
                .legal_slides()
                .map(|it| (it, score(it).unwrap().proved_value_or_zero()));
            values.max_by_key(|&(_, value)| value).unwrap()
        };
        if best_to_capture(stones_of(&game)).1 < Score::Win(7).proved_value_or_zero() {
            continue;
        }
        games += 1;
        while game.outcome().is_none() {
            let stones = stones_of(&game);
            if game.to_move() == Color::White && stones.mover.len() == 4 {
                game.play(best_to_capture(stones).0.into()).unwrap();
            } else {
                play(&mut game);
            }
        }
        assert_eq!(game.outcome().unwrap().winner(), Some(Color::Black));
    }
}

#[test]
fn every_skill_takes_a_winning_capture() {
    let won = random_endgames(3_000).filter(|&stones| ENDGAMES.score(stones) == Score::Win(1));
    for stones in won.take(20) {
        for &skill in Skill::available(Rule::Watermelon) {
            let mut game = position(stones);
            let analysis = Engine::new(0).search(&game, Some(skill), &Limits::default());
            game.play(analysis.best_move().unwrap()).unwrap();
            assert_eq!(game.outcome().unwrap().winner(), Some(Color::Black));
        }
    }
}

#[test]
fn either_side_can_begin_a_middle_game_with_all_its_stones() {
    let mut rng = Rng::with_seed(0);
    for to_move in [Color::Black, Color::White].repeat(200) {
        let start = random_middle_game(to_move, &mut rng);
        assert_eq!(start.to_move(), to_move);
        let class = MaterialClass::from_stones(stones_of(&start));
        assert_eq!(class, MaterialClass::new(6, 6));
    }
}

#[test]
#[ignore = "solves the whole game"]
fn every_middle_game_start_is_balanced_and_sharp() {
    for diagram in starts::STARTS.lines() {
        let stones = stones_of(&Position::from_diagram(diagram));
        assert!(is_good_start(stones, &FULL_TABLEBASE), "{diagram}");
    }
}

#[test]
#[ignore = "solves the whole game"]
fn unlimited_wins_the_longest_wins_within_the_draw_rules() {
    let class = MaterialClass::new(6, 6);
    let table = FULL_TABLEBASE.class_table(class).iter().enumerate();
    let longest = table.filter(|&(_, &plies)| (125..DRAW).contains(&plies) && plies % 2 == 1);
    let (mut play, width) = (
        perfect_player(&FULL_TABLEBASE, 0),
        class.mover_placement_masks().len(),
    );
    let indices: Vec<_> = longest.map(|(index, _)| index).take(2).collect();
    assert_eq!(indices.len(), 2);
    for index in indices {
        let row = &class.rows()[index / width];
        let (mover, opponent) = (
            row.expand_mover_points(class.mover_placement_masks()[index % width]),
            row.opponent,
        );
        let mut game = position(RelativeBoard { mover, opponent });
        while game.outcome().is_none() {
            play(&mut game);
        }
        assert_eq!(game.outcome().unwrap().winner(), Some(Color::Black));
    }
}

fn read_reference(name: &str) -> String {
    let data = std::path::PathBuf::from(std::env::var_os("WUZI_TEST_DATA").unwrap());
    std::fs::read_to_string(data.join("watermelon").join(name)).unwrap()
}

#[test]
#[ignore = "needs WUZI_TEST_DATA"]
fn values_and_best_moves_agree_with_the_reference() {
    let reference = read_reference("values.tsv");
    assert!(reference.lines().count() > 1_000);
    for row in reference.lines().skip(1) {
        let [diagram, value, plies, best] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}");
        };
        let expected = match value {
            "win" => Score::Win(plies.parse().unwrap()),
            "loss" => Score::Loss(plies.parse().unwrap()),
            _ => Score::Draw,
        };
        let stones = stones_of(&Position::from_diagram(diagram));
        assert_eq!(FULL_TABLEBASE.score(stones), expected, "{row}");
        let is_best =
            |&slide: &_| value == "loss" || FULL_TABLEBASE.score_of_move(stones, slide) == expected;
        let found = stones.legal_slides().filter(is_best);
        let found: BTreeSet<_> = found.map(|slide| Move::from(slide).to_string()).collect();
        assert_eq!(found, best.split(' ').map(String::from).collect(), "{row}");
    }
}

#[test]
#[ignore = "needs WUZI_TEST_DATA"]
fn the_counts_of_each_class_agree_with_the_reference() {
    let reference = read_reference("rules.md").replace(',', "");
    for class in MaterialClass::all() {
        let (mut wins, mut draws, mut losses, mut longest) = (0, 0, 0, 0);
        let table = FULL_TABLEBASE.class_table(class);
        for (values, row) in table
            .chunks(class.mover_placement_masks().len())
            .zip(class.rows())
        {
            let symmetries = INDEX.find_row(row.opponent).symmetries.count_ones();
            let copies = u32::from(Symmetry::COUNT) / symmetries;
            for &value in values {
                match value {
                    IMPOSSIBLE => {}
                    DRAW => draws += copies,
                    _ if value % 2 == 0 => losses += copies,
                    _ => (wins, longest) = (wins + copies, longest.max(value)),
                }
            }
        }
        let MaterialClass { mover, opponent } = class;
        let row = format!("| {mover}v{opponent} | {wins} | {draws} | {losses} | {longest} |");
        assert!(reference.contains(&row), "{row}");
    }
}
