//! Colours as the eye tells them apart: CIELAB, in which black and white are 100 apart.

use crate::puzzle::Rgb;

#[derive(Clone, Copy)]
pub struct Lab {
    /// From 0 for black to 100 for white.
    pub lightness: f32,
    a: f32,
    b: f32,
}

impl Lab {
    pub fn of(rgb: Rgb) -> Self {
        // A cubic fit of sRGB's curve.
        let [red, green, blue] = rgb.0.map(|value| {
            let value = f32::from(value) / 255.0;
            value * (value * (value * 0.305_306 + 0.682_171) + 0.012_523)
        });
        let curve = |t: f32| if t > 0.008_856 { t.cbrt() } else { 7.787 * t + 16.0 / 116.0 };
        let x = curve(0.4339 * red + 0.3762 * green + 0.1899 * blue);
        let y = curve(0.2126 * red + 0.7152 * green + 0.0722 * blue);
        let z = curve(0.0177 * red + 0.1095 * green + 0.8728 * blue);
        Self { lightness: 116.0 * y - 16.0, a: 500.0 * (x - y), b: 200.0 * (y - z) }
    }

    /// Differences between vivid colours count for less than CIELAB makes of them, as in CIE94.
    #[inline]
    pub fn distance(self, other: Self) -> f32 {
        let (lightness, a, b) =
            (self.lightness - other.lightness, self.a - other.a, self.b - other.b);
        let (own, others) = (self.chroma(), other.chroma());
        let (chroma, vividness) = (own - others, own.min(others));
        let hue_squared = (a * a + b * b - chroma * chroma).max(0.0);
        let chroma = chroma / (1.0 + 0.03 * vividness);
        (lightness * lightness + chroma * chroma + hue_squared / (1.0 + 0.008 * vividness).powi(2))
            .sqrt()
    }

    #[inline]
    pub fn chroma(self) -> f32 {
        (self.a * self.a + self.b * self.b).sqrt()
    }
}

/// How light a colour looks, from 0 to 255.
pub fn brightness(Rgb([red, green, blue]): Rgb) -> u8 {
    ((299 * u32::from(red) + 587 * u32::from(green) + 114 * u32::from(blue)) / 1000) as u8
}
