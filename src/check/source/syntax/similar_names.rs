//! Finds the variables that people take for each other, such as `n` and `m`, or `dx` and `dy`.

use std::collections::BTreeSet;

use super::grammar::Role;
use super::tree::Node;
use super::variables::{Variable, Variables};

/// SimilarNames need at least this score, and a score within `TIE` of the best counts as equally good.
const LEAST_LIKENESS: f64 = 0.7;
const TIE: f64 = 0.15;

/// How a variable is used: its field in the parent node, and that node's kind and operator.
type Habits<'a> = BTreeSet<(&'static str, &'static str, &'a str)>;

pub struct SimilarNames<'a>(Vec<(Node<'a>, Node<'a>)>);

impl<'a> SimilarNames<'a> {
    /// Each variable is paired with those that are most like it.
    pub fn of(variables: &Variables<'a>) -> Self {
        let all: Vec<(&Variable, Habits)> =
            variables.iter().map(|variable| (variable, habits(variable))).collect();
        let mut pairs = Vec::new();
        for (index, (one, habits)) in all.iter().enumerate() {
            let others = all.iter().enumerate().filter(|(_, (other, _))| {
                one.is_like(other) && (one.scope.holds(other.scope) || other.scope.holds(one.scope))
            });
            let scored = others.map(|(other_index, (other, other_habits))| {
                let shared = habits.intersection(other_habits).count() as f64;
                let in_use = shared / habits.union(other_habits).count().max(1) as f64;
                let is_beside = index.abs_diff(other_index) == 1 && have_like_scopes(one, other);
                let in_spelling = strsim::normalized_levenshtein(one.text(), other.text());
                (other.name, in_use + 0.6 * f64::from(is_beside) + 0.5 * in_spelling)
            });
            let scored: Vec<(Node, f64)> = scored.collect();
            let least = scored.iter().map(|it| it.1 - TIE).fold(LEAST_LIKENESS, f64::max);
            pairs.extend(scored.iter().filter(|it| it.1 >= least).map(|it| (one.name, it.0)));
        }
        Self(pairs)
    }

    pub fn are(&self, one: &Variable, other: &Variable) -> bool {
        self.0.contains(&(one.name, other.name))
    }
}

fn habits<'a>(variable: &Variable<'a>) -> Habits<'a> {
    let habit = |name: Node<'a>| {
        let parent = name.parent()?;
        Some((name.field_name(), parent.kind(), parent.sign()))
    };
    variable.uses.iter().copied().filter_map(habit).collect()
}

/// Whether both have the same scope, or both are loop counters.
fn have_like_scopes(one: &Variable, other: &Variable) -> bool {
    one.scope == other.scope || [one, other].iter().all(|it| it.scope.role() == Role::Loop)
}
