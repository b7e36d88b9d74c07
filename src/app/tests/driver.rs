//! Runs the app without a window, with its tasks, and finds its controls by their words.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::task::{Context, Poll, Wake, Waker};
use std::time::{Duration, Instant};

use iced::advanced::widget::operation::{self, Operation, Outcome};
use iced::futures::StreamExt;
use iced::futures::stream::{BoxStream, SelectAll};
use iced::keyboard::{self, Modifiers, key::Named};
use iced::widget::Id;
use iced::{Event, Point, Rectangle, Renderer, Size, Task, Theme, mouse, window};
use iced_test::runtime::{self, UserInterface, clipboard, user_interface::Cache};
use iced_test::selector::Candidate;
use iced_test::{Selector, simulator};

use crate::app::command::Command;
use crate::app::model::{Message, Model};
use crate::app::paint::FONT;
use crate::app::widgets::BODY_SIZE;
use crate::app::{board, system_dialog, view};
use crate::rules::{Color, Position, Rule};
use crate::store::AppDirs;
use crate::text::Language;

/// Only a broken test waits this long.
const TIMEOUT: Duration = Duration::from_secs(120);

struct WakeFlag(AtomicBool);

impl Wake for WakeFlag {
    fn wake(self: Arc<Self>) {
        self.0.store(true, Ordering::Relaxed);
    }
}

pub struct UiDriver {
    pub model: Model,
    pub clipboard: String,
    pub has_quit: bool,
    pub size: Size,
    /// The side that `play` takes to be at the bottom of a Watermelon board.
    pub bottom_side: Color,
    folder: PathBuf,
    tasks: SelectAll<BoxStream<'static, runtime::Action<Message>>>,
    cache: Cache,
    renderer: Renderer,
    cursor: mouse::Cursor,
}

impl UiDriver {
    pub fn start(folder: &Path) -> Self {
        let (model, task) = Model::boot(AppDirs::at(folder.into()), None, Some(Language::English));
        let mut driver = Self {
            model,
            clipboard: String::new(),
            has_quit: false,
            size: Size::new(800.0, 600.0),
            bottom_side: Color::White,
            folder: folder.into(),
            tasks: SelectAll::new(),
            cache: Cache::new(),
            renderer: Renderer::new(FONT, BODY_SIZE.into()),
            cursor: mouse::Cursor::Unavailable,
        };
        driver.run_task(task);
        driver
    }

    fn with_interface<T>(
        &mut self,
        work: impl FnOnce(&mut UserInterface<Message, Theme, Renderer>, &mut Renderer) -> T,
    ) -> T {
        let (view, cache) = (view::view(&self.model), std::mem::take(&mut self.cache));
        let mut interface = UserInterface::build(view, self.size, cache, &mut self.renderer);
        let result = work(&mut interface, &mut self.renderer);
        self.cache = interface.into_cache();
        result
    }

    /// A task that yields is pending too, but has woken itself, and so is polled again.
    fn next_action(&mut self) -> Option<runtime::Action<Message>> {
        let woken = Arc::new(WakeFlag(AtomicBool::new(true)));
        let waker = Waker::from(woken.clone());
        while woken.0.swap(false, Ordering::Relaxed) {
            let mut context = Context::from_waker(&waker);
            if let Poll::Ready(action) = self.tasks.poll_next_unpin(&mut context) {
                return action;
            }
        }
        None
    }

    /// Runs this task and the earlier ones until all of them wait.
    pub fn run_task(&mut self, task: Task<Message>) {
        self.tasks.extend(runtime::task::into_stream(task));
        while let Some(action) = self.next_action() {
            match action {
                runtime::Action::Output(message) => {
                    let task = self.model.update(message);
                    self.tasks.extend(runtime::task::into_stream(task));
                }
                runtime::Action::Widget(mut operation) => self.with_interface(|ui, renderer| {
                    ui.operate(renderer, &mut operation);
                    while let Outcome::Chain(next) = operation.finish() {
                        operation = next;
                        ui.operate(renderer, &mut operation);
                    }
                }),
                runtime::Action::Clipboard(clipboard::Action::Read { channel, .. }) => {
                    channel.send(Some(self.clipboard.clone())).unwrap();
                }
                runtime::Action::Clipboard(clipboard::Action::Write { contents, .. }) => {
                    self.clipboard = contents;
                }
                runtime::Action::Exit => self.has_quit = true,
                _ => {}
            }
        }
    }

    /// Handles all the events against one view, as a busy window does, and draws that view.
    pub fn send_events(&mut self, events: impl IntoIterator<Item = Event>) {
        let mut events: Vec<_> = events.into_iter().collect();
        for event in &events {
            if let Event::Mouse(mouse::Event::CursorMoved { position }) = event {
                self.cursor = mouse::Cursor::Available(*position);
            }
        }
        let redraw = window::Event::RedrawRequested(Instant::now());
        events.push(Event::Window(redraw));
        let (cursor, mut messages) = (self.cursor, Vec::new());
        self.with_interface(|ui, renderer| {
            let clipboard = &mut iced::advanced::clipboard::Null;
            ui.update(&events, cursor, renderer, clipboard, &mut messages);
            ui.draw(renderer, &Theme::Light, &Default::default(), cursor);
        });
        let tasks = Task::batch(messages.into_iter().map(|sent| self.model.update(sent)));
        self.run_task(tasks);
    }

