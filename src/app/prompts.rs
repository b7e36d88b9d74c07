//! The kinds of prompt: their words, and the actions behind their buttons.

use super::action::{Action, DeferredActions, LayerInput, Prompt};
use crate::store::FileError;
use crate::text::{Language, Localize, say};

impl Prompt {
    pub fn notice(title: String, text: String) -> Self {
        Self {
            title,
            text,
            confirm: None,
            on_confirm: Vec::new(),
            on_cancel: Vec::new(),
            is_confirmed_by_enter: false,
            choices: Vec::new(),
            default_choice: Some(0),
        }
    }

    pub fn file_error(error: &FileError, language: Language) -> Self {
        Self::notice(say!(language, "file-trouble"), error.localize(language))
    }

    /// `keys` are the translation keys of the title, the text and the button; each may use `name`.
    pub fn confirmation(
        keys: [&str; 3],
        name: &str,
        on_confirm: Vec<Action>,
        language: Language,
    ) -> Self {
        let [title, text, confirm] = keys.map(|key| say!(language, key, name = name));
        Self {
            confirm: Some(confirm),
            on_confirm,
            ..Self::notice(title, text)
        }
    }

    pub fn unsaved_study(then: Action, language: Language) -> Self {
        let then = DeferredActions::new(vec![then]);
        let discard = vec![
            Action::Broadcast(LayerInput::DiscardChanges),
            Action::Resume(then.clone()),
        ];
        let save = vec![Action::Broadcast(LayerInput::SaveChanges(then))];
        let keys = ["unsaved-title", "unsaved-text", "discard"];
        Self {
            choices: vec![(say!(language, "save"), save)],
            ..Self::confirmation(keys, "", discard, language)
        }
    }

    pub fn choice(
        title: String,
        text: String,
        choices: impl IntoIterator<Item = (String, Vec<Action>)>,
    ) -> Self {
        Self {
            choices: choices.into_iter().collect(),
            ..Self::notice(title, text)
        }
    }

    /// A choice among `values`, in which the current one stands out.
    pub fn selection<T: PartialEq>(
        title: String,
        values: impl IntoIterator<Item = T>,
        current: &T,
        label_and_action: impl Fn(T) -> (String, Action),
    ) -> Self {
        let values = Vec::from_iter(values);
        let default_choice = values.iter().position(|value| value == current);
        let choices = values.into_iter().map(label_and_action);
        let choices = choices.map(|(label, action)| (label, vec![action]));
        Self {
            default_choice,
            ..Self::choice(title, String::new(), choices)
        }
    }

    pub fn confirmed_by_enter(self) -> Self {
        Self {
            is_confirmed_by_enter: true,
            ..self
        }
    }

    /// Puts a paragraph before the text.
    pub fn with_cause(self, cause: String) -> Self {
        let text = format!("{cause}\n\n{}", self.text);
        Self { text, ..self }
    }
}
