//! Spreads tasks over the cores, and gives the results in order.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::channel;
use std::thread;

use anyhow::Result;

/// Does the `task` for each item. Hands each result to `take` as soon as those before it are done,
/// up to the first error.
pub fn for_each<T: Sync, R: Send>(
    items: &[T],
    threads: usize,
    task: impl Fn(&T) -> R + Sync,
    mut take: impl FnMut(R) -> Result<()>,
) -> Result<()> {
    let task = &task;
    let next_index = &AtomicUsize::new(0);
    thread::scope(|scope| {
        let (sender, receiver) = channel();
        for sender in std::iter::repeat_n(sender, threads.min(items.len())) {
            scope.spawn(move || {
                loop {
                    let index = next_index.fetch_add(1, Ordering::Relaxed);
                    let Some(item) = items.get(index) else { return };
                    // Sending fails once `take` has failed, and then no more results are wanted.
                    let Ok(()) = sender.send((index, task(item))) else { return };
                }
            });
        }
        let mut waiting = BTreeMap::new();
        let mut taken = 0;
        for (index, result) in receiver {
            waiting.insert(index, result);
            while let Some(result) = waiting.remove(&taken) {
                take(result)?;
                taken += 1;
            }
        }
        Ok(())
    })
}

/// The results of the `task` in the order of the `items`, or else the first error.
pub fn map<T: Sync, R: Send>(
    items: &[T],
    threads: usize,
    task: impl Fn(&T) -> Result<R> + Sync,
) -> Result<Vec<R>> {
    if threads == 1 {
        return items.iter().map(task).collect();
    }
    let mut results = Vec::new();
    for_each(items, threads, task, |result| {
        results.push(result?);
        Ok(())
    })?;
    Ok(results)
}

/// Whether the `test` holds for some item. Once it does, no further items are taken.
pub fn any<T: Sync>(
    mut items: impl Iterator<Item = T>,
    threads: usize,
    test: impl Fn(&T) -> Result<bool> + Sync,
) -> Result<bool> {
    loop {
        let some: Vec<T> = items.by_ref().take(threads).collect();
        if some.is_empty() {
            return Ok(false);
        }
        if map(&some, threads, &test)?.contains(&true) {
            return Ok(true);
        }
    }
}