    /// Every visible text, with its place, from back to front. A control without text counts as
    /// `label` if it has that label.
    pub fn visible_texts(&mut self, label: &str) -> Vec<(String, Rectangle)> {
        let id = Id::from(label.to_owned());
        let select = |candidate: Candidate| {
            let text = match &candidate {
                Candidate::Text { content, .. } => content,
                Candidate::TextInput { state, .. } => state.text(),
                other if other.id() == Some(&id) => label,
                _ => return None,
            };
            Some((text.to_owned(), candidate.visible_bounds()?))
        };
        let mut search = select.find_all();
        self.with_interface(|ui, renderer| {
            ui.operate(renderer, &mut operation::black_box(&mut search))
        });
        let Outcome::Some(texts) = search.finish() else {
            unreachable!()
        };
        texts
    }

    pub fn wait_for<T>(&mut self, what: &str, mut find: impl FnMut(&mut Self) -> Option<T>) -> T {
        let began = Instant::now();
        loop {
            self.run_task(Task::none());
            if let Some(found) = find(self) {
                return found;
            }
            if began.elapsed() > TIMEOUT {
                let (texts, _): (Vec<_>, Vec<_>) = self.visible_texts("").into_iter().unzip();
                panic!("waited in vain for {what:?} in {texts:?}");
            }
            std::thread::sleep(Duration::from_millis(20));
        }
    }

    pub fn shows(&mut self, words: &str) -> bool {
        let texts = self.visible_texts(words);
        texts.iter().any(|(text, _)| text.contains(words))
    }

    /// Waits until some text holds these words.
    pub fn await_text(&mut self, words: &str) -> &mut Self {
        self.wait_for(words, |ui| ui.shows(words).then_some(()));
        self
    }

    /// The foremost control with exactly these words.
    pub fn bounds_of(&mut self, words: &str) -> Rectangle {
        self.wait_for(words, |ui| {
            let texts = ui.visible_texts(words);
            Some(texts.iter().rfind(|(text, _)| text == words)?.1)
        })
    }

    pub fn click_at(&mut self, position: Point) -> &mut Self {
        // The pointer comes from elsewhere, so that two clicks are never a double click.
        let moves = [Point::ORIGIN, position].map(mouse_move);
        self.send_events(moves.into_iter().chain(simulator::click()));
        self
    }

    pub fn click(&mut self, words: &str) -> &mut Self {
        let centre = self.bounds_of(words).center();
        self.click_at(centre)
    }

    /// Clicks the hindmost control with these words, such as one in the menu bar or a sidebar.
    pub fn click_first(&mut self, words: &str) -> &mut Self {
        let bounds = self.wait_for(words, |ui| {
            let texts = ui.visible_texts(words);
            Some(texts.iter().find(|(text, _)| text == words)?.1)
        });
        self.click_at(bounds.center())
    }

    pub fn click_menu(&mut self, title: &str, item: &str) -> &mut Self {
        self.click_first(title).click(item)
    }

    /// The pixel of a point on a board of the usual size.
    pub fn point_pixel(&mut self, name: &str) -> Point {
        let rule = match name.parse::<u8>() {
            Ok(_) => Rule::Watermelon,
            Err(_) => Rule::Freestyle,
        };
        let spot = rule.parse_spot(name).unwrap();
        let bounds = self.bounds_of("Board");
        board::pixel_of_spot(spot, &Position::start(rule), self.bottom_side, bounds)
    }

    /// Clicks these points of the board.
    pub fn play(&mut self, points: &str) -> &mut Self {
        for name in points.split([' ', '-']) {
            let pixel = self.point_pixel(name);
            self.click_at(pixel);
        }
        self
    }

    /// Keys such as `Enter ctrl+s h 8`.
    pub fn press(&mut self, names: &str) -> &mut Self {
        for name in names.split(' ') {
            self.send_events([key_press(name)]);
        }
        self
    }

    pub fn type_text(&mut self, text: &str) -> &mut Self {
        self.send_events(simulator::typewrite(text));
        self
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.join(name)
    }

    /// Drops a new file on the window.
    pub fn drop_file(&mut self, name: &str, content: &str) -> &mut Self {
        std::fs::write(self.path(name), content).unwrap();
        let open = Command::OpenFile(self.path(name));
        self.run_task(Task::done(Message::Command(open)));
        self
    }

    /// Answers the system's file dialog.
    pub fn choose_file(&mut self, name: &str) -> &mut Self {
        let dialog = self.wait_for("a file dialog", |_| system_dialog::TEST_ANSWER.take());
        dialog.send(self.path(name)).unwrap();
        self.run_task(Task::none());
        self
    }
}

pub fn mouse_move(position: Point) -> Event {
    Event::Mouse(mouse::Event::CursorMoved { position })
}

pub fn key_press(name: &str) -> Event {
    use Named::*;
    let named = [
        Enter, Escape, Space, Tab, Delete, Home, End, F1, F2, F10, ArrowLeft, ArrowRight, ArrowUp,
        ArrowDown,
    ];
    if let Some(key) = named.into_iter().find(|key| format!("{key:?}") == name) {
        return simulator::press_key(key, None);
    }
    let letter = &name[name.len() - 1..];
    let mut event =
        simulator::press_key(keyboard::Key::Character(letter.into()), Some(letter.into()));
    if let Event::Keyboard(keyboard::Event::KeyPressed {
        modifiers, text, ..
    }) = &mut event
        && name.starts_with("ctrl+")
    {
        modifiers.set(Modifiers::COMMAND, true);
        modifiers.set(Modifiers::SHIFT, name.ends_with(char::is_uppercase));
        *text = None;
    }
    event
}
