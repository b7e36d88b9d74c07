//! The dialogs, and what the model does with their answers.

mod engines;
mod help;
mod library;
mod network;
mod picker;
mod question;
mod shelf;
mod start;
mod toss;

use iced::widget::{Row, column, row, space};
use iced::{Center, Element, Task};

pub(super) use engines::Engines;
pub(super) use help::Topic;
pub(super) use library::{Library, Reading};
pub(super) use picker::{Picker, Purpose, file_name, is_a};
pub(super) use question::{Deed, Question};
pub(super) use shelf::Shelf;
pub(super) use start::Start;
pub(super) use toss::Tossing;

use super::command::Command;
use super::filing::Answer;
use super::look::{Arrow, Key, Look, Weight};
use super::model::{self, Model};
use crate::gomocup::Program;
use crate::play::Event;
use crate::store::{self, Opponent};
use crate::text::say;

pub(super) enum Dialog {
    Start(Start),
    Toss(Tossing),
    Network(Box<network::Rendezvous>),
    /// The system's file dialog is open.
    System(Purpose),
    Picker(Picker),
    Reading(Reading),
    Library(Library),
    Shelf(Shelf),
    Engines(Engines),
    /// A program is being tried as an engine.
    Audition(Program),
    Question(Question),
    Help(Topic),
    About,
}

#[derive(Clone, Debug)]
pub(super) enum Message {
    /// What Enter does.
    Confirm,
    Close,
    Start(start::Message),
    Toss(toss::Message),
    Network(network::Message),
    System(Purpose, Answer),
    Picker(picker::Message),
    Library(library::Message),
    Shelf(shelf::Message),
    Engines(engines::Message),
    Help(Topic),
    Learn,
    /// A picture has been clicked.
    Nothing,
}

impl Dialog {
    pub fn press(&self, key: Key) -> Option<Message> {
        match (self, key) {
            (_, Key::Enter) => Some(Message::Confirm),
            (_, Key::Escape) => Some(Message::Close),
            (Self::Toss(_), Key::Typed(digit)) => toss::press(digit).map(Message::Toss),
            (Self::Help(topic), Key::Arrow(Arrow::Right)) => Some(Message::Help(topic.step(1))),
            (Self::Help(topic), Key::Arrow(Arrow::Left)) => Some(Message::Help(topic.step(-1))),
            _ => None,
        }
    }

    pub fn view(&self, look: Look) -> Element<'_, Message> {
        match self {
            Self::Start(start) => start.view(look),
            Self::Toss(toss) => toss.view(look),
            Self::Network(rendezvous) => rendezvous.view(look),
            Self::System(purpose) => picker::waiting(*purpose, look),
            Self::Picker(picker) => picker.view(look),
            Self::Reading(reading) => reading.view(look),
            Self::Library(library) => library.view(look),
            Self::Shelf(shelf) => shelf.view(look),
            Self::Engines(engines) => engines.view(look),
            Self::Audition(program) => engines::waiting(program, look),
            Self::Question(question) => question.view(look),
            Self::Help(topic) => help::view(*topic, look),
            Self::About => help::about(look),
        }
    }
}

