//! Loads the Watermelon Chess tablebase, with a progress bar.

use std::sync::Arc;

use indicatif::ProgressBar;

use super::CliContext;
use crate::engine::{StopFlag, Tablebase};
use crate::rules::Rule;
use crate::session::{TablebaseStatus, load_tablebase};
use crate::store;
use crate::text::say;

/// The game's tablebase, if it has one: from the cache, or else solved and then cached.
pub(super) fn load_or_build(rule: Rule, context: &CliContext) -> Option<Arc<Tablebase>> {
    if rule != Rule::Watermelon {
        return None;
    }
    let (mut progress, mut tablebase) = (TablebaseProgressBar::default(), None);
    let cached = load_tablebase(&context.home, &StopFlag::default(), |status| {
        progress.update(&status, context);
        if let TablebaseStatus::Ready(ready) = status {
            tablebase = Some(ready);
        }
    });
    if let Err(error) = cached {
        context.eprint(&error);
    }
    tablebase
}

/// A progress bar that is shown only while the game is being solved.
#[derive(Default)]
pub(super) struct TablebaseProgressBar(Option<ProgressBar>);

impl TablebaseProgressBar {
    pub fn update(&mut self, status: &TablebaseStatus, context: &CliContext) {
        if let TablebaseStatus::Solving(share) = status {
            let bar = self.0.get_or_insert_with(|| {
                context.eprint(&say!(context.language, "solving"));
                ProgressBar::new(100)
            });
            bar.set_position((share * 100.0) as u64);
        } else if let Some(bar) = self.0.take() {
            bar.finish_and_clear();
        }
    }
}

/// The game's tablebase, only if it is in the cache.
pub(super) fn load_cached(rule: Rule, context: &CliContext) -> Option<Arc<Tablebase>> {
    let load = || store::load_cached_tablebase(&context.home).map(Arc::new);
    rule.is_watermelon().then(load).flatten()
}
