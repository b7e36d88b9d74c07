//! Tests of lessons, puzzles and exercises.
