//! Hosting, inviting and joining, until the game begins.

mod view;

use iced::Task;

use super::{Deed, Dialog, Question};
use crate::app::model::{self, Model};
use crate::app::sound::Sound;
use crate::app::table;
use crate::host::{Lobby, Plan};
use crate::net::{Fault, Lookout, Meeting, Neighbour, PeerId, Relay, Route, Scene, Terms};
use crate::record::{Name, Record};
use crate::store::{Choices, Venture};

/// Far more than any invitation, with a message around it.
const MOST_TYPED: usize = 4_000;

pub struct Rendezvous {
    plan: Plan,
    name: Name,
    venture: Venture,
    /// The relay of one who invites, or the address or invitation of one who joins.
    typed: String,
    lookout: Option<Result<Lookout, Fault>>,
    neighbours: Vec<Neighbour>,
    /// While the host is listening or calling.
    lobby: Option<Lobby>,
    /// Why the last try failed.
    fault: Option<Fault>,
    is_copied: bool,
}

#[derive(Clone, Debug)]
pub enum Message {
    Type(String),
    Paste,
    Copy(String),
    Visit(Vec<String>),
    Admit(PeerId, bool),
}

impl Rendezvous {
    fn route(&self) -> Result<Route, Fault> {
        match self.venture {
            Venture::Host => Ok(Route::Listen(None)),
            Venture::Invite => Ok(Route::invite(None, Relay::parse(&self.typed)?)),
            Venture::Join => Route::to(&self.typed, false),
        }
    }

    fn meeting(&self, rng: &mut fastrand::Rng) -> Meeting {
        if self.venture == Venture::Join {
            return Meeting::visit(self.name.clone());
        }
        let (record, side) = self.plan.offer(rng);
        Meeting::host(Terms::new(&self.name, &record, side), None)
    }
}

impl Model {
    /// Over the start dialog, to which Cancel returns.
    pub fn arrange(&mut self, plan: Plan, choices: &Choices) -> Task<model::Message> {
        let (venture, Some(name)) = (choices.venture, plan.players[0].name().cloned()) else {
            return Task::none();
        };
        self.show_above(Dialog::Network(Box::new(Rendezvous {
            plan,
            name,
            venture,
            typed: if venture == Venture::Invite {
                choices.relay.clone()
            } else {
                String::new()
            },
            lookout: (venture == Venture::Join).then(|| self.host.look_around()),
            neighbours: Vec::new(),
            lobby: None,
            fault: None,
            is_copied: false,
        })));
        if venture == Venture::Host {
            self.set_out(Ok(Route::Listen(None)));
        }
        iced::widget::operation::focus(view::FIELD)
    }

    pub(super) fn update_rendezvous(&mut self, message: super::Message) -> Task<model::Message> {
        let Some(rendezvous) = rendezvous(&mut self.dialogs) else {
            return Task::none();
        };
        let scene = rendezvous.lobby.as_ref().map(|lobby| lobby.scene.clone());
        match (message, scene) {
            (super::Message::Network(Message::Type(typed)), _) => {
                (rendezvous.typed, rendezvous.fault) =
                    (typed.chars().take(MOST_TYPED).collect(), None);
            }
            (super::Message::Network(Message::Paste), _) => {
                let typed = |text: String| {
                    Message::Type(text.split_whitespace().collect::<Vec<_>>().join(" "))
                };
                let pasted = move |text| {
                    Task::done(model::Message::Dialog(super::Message::Network(typed(text))))
                };
                return iced::clipboard::read().and_then(pasted);
            }
            (super::Message::Network(Message::Copy(text)), _) => {
                rendezvous.is_copied = true;
                return iced::clipboard::write(text);
            }
            (super::Message::Network(Message::Visit(addresses)), _) => {
                self.set_out(Ok(Route::Dial(addresses)))
            }
            (super::Message::Network(Message::Admit(peer, yes)), _) => self.host.admit(peer, yes),
            (super::Message::Confirm, Some(Scene::Knocking { peer, .. })) => {
                self.host.admit(peer, true)
            }
            (super::Message::Close, Some(Scene::Knocking { peer, .. })) => {
                self.host.admit(peer, false)
            }
            (super::Message::Confirm, Some(Scene::Offered { .. })) => self.host.join(),
            (super::Message::Confirm, Some(Scene::Waiting)) => {
                let place = rendezvous
                    .lobby
                    .as_ref()
                    .and_then(|lobby| lobby.places.first().cloned());
                rendezvous.is_copied = place.is_some();
                return place.map_or_else(Task::none, iced::clipboard::write);
            }
            (super::Message::Confirm, None) => {
                let (route, typed) = (rendezvous.route(), rendezvous.typed.trim().to_owned());
                if matches!(route, Ok(Route::Invite(_))) {
                    self.prefer(|settings| settings.choices.relay = typed.clone());
                }
                self.set_out(route);
            }
            (super::Message::Close, Some(_)) if rendezvous.venture != Venture::Host => {
                self.host.hang_up()
            }
            (super::Message::Close, _) => drop(self.dialogs.pop()),
            _ => {}
        }
        Task::none()
    }

    /// The game on the table stays there until another begins, unless it needs the network itself.
    fn set_out(&mut self, route: Result<Route, Fault>) {
        let Some(rendezvous) = rendezvous(&mut self.dialogs) else {
            return;
        };
        (rendezvous.fault, rendezvous.is_copied) = (route.clone().err(), false);
        let Ok(route) = route else { return };
        let meeting = rendezvous.meeting(&mut self.rng);
        let blank = Record::new(self.host.game().table().start().clone());
        let kept = match self.host.duel() {
            None => self.host.close(),
            Some(_) => self.host.set_aside().map(|_| {
                self.host.begin(blank.clone(), None);
                self.table = table::Screen::new(&self.host);
            }),
        };
        match kept {
            Ok(()) => self.host.meet(meeting, route),
            Err(error) => {
                let question = Question::before(
                    Deed::Replace(blank.into(), None),
                    Some(&error),
                    self.preferences.language(),
                );
                self.show_above(Dialog::Question(question));
            }
        }
    }

    /// Makes the dialog show the host's meeting. Without the dialog, there is to be none.
    pub fn follow_the_meeting(&mut self) {
        let lobby = self.host.lobby();
        let Some(rendezvous) = rendezvous(&mut self.dialogs) else {
            return lobby.into_iter().for_each(|_| self.host.hang_up());
        };
        if let Some(Ok(lookout)) = &rendezvous.lookout {
            rendezvous.neighbours = lookout.neighbours();
        }
        let is_knocked_at = |lobby: &Option<Lobby>| {
            matches!(
                lobby,
                Some(Lobby {
                    scene: Scene::Knocking { .. },
                    ..
                })
            )
        };
        let is_news = is_knocked_at(&lobby) && !is_knocked_at(&rendezvous.lobby);
        rendezvous.lobby = lobby;
        if let Some(failed) = rendezvous.lobby.take_if(|lobby| lobby.fault.is_some()) {
            rendezvous.fault = failed.fault;
            self.host.hang_up();
        } else if is_news {
            self.sound(Sound::Call);
        }
    }
}

fn rendezvous(dialogs: &mut [Dialog]) -> Option<&mut Rendezvous> {
    dialogs.iter_mut().find_map(|dialog| match dialog {
        Dialog::Network(rendezvous) => Some(&mut **rendezvous),
        _ => None,
    })
}
