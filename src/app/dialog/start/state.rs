//! The start dialog's state and its updates.

use std::collections::BTreeMap;

use crate::app::action::{Action, DialogRequest, FilePurpose};
use crate::app::command::Command;
use crate::app::layer::AppContext;
use crate::app::widgets::ellipsize;
use crate::players::{self, suggested_skill};
use crate::record::{PlayerName, Record, Seat, Skill, TimeControl};
use crate::rules::gomoku::NamedOpening;
use crate::rules::gomoku::opening::OpeningRule;
use crate::rules::{Coded, Color, GameKind, Rule};
use crate::session::NewGameSpec;
use crate::store::{ConnectMode, NewGameOptions, OpponentKind, SideChoice};
use crate::text::{Language, say};

pub struct StartDialog {
    pub(super) choices: NewGameOptions,
    pub(super) engines: Vec<PlayerName>,
    swap2_engines: Vec<PlayerName>,
    /// A skill for each game in which the first player has a rating.
    suggestions: BTreeMap<GameKind, Skill>,
    /// For this game only.
    pub(super) named_opening: Option<NamedOpening>,
    pub(super) shows_more: bool,
    pub(super) is_new_user: bool,
    /// The game to continue from, which fixes the rule and the board.
    pub(super) origin: Option<Box<Record>>,
}

#[derive(Clone)]
pub enum Message {
    Game(GameKind),
    Rule(Rule),
    Opponent(OpponentKind),
    ConnectMode(ConnectMode),
    Skill(Skill),
    Engine(PlayerName),
    AddEngine,
    Watched(usize, Seat),
    Sides(SideChoice),
    Command(Command),
    ToggleMore,
    Size(u8),
    First(Color),
    Clock(Option<TimeControl>),
    OpponentTotal(Option<std::time::Duration>),
    MiddleGame(bool),
    Opening(Option<OpeningRule>),
    NamedOpening(Option<NamedOpening>),
    EngineAdded(PlayerName),
    Refresh,
    Rules,
    Confirm,
    Close,
}

impl StartDialog {
    pub fn new(origin: Option<Box<Record>>, context: AppContext) -> Self {
        let mut choices = context.settings.new_game.clone();
        if let Some(origin) = &origin {
            choices.rule = origin.start.rule();
        }
        if context.settings.engines.is_empty() && choices.opponent == OpponentKind::Engine {
            choices.opponent = OpponentKind::Computer;
        }
        Self {
            is_new_user: context.session.history.contents.games().is_empty(),
            choices,
            engines: Vec::new(),
            swap2_engines: Vec::new(),
            suggestions: BTreeMap::new(),
            named_opening: None,
            shows_more: false,
            origin,
        }
    }

    /// Reads the players, the engines and the ratings, which can change while the dialog is open.
    fn reload(&mut self, context: AppContext) {
        self.choices
            .names
            .clone_from(&context.settings.new_game.names);
        self.is_new_user = context.session.history.contents.games().is_empty();
        self.engines = context.settings.engines.keys().cloned().collect();
        let engines = context.settings.engines.iter();
        let with_swap2 = engines.filter(|(_, program)| program.knows_swap2);
        self.swap2_engines = with_swap2.map(|(name, _)| name.clone()).collect();
        let (history, name) = (&context.session.history, context.current_player());
        let suggest = |kind| {
            let trend = players::rating_history(history.contents.games(), kind, &name);
            Some((
                kind,
                trend.span.map(|_| suggested_skill(trend.rating, kind))?,
            ))
        };
        self.suggestions = GameKind::all().filter_map(suggest).collect();
    }

    fn confirm(&self, language: Language) -> Vec<Action> {
        let (mut choices, players) = (self.choices.clone(), self.players(language));
        // A default name is stored once it has played, so that a change of language keeps it.
        for (name, seat) in choices.names.iter_mut().zip(&players) {
            *name = seat.name().cloned().or(name.take());
        }
        let plan = NewGameSpec {
            continued_game: self.origin.clone(),
            named_opening: self.named_opening,
            ..NewGameSpec::new(&choices, players)
        };
        let save = Action::change_settings(move |settings| settings.new_game = choices.clone());
        if self.choices.opponent == OpponentKind::Network {
            // This dialog stays open behind the network dialog, whose Cancel returns here.
            return vec![save, Action::OpenDialog(DialogRequest::Network(plan))];
        }
        let start = [save].into_iter().chain(Action::toss_or_start_game(plan));
        start.chain([Action::Close]).collect()
    }

    /// The computer's skills and the engines, which can play each other while the user watches.
    pub(super) fn available_computer_players(&self) -> Vec<Seat> {
        let skills = Skill::available(self.choices.rule).iter().copied();
        let mut players: Vec<_> = skills.map(Seat::computer).collect();
        if !self.choices.rule.is_watermelon() {
            players.extend(self.engines.iter().cloned().map(Seat::Engine));
        }
        players
    }

