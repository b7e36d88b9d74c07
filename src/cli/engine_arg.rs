//! An engine on the command line: its path, and any options after commas.

use std::path::Path;

use super::flags;
use crate::engine::MAX_THREADS;
use crate::gomocup::{EngineProgram, ExternalEngine};
use crate::record::{PlayerName, Record, Seat};
use crate::rules::gomoku::opening::OpeningRule;
use crate::text::{Language, say};

const MAX_MEMORY_MB: u32 = 1 << 20;

/// Reads `PATH,name=NAME,time=SECONDS,threads=N,memory=MB`. `None` if it is no path.
pub(super) fn parse(text: &str) -> Result<Option<(PlayerName, EngineProgram)>, String> {
    let (mut path, mut options) = (text, Vec::new());
    while let Some((rest, option)) = path.rsplit_once(',')
        && let Some(option) = option.split_once('=')
        && !Path::new(path).is_file()
    {
        path = rest;
        options.insert(0, option);
    }
    if !path.contains(std::path::is_separator) && !Path::new(path).is_file() {
        return Ok(None);
    }
    let mut program = EngineProgram::new(path.into());
    let mut name = program.default_name();
    for (key, value) in options {
        let number = |max: u32| {
            let number = value.parse().ok().filter(|it| (1..=max).contains(it));
            number.ok_or(format!("{key} is a number from 1 to {max}"))
        };
        match key {
            "name" => name = flags::parse_name(value)?,
            "time" => program.time = Some(flags::parse_seconds(value)?),
            "threads" => program.threads = Some(number(MAX_THREADS as u32)? as usize),
            "memory" => program.memory_mb = number(MAX_MEMORY_MB)?,
            _ => return Err("an engine's options are name, time, threads and memory".into()),
        }
    }
    Ok(Some((name, program)))
}

/// Fails if the engine cannot be run, or cannot play these games to their end. All have the same
/// rules.
pub(super) fn check(
    name: &PlayerName,
    program: &EngineProgram,
    games: &[Record],
    language: Language,
) -> Result<(), String> {
    let (first, seat) = (&games[0], Seat::Engine(name.clone()));
    if first.start.rule().is_watermelon() {
        return Err(say!(language, "engines-need-gomoku"));
    } else if !games.iter().all(|game| seat.can_play(&game.end())) {
        return Err(say!(language, "engines-need-even-stones"));
    }
    ExternalEngine::check_runnable(program).map_err(|error| language.engine_error(name, &error))?;
    let opening = first.metadata.opening.as_ref();
    match opening.filter(|it| it.step().is_some()).map(|it| it.rule()) {
        None => Ok(()),
        Some(OpeningRule::Swap2) if ExternalEngine::knows_swap2(program, &first.start) => Ok(()),
        Some(OpeningRule::Swap2) => Err(say!(language, "engine-no-swap2", name = name.as_str())),
        Some(_) => Err(say!(language, "engines-only-swap2")),
    }
}

#[test]
fn options_follow_the_path_which_may_have_commas_itself() {
    let (name, program) = parse("./a,b/pbrain-c,name=新,time=0.5,threads=2,memory=64")
        .unwrap()
        .unwrap();
    assert_eq!(
        (name.as_str(), &*program.path),
        ("新", Path::new("./a,b/pbrain-c"))
    );
    assert_eq!(program.time.unwrap().as_millis(), 500);
    assert_eq!((program.threads, program.memory_mb), (Some(2), 64));
    assert_eq!(parse("expert"), Ok(None));
    for wrong in ["./a,threads=0", "./a,name=", "./a,hash=1"] {
        assert!(parse(wrong).is_err(), "{wrong}");
    }
}
