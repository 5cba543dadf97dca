//! Reducing an image to a few colours. Both methods are deterministic.

use crate::Rgb;

const BITS: u32 = 5;
const ROUNDS: usize = 12;
/// Colours closer than this, in squared distance, could not be told apart in a clue.
const TOO_ALIKE: u32 = 40 * 40;

/// Otsu's method: the brightness up to which a cell is dark, chosen to part the two kinds best.
pub fn dark_threshold(grays: &[u8]) -> u8 {
    let mut counts = [0.0; 256];
    grays.iter().for_each(|&gray| counts[usize::from(gray)] += 1.0);
    let total: f64 = grays.iter().map(|&gray| f64::from(gray)).sum();
    let (mut dark, mut dark_total, mut best) = (0.0, 0.0, (0.0, 127));
    for (gray, count) in (0..=u8::MAX).zip(counts) {
        dark += count;
        dark_total += count * f64::from(gray);
        let light = grays.len() as f64 - dark;
        if dark > 0.0 && light > 0.0 {
            let parting = dark * light * (dark_total / dark - (total - dark_total) / light).powi(2);
            if parting > best.0 {
                best = (parting, gray);
            }
        }
    }
    best.1
}

/// A running mean of colours.
#[derive(Clone, Copy, Default)]
struct Mix {
    sums: [u64; 3],
    count: u64,
}

impl Mix {
    fn add(&mut self, rgb: Rgb, count: u64) {
        self.sums.iter_mut().zip(rgb.0).for_each(|(sum, value)| *sum += u64::from(value) * count);
        self.count += count;
    }

    fn mean(&self) -> Option<Rgb> {
        (self.count > 0)
            .then(|| Rgb(self.sums.map(|sum| ((sum + self.count / 2) / self.count) as u8)))
    }
}

fn bin(rgb: Rgb) -> usize {
    rgb.0.iter().fold(0, |bin, &value| bin << BITS | usize::from(value >> (8 - BITS)))
}

/// The index of the closest of `colors`, and its squared distance.
fn closest(colors: &[Rgb], rgb: Rgb) -> (usize, u32) {
    let distances = colors.iter().map(|color| color.distance(rgb)).enumerate();
    distances.min_by_key(|&(_, distance)| distance).unwrap_or((0, u32::MAX))
}

/// The few colours that stand best for an image, by k-means over its histogram.
pub struct Swatches {
    pub colors: Vec<Rgb>,
    of_bin: Vec<u8>,
}

impl Swatches {
    pub fn of(pixels: impl Iterator<Item = Rgb>, most: usize) -> Self {
        let mut bins = vec![Mix::default(); 1 << (3 * BITS)];
        pixels.for_each(|rgb| bins[bin(rgb)].add(rgb, 1));
        let points: Vec<_> = bins.iter().filter_map(|mix| Some((mix.mean()?, mix.count))).collect();

        // Each seed is the colour that those before it serve worst.
        let mut colors = Vec::new();
        while colors.len() < most {
            let unserved = points.iter().map(|&(rgb, count)| (rgb, count, closest(&colors, rgb).1));
            let unserved = unserved.filter(|&(_, _, distance)| distance > TOO_ALIKE);
            match unserved.max_by_key(|&(_, count, distance)| count * u64::from(distance)) {
                Some((rgb, ..)) => colors.push(rgb),
                None => break,
            }
        }
        for _ in 0..ROUNDS {
            let mut mixes = vec![Mix::default(); colors.len()];
            points.iter().for_each(|&(rgb, count)| mixes[closest(&colors, rgb).0].add(rgb, count));
            colors = mixes.iter().filter_map(Mix::mean).collect();
        }
        let swatch = |mix: &Mix| mix.mean().map_or(0, |rgb| closest(&colors, rgb).0 as u8);
        Self { of_bin: bins.iter().map(swatch).collect(), colors }
    }

    /// The index of the swatch for one of the image's pixels.
    pub fn nearest(&self, rgb: Rgb) -> u8 {
        self.of_bin[bin(rgb)]
    }
}