    fn reset_unavailable_choices(&mut self) {
        let (players, choices) = (self.available_computer_players(), &mut self.choices);
        for seat in &mut choices.watched {
            if !players.contains(seat) {
                let skill = seat.skill().unwrap_or(Skill::Expert);
                *seat = Seat::computer(skill.round_down_to_available(choices.rule));
            }
        }
        choices.engine.take_if(|name| !self.engines.contains(name));
        choices.engine = choices.engine.take().or(self.engines.first().cloned());
        if !OpponentKind::available_for_rule(choices.rule)
            .any(|offered| offered == choices.opponent)
        {
            choices.opponent = OpponentKind::Computer;
        }
        self.named_opening = self.named_opening.filter(|_| self.offers_named_openings());
    }

    pub(super) fn offers_named_openings(&self) -> bool {
        let rule = self.choices.opening_rule();
        rule.is_some_and(OpeningRule::has_named_openings)
            && self.choices.opponent != OpponentKind::Network
    }

    pub(super) fn handle(&mut self, message: Message, context: AppContext) -> Vec<Action> {
        let language = context.ui.language;
        let (can_start, choices) = (self.can_start(language), &mut self.choices);
        match message {
            Message::Game(game) if game == choices.rule.kind() || self.origin.is_some() => {}
            Message::Game(kind) => choices.rule = kind.default_rule(),
            Message::Rule(rule) => choices.rule = rule,
            Message::Opponent(opponent) => choices.opponent = opponent,
            Message::ConnectMode(mode) => choices.connect_mode = mode,
            Message::Skill(skill) => choices.skills.extend([(choices.rule.kind(), skill)]),
            Message::Sides(sides) => choices.sides.extend([(choices.rule.kind(), sides)]),
            Message::Command(command) => return vec![Action::Command(command)],
            Message::ToggleMore => self.shows_more = !self.shows_more,
            Message::Size(size) => choices.size = size,
            Message::First(color) => choices.first = color,
            Message::Clock(clock) => choices.clock = clock,
            Message::OpponentTotal(total) => choices.opponent_total = total,
            Message::Opening(rule) => choices.opening = rule,
            Message::NamedOpening(named) => self.named_opening = named,
            Message::MiddleGame(on) => choices.middle_game = on,
            Message::Engine(name) => choices.engine = Some(name),
            Message::Watched(side, seat) => choices.watched[side] = seat,
            Message::AddEngine => return vec![Action::ChooseFile(FilePurpose::AddEngine)],
            Message::EngineAdded(name) => {
                let side = usize::from(choices.watched[0].engine_name().is_some());
                match choices.opponent {
                    OpponentKind::Watch => choices.watched[side] = Seat::Engine(name),
                    _ => choices.engine = Some(name),
                }
                self.reload(context);
            }
            Message::Refresh => self.reload(context),
            Message::Rules => return vec![Action::OpenDialog(DialogRequest::Help(choices.rule))],

            Message::Confirm if can_start => return self.confirm(language),
            Message::Confirm => {}
            Message::Close => return vec![Action::Close],
        }
        self.reset_unavailable_choices();
        Vec::new()
    }

    pub(super) fn players(&self, language: Language) -> [Seat; 2] {
        self.choices.players(language.default_player_names())
    }

    /// Whether the user joins a network game, and so chooses only a player.
    pub(super) fn is_joining(&self) -> bool {
        self.choices.opponent == OpponentKind::Network
            && self.choices.connect_mode == ConnectMode::Join
    }

    pub fn can_start(&self, language: Language) -> bool {
        self.reason_not_to_start(language).is_none() && !self.lacks_an_engine()
    }

    pub(super) fn suggested_skill(&self) -> Option<Skill> {
        let choices = &self.choices;
        let applies =
            choices.opponent == OpponentKind::Computer && choices.opening_rule().is_none();
        applies.then_some(*self.suggestions.get(&choices.rule.kind())?)
    }

    pub(super) fn lacks_an_engine(&self) -> bool {
        self.choices.opponent == OpponentKind::Engine && self.choices.engine.is_none()
    }

    pub(super) fn reason_not_to_start(&self, language: Language) -> Option<String> {
        let say_name =
            |key, name: &PlayerName| say!(language, key, name = ellipsize(name.as_str(), 16));
        if let Some(name) = self.duplicate_name(language) {
            return Some(say_name("same-names", &name));
        }
        let players = self.players(language);
        if let Some(origin) = &self.origin {
            let can_play = players.iter().all(|seat| seat.can_play(&origin.end()));
            return (!can_play).then(|| say!(language, "engines-need-even-stones"));
        }
        self.choices.opening_rule()?;
        let mut engines = players.iter().filter_map(Seat::engine_name);
        let unable = engines.find(|name| !self.swap2_engines.contains(name))?;
        Some(say_name("engine-swap2-unseen", unable))
    }

    pub(super) fn has_opening_unfit_for_engines(&self) -> bool {
        self.origin.is_none()
            && self.choices.has_external_engine()
            && self.choices.opening.is_some()
    }

    /// The statistics would count two players with the same name as one.
    fn duplicate_name(&self, language: Language) -> Option<PlayerName> {
        let [first, second] = self.players(language);
        let is_same =
            |name: &&PlayerName| Some(name.match_key()) == second.name().map(PlayerName::match_key);
        first.name().filter(is_same).cloned()
    }
}
