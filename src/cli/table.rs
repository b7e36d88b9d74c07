//! Waiting for the Watermelon Chess table, with a progress bar.

use std::sync::{Arc, mpsc};

use indicatif::ProgressBar;

use super::Context;
use crate::engine::Solution;
use crate::host::{Solver, Stage, Waker};
use crate::rules::Rule;
use crate::store;
use crate::text::{Worded, say};

/// The game's table, if it has one: from the cache, or worked out and put there.
pub(super) fn fetch(rule: Rule, context: &Context) -> Option<Arc<Solution>> {
    let (sender, wakes) = mpsc::channel();
    let waker: Waker = Arc::new(move || sender.send(()).unwrap_or(()));
    let solver = Solver::start_for(rule, &context.home, &waker)?;
    let mut progress = Progress::default();
    while solver.stage() != Stage::Done && wakes.recv().is_ok() {
        progress.show(solver.stage(), context);
    }
    if let Some(trouble) = solver.take_trouble() {
        context.tell(&trouble.words(context.language));
    }
    solver.table().get(true)
}

/// A bar that appears when the solving begins, and goes when it ends.
#[derive(Default)]
pub(super) struct Progress(Option<ProgressBar>);

impl Progress {
    pub fn show(&mut self, stage: Stage, context: &Context) {
        if let Stage::Solving(share) = stage {
            let bar = self.0.get_or_insert_with(|| {
                context.tell(&say!(context.language, "solving"));
                ProgressBar::new(100)
            });
            bar.set_position((share * 100.0) as u64);
        } else if let Some(bar) = self.0.take() {
            bar.finish_and_clear();
        }
    }
}

/// The game's table, only if it is in the cache.
pub(super) fn cached(rule: Rule, context: &Context) -> Option<Arc<Solution>> {
    (rule == Rule::Watermelon)
        .then(|| store::load_solution(&context.home))?
        .map(Arc::new)
}
