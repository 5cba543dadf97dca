//! Putting values in order.

/// The value that `percent` of `values` lie below, which must be under 100.
pub fn percentile(values: &[u8], percent: usize) -> u8 {
    let mut counts = [0; 256];
    values.iter().for_each(|&value| counts[usize::from(value)] += 1);
    let (rank, mut seen) = (values.len() * percent / 100, 0);
    let reaches = |&value: &u8| {
        seen += counts[usize::from(value)];
        seen > rank
    };
    (0..=u8::MAX).find(reaches).unwrap_or(u8::MAX)
}
