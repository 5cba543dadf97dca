//! Colours that can be read on others.

use crate::puzzle::Rgb;

/// Black or white, whichever has more contrast on `paper`, as WCAG measures it.
pub(super) fn ink_on(paper: Rgb) -> Rgb {
    let [red, green, blue] = paper.0.map(|value| ((f32::from(value) + 14.025) / 269.025).powf(2.4));
    if 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.179 { Rgb::BLACK } else { Rgb::WHITE }
}

/// `paper`, moved `percent` of the way to the ink that reads on it.
pub(super) fn shaded(paper: Rgb, percent: u16) -> Rgb {
    let ink = u16::from(ink_on(paper).0[0]);
    Rgb(paper.0.map(|value| ((u16::from(value) * (100 - percent) + ink * percent) / 100) as u8))
}
