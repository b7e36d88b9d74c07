//! The choices of the start dialog.

use crate::app::action::{Action, DialogRequest, FilePurpose};
use crate::app::command::Command;
use crate::app::layer::Context;
use crate::players::{self, suggested_skill};
use crate::record::{Name, Record, Seat, Skill, TimeControl};
use crate::rules::gomoku::opening::OpeningRule;
use crate::rules::{Coded, Color, GameKind, Rule};
use crate::session::Plan;
use crate::store::{Choices, Opponent, Sides, Venture};
use crate::text::Language;

pub struct StartDialog {
    pub(super) choices: Choices,
    /// As typed. Until then a name follows the language.
    pub(super) names: [Option<String>; 2],
    pub(super) engines: Vec<Name>,
    /// For each game in which the first player has a rating.
    suggestions: Vec<(GameKind, Skill)>,
    pub(super) shows_more: bool,
    /// Nobody has played here yet.
    pub(super) is_first: bool,
    /// A game to go on from, which settles the rule and the board.
    pub(super) origin: Option<Box<Record>>,
}

#[derive(Clone)]
pub enum Message {
    Game(GameKind),
    Rule(Rule),
    Opponent(Opponent),
    Venture(Venture),
    Skill(Skill),
    Engine(Name),
    AddEngine,
    Watched(usize, Seat),
    Sides(Sides),
    Name(usize, String),
    More,
    Size(u8),
    First(Color),
    Clock(Option<TimeControl>),
    MiddleGame(bool),
    Opening(Option<OpeningRule>),
    EngineAdded(Name),
    Refresh,
    Rules,
    HowToPlay,
    Confirm,
    Close,
}

impl StartDialog {
    pub fn new(origin: Option<Box<Record>>, context: Context) -> Self {
        let mut choices = context.settings.choices.clone();
        choices.rule = origin
            .as_ref()
            .map_or(choices.rule, |origin| origin.start.rule());
        if context.settings.engines.is_empty() && choices.opponent == Opponent::Engine {
            choices.opponent = Opponent::Computer;
        }
        let names = choices.names.clone().map(|name| Some(name?.to_string()));
        let is_first = choices.names[0].is_none();
        Self {
            names,
            choices,
            engines: Vec::new(),
            suggestions: Vec::new(),
            shows_more: false,
            is_first,
            origin,
        }
    }

    /// Reads the engines and the ratings, which can change while the dialog is open.
    fn refresh(&mut self, context: Context) {
        self.engines = context.settings.engines.keys().cloned().collect();
        let suggest = |kind| {
            let trend = players::trend(
                context.session.history.contents.games(),
                kind,
                &context.first_player(),
            );
            trend
                .span
                .map(|_| (kind, suggested_skill(trend.rating, kind)))
        };
        self.suggestions = GameKind::all().filter_map(suggest).collect();
    }

    fn confirm(&self, language: Language) -> Vec<Action> {
        let (mut choices, players) = (self.choices.clone(), self.players(language));
        // A name that has played stays, whatever the language becomes.
        for (name, seat) in choices.names.iter_mut().zip(&players) {
            *name = seat.name().cloned().or(name.take());
        }
        let plan = Plan {
            origin: self.origin.clone(),
            ..Plan::new(&choices, players)
        };
        let mut actions = match choices.opponent {
            // This dialog stays behind that one, whose Cancel returns here.
            Opponent::Network => vec![Action::OpenDialog(DialogRequest::Network(plan))],
            _ => Action::start(plan)
                .into_iter()
                .chain([Action::Close])
                .collect(),
        };
        actions.insert(
            0,
            Action::change_settings(move |settings| settings.choices = choices.clone()),
        );
        actions
    }

    /// Those who can play while the user watches.
    pub(super) fn contestants(&self) -> Vec<Seat> {
        let skills = Skill::offered(self.choices.rule)
            .iter()
            .copied()
            .map(Seat::computer);
        let engines = self
            .engines
            .iter()
            .filter(|_| !self.choices.rule.is_watermelon());
        skills.chain(engines.cloned().map(Seat::Engine)).collect()
    }

