//! Finds the variables that people take for each other, such as `n` and `m`, or `dx` and `dy`.

use std::collections::BTreeSet;

use super::grammar::Role;
use super::tree::Node;
use super::variables::{Variable, Variables};

/// Similar names have at least this likeness, and one within `TIE` of the best is as good as that.
const LEAST_LIKENESS: f64 = 0.7;
const TIE: f64 = 0.15;
/// What being declared side by side and being spelled alike count for, where equal habits count 1.
const NEIGHBOUR_WEIGHT: f64 = 0.6;
const SPELLING_WEIGHT: f64 = 0.5;

/// How a variable is used: its field in the parent node, and that node's kind and operator.
type Habits<'a> = BTreeSet<(&'static str, &'static str, &'a str)>;

/// Pairs of variables, each given by the name in its declaration.
pub struct SimilarNames<'a>(Vec<(Node<'a>, Node<'a>)>);

impl<'a> SimilarNames<'a> {
    /// Each variable is paired with those that are most like it.
    pub fn of(variables: &Variables<'a>) -> Self {
        let variables: Vec<&Variable> = variables.iter().collect();
        let habits: Vec<Habits> = variables.iter().map(|variable| habits(variable)).collect();
        let mut pairs = Vec::new();
        for (index, one) in variables.iter().enumerate() {
            let mut candidates = Vec::new();
            for (other_index, other) in variables.iter().enumerate() {
                let scopes_overlap = one.scope.holds(other.scope) || other.scope.holds(one.scope);
                if !scopes_overlap || !one.is_like(other) {
                    continue;
                }
                let mut likeness = share_in_common(&habits[index], &habits[other_index]);
                if index.abs_diff(other_index) == 1 && have_like_scopes(one, other) {
                    likeness += NEIGHBOUR_WEIGHT;
                }
                likeness +=
                    SPELLING_WEIGHT * strsim::normalized_levenshtein(one.text(), other.text());
                candidates.push((other.name, likeness));
            }
            let least = candidates
                .iter()
                .map(|(_, likeness)| likeness - TIE)
                .fold(LEAST_LIKENESS, f64::max);
            for (other_name, likeness) in candidates {
                if likeness >= least {
                    pairs.push((one.name, other_name));
                }
            }
        }
        Self(pairs)
    }

    /// Whether `other` is among those most like `one`. The reverse need not hold.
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

/// From 0, if no habit is in both, to 1, if all are.
fn share_in_common<'a>(one: &Habits<'a>, other: &Habits<'a>) -> f64 {
    one.intersection(other).count() as f64 / one.union(other).count().max(1) as f64
}

/// Whether both have the same scope, or both are loop counters.
fn have_like_scopes(one: &Variable, other: &Variable) -> bool {
    one.scope == other.scope || (one.scope.role() == Role::Loop && other.scope.role() == Role::Loop)
}
