//! Elo estimates and the sequential probability ratio test.

use crate::players::Tally;

/// The log-likelihood ratio at which an SPRT ends, for error rates of 5%.
pub(crate) const LLR_BOUND: f64 = 2.944;

/// The Elo difference that a score suggests, and half the width of its 95% interval. A clean sweep
/// gets one extra draw, and a match of only draws a win and a loss, so that the variance is not 0.
pub(crate) fn elo_estimate(mut tally: Tally) -> (f64, f64) {
    let is_sweep = tally.draws == 0 && tally.wins.min(tally.losses) == 0;
    tally.draws += u32::from(is_sweep);
    if tally.wins + tally.losses == 0 {
        (tally.wins, tally.losses) = (1, 1);
    }
    let score = tally.score_fraction();
    let slope = 400.0 / std::f64::consts::LN_10 / (score * (1.0 - score));
    let error = 1.96 * variance_of_mean_score(tally).sqrt() * slope;
    (400.0 * (score / (1.0 - score)).log10(), error)
}

/// A sequential probability ratio test of whether the first player is `upper` or `lower` Elo ahead.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Sprt {
    pub lower: f64,
    pub upper: f64,
}

impl Sprt {
    /// The log-likelihood ratio, which is positive in favour of `upper`.
    pub fn llr(self, mut tally: Tally) -> f64 {
        // An extra win and loss keep the variance of the first few games above 0.
        tally.wins += 1;
        tally.losses += 1;
        let [lower, upper] =
            [self.lower, self.upper].map(|elo| 1.0 / (1.0 + 10f64.powf(-elo / 400.0)));
        (upper - lower) * (2.0 * tally.score_fraction() - lower - upper)
            / (2.0 * variance_of_mean_score(tally))
    }

    /// Whether `upper` is accepted, or `None` while the test goes on.
    pub fn verdict(self, tally: Tally) -> Option<bool> {
        let llr = self.llr(tally);
        (llr.abs() >= LLR_BOUND).then_some(llr > 0.0)
    }
}

fn variance_of_mean_score(tally: Tally) -> f64 {
    let squared_error =
        |(count, points): (u32, f64)| f64::from(count) * (points - tally.score_fraction()).powi(2);
    let results = [(tally.wins, 1.0), (tally.draws, 0.5), (tally.losses, 0.0)];
    results.map(squared_error).iter().sum::<f64>() / f64::from(tally.games()).powi(2)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn three_to_one_is_191_elo_and_a_sweep_is_finite() {
        let tally = |wins, losses| Tally {
            wins,
            losses,
            draws: 0,
        };
        let (difference, error) = elo_estimate(tally(75, 25));
        assert_eq!((difference.round(), error.round()), (191.0, 79.0));
        assert_eq!(elo_estimate(tally(0, 10)).0.round(), -529.0);
    }

    #[test]
    fn the_sequential_test_is_wrong_about_one_time_in_twenty() {
        let (lower, upper) = (0.0, 50.0);
        let (test, mut rng) = (Sprt { lower, upper }, fastrand::Rng::with_seed(1));
        for (score, truth) in [(0.5, false), (0.5715, true)] {
            let mut run = || {
                let mut tally = Tally::default();
                loop {
                    match rng.f64() < score {
                        true => tally.wins += 1,
                        false => tally.losses += 1,
                    }
                    if let Some(verdict) = test.verdict(tally) {
                        return verdict;
                    }
                }
            };
            let wrong = (0..1_000).filter(|_| run() != truth).count();
            assert!((25..75).contains(&wrong), "{wrong}");
        }
    }
}