impl Model {
    pub fn update_dialog(&mut self, message: Message) -> Task<model::Message> {
        let language = self.preferences.language();
        let Some(dialog) = self.dialogs.last_mut() else {
            return Task::none();
        };
        match (dialog, message) {
            (Dialog::Start(_), Message::Start(start::Message::AddEngine)) => {
                return self.choose_a_file(Purpose::Engine);
            }
            (Dialog::Start(start), Message::Start(message)) => start.update(message),
            (_, Message::Engines(message)) => return self.update_engines(message),
            (Dialog::Start(start), Message::Confirm) if start.is_complete(language) => {
                let (plan, choices) = (start.plan(language), start.choices(language));
                let task = match choices.opponent {
                    Opponent::Network => self.arrange(plan, &choices),
                    _ => {
                        self.carry_out(plan);
                        Task::none()
                    }
                };
                self.prefer(|settings| settings.choices = choices.clone());
                return task;
            }
            (Dialog::Network(_), message) => return self.update_rendezvous(message),
            (Dialog::Toss(toss), message) => match toss.update(message, &mut self.rng) {
                None => {}
                Some(toss::Action::Start(plan, chosen)) => self.start_game(&plan, chosen),
                Some(toss::Action::Seal(hand)) => self.host.choose(hand),
                Some(toss::Action::Close) => drop(self.dialogs.pop()),
                Some(toss::Action::Leave) => return self.perform(Command::New),
            },
            (Dialog::System(awaited), Message::System(purpose, answer)) if *awaited == purpose => {
                return self.take_answer(purpose, answer);
            }
            (Dialog::Picker(picker), message @ (Message::Picker(_) | Message::Confirm)) => {
                let purpose = picker.purpose;
                if let Some(path) = picker.update(message) {
                    return self.use_file(purpose, &path);
                }
            }
            (Dialog::Library(library), message @ (Message::Library(_) | Message::Confirm)) => {
                if let Some(place) = library.update(message) {
                    let library = library.clone();
                    self.take_from(library, place);
                }
            }
            (Dialog::Shelf(_), Message::Shelf(shelf::Message::Open(path))) => {
                return self.open(&path);
            }
            (Dialog::Shelf(_), Message::Shelf(shelf::Message::Delete(path))) => {
                self.ask(Deed::ThrowAway(path))
            }
            (Dialog::Shelf(shelf), Message::Shelf(shelf::Message::Turn(page))) => {
                shelf.turn_to(page)
            }
            (Dialog::Help(topic), Message::Help(chosen)) => *topic = chosen,
            (_, Message::Learn) => return self.perform(super::command::Command::HowToPlay),
            (Dialog::Question(question), Message::Confirm) => {
                let deed = question.deed.take();
                self.dialogs.pop();
                return deed.map_or_else(Task::none, |deed| self.commit(deed));
            }
            (
                Dialog::Help(_) | Dialog::About | Dialog::Shelf(_) | Dialog::Engines(_),
                Message::Confirm,
            )
            | (_, Message::Close) => drop(self.dialogs.pop()),
            // It does not apply, or was meant for a dialog that has closed since.
            _ => {}
        }
        Task::none()
    }

    fn commit(&mut self, deed: Deed) -> Task<model::Message> {
        match deed {
            Deed::Quit => return iced::exit(),
            Deed::Discard(command) => return self.obey(command),
            Deed::SaveInPart(path) => self.write(&path),
            Deed::Resign(_) => self.play(Event::Resign),
            Deed::Replace(record, file) => self.begin(*record, file),
            Deed::Delete(name) => self.rename(&name, None),
            Deed::ThrowAway(path) => match store::throw_away(&path) {
                Ok(()) => self.show_above(Dialog::Shelf(Shelf::new(&self.home))),
                Err(error) => self.complain(&error),
            },
        }
        Task::none()
    }
}

/// The card that every dialog is: a title, a body, and a row of buttons.
fn frame<'a>(
    title: String,
    body: impl Into<Element<'a, Message>>,
    buttons: Row<'a, Message>,
    width: f32,
    look: Look,
) -> Element<'a, Message> {
    let content = column![
        look.title(title),
        body.into(),
        buttons.spacing(8).align_y(Center)
    ];
    look.card(content.spacing(14))
        .padding([18, 22])
        .width(width)
        .into()
}

/// Cancel, and the button that Enter stands for.
fn cancel_or<'a>(label: String, weight: Weight, is_allowed: bool, look: Look) -> Row<'a, Message> {
    let cancel = look.button(say!(look, "cancel"), Weight::Plain, Message::Close);
    let confirm = look.button(label, weight, is_allowed.then_some(Message::Confirm));
    row![space::horizontal(), cancel, confirm].spacing(8)
}

fn only_close<'a>(look: Look) -> Row<'a, Message> {
    row![
        space::horizontal(),
        look.button(say!(look, "close"), Weight::Primary, Message::Close)
    ]
}
