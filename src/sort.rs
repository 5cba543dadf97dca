//! Stable sorts that share their machine code. Each of the standard library's is compiled anew for
//! every type and closure, which only hot code repays.

use std::cmp::Ordering;

pub(crate) fn sort<T: Ord>(items: &mut [T]) {
    sort_by(items, T::cmp);
}

pub(crate) fn sort_by<T>(items: &mut [T], compare: impl Fn(&T, &T) -> Ordering) {
    let mut sources = order(items.len(), &|a, b| compare(&items[a], &items[b]));
    for start in 0..items.len() {
        let mut place = start;
        loop {
            let source = std::mem::replace(&mut sources[place], place);
            if source == start || source == place {
                break;
            }
            items.swap(place, source);
            place = source;
        }
    }
}

/// The indexes below `count`, sorted.
#[inline(never)]
fn order(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut indexes = Vec::from_iter(0..count);
    indexes.sort_unstable_by(|&a, &b| compare(a, b).then(a.cmp(&b)));
    indexes
}

/// The indexes of `keys`, from the largest key down. Equal keys keep their order.
pub(crate) fn largest_first(keys: impl Iterator<Item = usize>) -> impl Iterator<Item = usize> {
    let mut order: Vec<(usize, usize)> = keys.map(|key| usize::MAX - key).zip(0..).collect();
    order.sort_unstable();
    order.into_iter().map(|(_, index)| index)
}

#[cfg(test)]
mod tests {
    #[test]
    fn it_agrees_with_the_standard_stable_sort() {
        for length in 0..=6 {
            for digits in 0..4usize.pow(length) {
                let item = |place| (digits / 4usize.pow(place) % 4, place);
                let mut ours = Vec::from_iter((0..length).map(item));
                let mut theirs = ours.clone();
                super::sort_by(&mut ours, |a, b| a.0.cmp(&b.0));
                theirs.sort_by_key(|item| item.0);
                assert_eq!(ours, theirs);
            }
        }
    }
}