    fn keep_to_what_there_is(&mut self) {
        let (contestants, choices) = (self.contestants(), &mut self.choices);
        for seat in choices
            .watched
            .iter_mut()
            .filter(|seat| !contestants.contains(seat))
        {
            *seat = Seat::computer(seat.skill().unwrap_or(Skill::Expert).within(choices.rule));
        }
        choices.engine = choices
            .engine
            .take()
            .filter(|name| self.engines.contains(name))
            .or(self.engines.first().cloned());
        if !Opponent::offered(choices.rule).any(|offered| offered == choices.opponent) {
            choices.opponent = Opponent::Computer;
        }
    }

    pub(super) fn handle(&mut self, message: Message, context: Context) -> Vec<Action> {
        let (language, is_complete) = (
            context.look.language,
            self.is_complete(context.look.language),
        );
        let choices = &mut self.choices;
        match message {
            Message::Game(game) if game == choices.rule.kind() || self.origin.is_some() => {}
            Message::Game(kind) => choices.rule = kind.default_rule(),
            Message::Rule(rule) => choices.rule = rule,
            Message::Opponent(opponent) => choices.opponent = opponent,
            Message::Venture(venture) => choices.venture = venture,
            Message::Skill(skill) => choices.skills.extend([(choices.rule.kind(), skill)]),
            Message::Sides(sides) => choices.sides.extend([(choices.rule.kind(), sides)]),
            Message::Name(player, name) => {
                self.names[player] = Some(name.chars().take(Name::LONGEST).collect())
            }
            Message::More => self.shows_more = !self.shows_more,
            Message::Size(size) => choices.size = size,
            Message::First(color) => choices.first = color,
            Message::Clock(clock) => choices.clock = clock,
            Message::Opening(rule) => choices.opening = rule,
            Message::MiddleGame(on) => choices.middle_game = on,
            Message::Engine(name) => choices.engine = Some(name),
            Message::Watched(side, seat) => choices.watched[side] = seat,
            Message::AddEngine => return vec![Action::ChooseFile(FilePurpose::AddEngine)],
            Message::EngineAdded(name) => {
                let side = usize::from(choices.watched[0].engine().is_some());
                match choices.opponent {
                    Opponent::Watch => choices.watched[side] = Seat::Engine(name),
                    _ => choices.engine = Some(name),
                }
                self.refresh(context);
            }
            Message::Refresh => self.refresh(context),
            Message::Rules => return vec![Action::OpenDialog(DialogRequest::Help(choices.rule))],
            Message::HowToPlay => return vec![Action::Command(Command::HowToPlay)],
            Message::Confirm if is_complete => return self.confirm(language),
            Message::Confirm => {}
            Message::Close => return vec![Action::Close],
        }
        self.keep_to_what_there_is();
        Vec::new()
    }

    pub(super) fn players(&self, language: Language) -> [Seat; 2] {
        let names = self
            .names
            .each_ref()
            .map(|typed| Name::new(typed.as_ref()?));
        Choices {
            names,
            ..self.choices.clone()
        }
        .players(language.default_names())
    }

    /// A guest chooses nothing but a name.
    pub(super) fn is_joining(&self) -> bool {
        self.choices.opponent == Opponent::Network && self.choices.venture == Venture::Join
    }

    pub fn is_complete(&self, language: Language) -> bool {
        self.shared_name(language).is_none() && !self.lacks_an_engine()
    }

    pub(super) fn suggestion(&self) -> Option<Skill> {
        let found = self
            .suggestions
            .iter()
            .find(|(game, _)| *game == self.choices.rule.kind());
        found
            .filter(|_| {
                self.choices.opponent == Opponent::Computer && self.choices.opening().is_none()
            })
            .map(|&(_, skill)| skill)
    }

    pub(super) fn lacks_an_engine(&self) -> bool {
        self.choices.opponent == Opponent::Engine && self.choices.engine.is_none()
    }

    /// Two players of one name would be one player to the statistics.
    pub(super) fn shared_name(&self, language: Language) -> Option<Name> {
        let [first, second] = self.players(language);
        first.name().filter(|_| first == second).cloned()
    }
}
