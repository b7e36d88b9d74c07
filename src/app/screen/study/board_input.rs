//! What keys, the wheel and clicks on the board do in a study.

use iced::mouse;

use super::message::EditTool;
use super::review;
use super::state::{StudyNotice, StudyScreen};
use crate::app::action::StudyTab;
use crate::app::board::{MoveInputError, MoveInputResult};
use crate::app::widgets::{ArrowKey, KeyPress};
use crate::play::{NavigationStep, Refusal, StudyChange, StudyEdit};
use crate::record::ParseError;
use crate::rules::{SetupError, Spot};

const SCROLL_PIXELS_PER_MOVE: f32 = 40.0;

impl StudyScreen {
    /// Past the end of a line, going forward follows a line that has the same position.
    pub(super) fn go(&mut self, step: NavigationStep) {
        match (
            step,
            self.study.step_target(step),
            self.transposed.moves.first(),
        ) {
            (NavigationStep::Forward, None, Some(&mv)) => self.handle_move_input(Ok(Some(mv))),
            _ => self.study.go(step),
        }
    }

    pub(super) fn handle_key(&mut self, key: KeyPress) {
        match key {
            KeyPress::Home => self.study.go(NavigationStep::Start),
            KeyPress::End => self.study.go(NavigationStep::End),
            KeyPress::Arrow(ArrowKey::Left) => self.study.go(NavigationStep::Back),
            KeyPress::Arrow(ArrowKey::Right) => self.go(NavigationStep::Forward),
            KeyPress::Arrow(arrow @ (ArrowKey::Up | ArrowKey::Down))
                if self.tab == StudyTab::Review =>
            {
                if let Some(plies) = review::nearest_mistake(&self.study, arrow == ArrowKey::Down) {
                    self.study.go_to_ply(plies);
                }
            }
            KeyPress::Arrow(ArrowKey::Up) => self.study.go(NavigationStep::Previous),
            KeyPress::Arrow(ArrowKey::Down) => self.study.go(NavigationStep::Next),
            KeyPress::Delete => self.change(StudyChange::Edit(StudyEdit::Delete)),
            KeyPress::Enter if self.tool != EditTool::Move && !self.input.typed.is_empty() => {
                let position = self.study.game().table().position();
                let typed = std::mem::take(&mut self.input.typed);
                self.notice = Some(match position.rule().parse_spot(&typed) {
                    Ok(spot) if position.is_on_board(spot) => return self.click(spot),
                    Ok(spot) => StudyNotice::BadEdit(ParseError::Setup(SetupError::OffBoard(spot))),
                    Err(error) => StudyNotice::BadMove(MoveInputError::Notation(error)),
                });
            }
            _ => {
                let input = self.input.press_key(key, self.study.game().as_ref());
                self.handle_move_input(input);
            }
        }
    }

    pub(super) fn step_by_wheel(&mut self, delta: mouse::ScrollDelta) {
        self.scrolled += match delta {
            mouse::ScrollDelta::Lines { y, .. } => y,
            mouse::ScrollDelta::Pixels { y, .. } => y / SCROLL_PIXELS_PER_MOVE,
        };
        if self.scrolled.abs() >= 1.0 {
            self.study.go(if std::mem::take(&mut self.scrolled) > 0.0 {
                NavigationStep::Back
            } else {
                NavigationStep::Forward
            });
        }
    }

    pub(super) fn click(&mut self, spot: Spot) {
        match self.tool {
            EditTool::Move => {
                let input = self.input.click(spot, self.study.game().as_ref(), false);
                self.handle_move_input(input);
            }
            EditTool::Stone(color) => {
                let toggled = self.study.toggle_setup_stone(spot, color);
                self.notice = toggled.err().map(StudyNotice::BadEdit)
            }
            EditTool::Label if !self.study.game().table().position().is_on_board(spot) => {}
            EditTool::Label => {
                let labels = self.study.tree().labels(self.study.node());
                if labels.iter().any(|label| label.0 == spot) {
                    return self.change(StudyChange::Edit(StudyEdit::Label(spot, String::new())));
                }
                self.change(StudyChange::Edit(StudyEdit::Label(
                    spot,
                    self.label.trim().into(),
                )));
                // A single letter or digit advances, ready for the next label.
                if let &[c @ (b'A'..=b'Y' | b'a'..=b'y' | b'0'..=b'8')] = self.label.as_bytes() {
                    self.label = char::from(c + 1).into();
                }
            }
        }
    }

    pub(super) fn handle_move_input(&mut self, input: MoveInputResult) {
        self.notice = match input.map(|mv| mv.map(|mv| self.study.play(mv))) {
            Err(error) => Some(StudyNotice::BadMove(error)),
            Ok(Some(Err(ParseError::Illegal { cause, .. }))) => Some(StudyNotice::BadMove(
                MoveInputError::Refused(Refusal::Illegal(cause)),
            )),
            Ok(_) => None,
        };
    }
}
