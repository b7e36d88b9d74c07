//! Keyboard input for any widget. iced itself sends keys only to text fields.

use iced::advanced::widget::operation::Focusable;
use iced::advanced::widget::{Operation, Tree, tree};
use iced::advanced::{Clipboard, Layout, Renderer as _, Shell, Widget, layout, overlay, renderer};
use iced::keyboard::{self, key::Named};
use iced::{
    Color, Element, Event, Length, Rectangle, Renderer, Size, Theme, Vector, border, mouse,
};

use super::pointer::PointerTracker;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeyPress {
    Enter,
    Space,
    Escape,
    Tab,
    BackTab,
    Backspace,
    Delete,
    Home,
    End,
    Arrow(ArrowKey),
    Char(char),
    /// A letter with Ctrl, or Cmd on a Mac. A capital means Shift as well.
    Ctrl(char),
    Function(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ArrowKey {
    Left,
    Right,
    Up,
    Down,
}

impl KeyPress {
    fn from_event(event: &Event) -> Option<Self> {
        let Event::Keyboard(keyboard::Event::KeyPressed {
            key,
            modified_key,
            physical_key,
            modifiers,
            repeat,
            ..
        }) = event
        else {
            return None;
        };
        let keyboard::Key::Named(named) = modified_key else {
            // Windows reports AltGr as Ctrl with Alt.
            if !modifiers.command() || modifiers.alt() {
                return modified_key.to_latin(*physical_key).map(Self::Char);
            }
            let letter = key.to_latin(*physical_key)?;
            return Some(match modifiers.shift() {
                true => Self::Ctrl(letter.to_ascii_uppercase()),
                false => Self::Ctrl(letter.to_ascii_lowercase()),
            });
        };
        Some(match named {
            // Key repeat must not answer the next dialog too.
            Named::Enter | Named::Space | Named::Escape if *repeat => return None,
            Named::Enter => Self::Enter,
            Named::Space => Self::Space,
            Named::Escape => Self::Escape,
            Named::Tab if modifiers.shift() => Self::BackTab,
            Named::Tab => Self::Tab,
            // A Mac has no Delete key.
            Named::Backspace if modifiers.macos_command() => Self::Delete,
            Named::Backspace => Self::Backspace,
            Named::Delete => Self::Delete,
            Named::Home => Self::Home,
            Named::End => Self::End,
            Named::ArrowLeft => Self::Arrow(ArrowKey::Left),
            Named::ArrowRight => Self::Arrow(ArrowKey::Right),
            Named::ArrowUp => Self::Arrow(ArrowKey::Up),
            Named::ArrowDown => Self::Arrow(ArrowKey::Down),
            Named::F1 => Self::Function(1),
            Named::F2 => Self::Function(2),
            Named::F10 => Self::Function(10),
            _ => return None,
        })
    }
}

pub struct KeyListener<'a, M> {
    content: Element<'a, M>,
    scope: KeyListenerScope,
    on_key: Box<dyn Fn(KeyPress) -> Option<M> + 'a>,
}

#[derive(Clone, Copy)]
enum KeyListenerScope {
    /// With the colour of the ring that shows the focus.
    TabStop(Color),
    /// With a number that changes whenever something else comes to the front.
    Window(u64),
}

impl<'a, M> KeyListener<'a, M> {
    /// Makes `content` a tab stop, which gets keys only while it has the focus.
    pub fn tab_stop(
        content: impl Into<Element<'a, M>>,
        ring: Color,
        on_key: impl Fn(KeyPress) -> Option<M> + 'a,
    ) -> Self {
        Self {
            content: content.into(),
            scope: KeyListenerScope::TabStop(ring),
            on_key: Box::new(on_key),
        }
    }

    /// Wraps the whole window, and gets Escape and every key that no widget has captured.
    pub fn for_window(
        content: impl Into<Element<'a, M>>,
        front: u64,
        on_key: impl Fn(KeyPress) -> M + 'a,
    ) -> Self {
        Self {
            content: content.into(),
            scope: KeyListenerScope::Window(front),
            on_key: Box::new(move |key| Some(on_key(key))),
        }
    }
}

#[derive(Default)]
struct KeyListenerState {
    is_focused: bool,
    pointer: PointerTracker,
}

impl Focusable for KeyListenerState {
    fn is_focused(&self) -> bool {
        self.is_focused
    }

    fn focus(&mut self) {
        self.is_focused = true;
    }

    fn unfocus(&mut self) {
        self.is_focused = false;
    }
}

impl<M> Widget<M, Theme, Renderer> for KeyListener<'_, M> {
    fn size(&self) -> Size<Length> {
        self.content.as_widget().size()
    }

    fn tag(&self) -> tree::Tag {
        tree::Tag::of::<KeyListenerState>()
    }

    fn state(&self) -> tree::State {
        tree::State::new(KeyListenerState::default())
    }

    fn children(&self) -> Vec<Tree> {
        vec![Tree::new(&self.content)]
    }

    fn diff(&self, tree: &mut Tree) {
        tree.diff_children(std::slice::from_ref(&self.content));
    }

    fn layout(
        &mut self,
        tree: &mut Tree,
        renderer: &Renderer,
        limits: &layout::Limits,
    ) -> layout::Node {
        let content = self.content.as_widget_mut();
        content.layout(&mut tree.children[0], renderer, limits)
    }

    fn operate(
        &mut self,
        tree: &mut Tree,
        layout: Layout<'_>,
        renderer: &Renderer,
        operation: &mut dyn Operation,
    ) {
        if let KeyListenerScope::TabStop(_) = self.scope {
            let state: &mut KeyListenerState = tree.state.downcast_mut();
            operation.focusable(None, layout.bounds(), state);
        }
        let content = self.content.as_widget_mut();
        content.operate(&mut tree.children[0], layout, renderer, operation);
    }

    fn update(
        &mut self,
        tree: &mut Tree,
        event: &Event,
        layout: Layout<'_>,
        mut cursor: mouse::Cursor,
        renderer: &Renderer,
        clipboard: &mut dyn Clipboard,
        shell: &mut Shell<'_, M>,
        viewport: &Rectangle,
    ) {
        let state: &mut KeyListenerState = tree.state.downcast_mut();
        if let KeyListenerScope::Window(front) = self.scope {
            cursor = state.pointer.cursor_for_event(event, cursor);
            if state.pointer.is_stray_double_click(event, front) {
                return;
            }
        }
        let (content, inner) = (self.content.as_widget_mut(), &mut tree.children[0]);
        content.update(
            inner, event, layout, cursor, renderer, clipboard, shell, viewport,
        );

        let is_press = matches!(event, Event::Mouse(mouse::Event::ButtonPressed(_)));
        if is_press && std::mem::take(&mut state.is_focused) {
            shell.request_redraw();
        }
        let is_ours = |&key: &KeyPress| match self.scope {
            KeyListenerScope::TabStop(_) => state.is_focused,
            KeyListenerScope::Window(_) => key == KeyPress::Escape || !shell.is_event_captured(),
        };
        let key = KeyPress::from_event(event).filter(is_ours);
        if let Some(message) = key.and_then(&self.on_key) {
            shell.publish(message);
            shell.capture_event();
        }
    }

    fn overlay<'b>(
        &'b mut self,
        tree: &'b mut Tree,
        layout: Layout<'b>,
        renderer: &Renderer,
        viewport: &Rectangle,
        translation: Vector,
    ) -> Option<overlay::Element<'b, M, Theme, Renderer>> {
        let (content, inner) = (self.content.as_widget_mut(), &mut tree.children[0]);
        content.overlay(inner, layout, renderer, viewport, translation)
    }

    fn mouse_interaction(
        &self,
        tree: &Tree,
        layout: Layout<'_>,
        cursor: mouse::Cursor,
        viewport: &Rectangle,
        renderer: &Renderer,
    ) -> mouse::Interaction {
        let (content, inner) = (self.content.as_widget(), &tree.children[0]);
        content.mouse_interaction(inner, layout, cursor, viewport, renderer)
    }

    fn draw(
        &self,
        tree: &Tree,
        renderer: &mut Renderer,
        theme: &Theme,
        style: &renderer::Style,
        layout: Layout<'_>,
        cursor: mouse::Cursor,
        viewport: &Rectangle,
    ) {
        let (content, inner) = (self.content.as_widget(), &tree.children[0]);
        content.draw(inner, renderer, theme, style, layout, cursor, viewport);
        if let KeyListenerScope::TabStop(color) = self.scope
            && tree.state.downcast_ref::<KeyListenerState>().is_focused
        {
            let ring = renderer::Quad {
                bounds: layout.bounds().expand(3),
                border: border::rounded(10).color(color).width(2),
                ..renderer::Quad::default()
            };
            renderer.fill_quad(ring, Color::TRANSPARENT);
        }
    }
}

impl<'a, M: 'a> From<KeyListener<'a, M>> for Element<'a, M> {
    fn from(listener: KeyListener<'a, M>) -> Self {
        Self::new(listener)
    }
}
