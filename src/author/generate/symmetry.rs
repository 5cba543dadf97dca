//! The symmetries that a generated picture can have.
//!
//! A quarter turn alone is left out on purpose: on a small grid it keeps making swastikas.

/// The turns and reflections that leave a generated picture as it is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Symmetry {
    /// None is asked for: a scene.
    #[default]
    None,
    /// Left mirrors right: a figure.
    Mirror,
    /// Top mirrors bottom. This and the rest give ornaments.
    Flip,
    /// Rows mirror columns. The grid must be square.
    Diagonal,
    /// A half turn.
    Rotate,
    /// Both `Mirror` and `Flip`.
    Quad,
    /// All of these. The grid must be square.
    Kaleidoscope,
}

named!(Symmetry, "symmetry":
    None = "none", Mirror = "mirror", Flip = "flip", Diagonal = "diagonal", Rotate = "rotate",
    Quad = "quad", Kaleidoscope = "kaleidoscope");

const NEGATE_X: u8 = 1;
const NEGATE_Y: u8 = 2;
const SWAP: u8 = 4;

impl Symmetry {
    /// Every symmetry.
    pub const ALL: &'static [Self] = &[
        Self::None,
        Self::Mirror,
        Self::Flip,
        Self::Diagonal,
        Self::Rotate,
        Self::Quad,
        Self::Kaleidoscope,
    ];

    fn moves(self) -> &'static [u8] {
        match self {
            Self::None => &[0],
            Self::Mirror => &[0, NEGATE_X],
            Self::Flip => &[0, NEGATE_Y],
            Self::Diagonal => &[0, SWAP],
            Self::Rotate => &[0, NEGATE_X | NEGATE_Y],
            Self::Quad => &[0, NEGATE_X, NEGATE_Y, NEGATE_X | NEGATE_Y],
            Self::Kaleidoscope => &[0, 1, 2, 3, 4, 5, 6, 7],
        }
    }

    pub(super) fn needs_square(self) -> bool {
        self.moves().iter().any(|step| step & SWAP != 0)
    }

    /// The point, measured from the centre, and all its images.
    pub(super) fn images(self, (x, y): (i64, i64)) -> impl Iterator<Item = (i64, i64)> + Clone {
        self.moves().iter().map(move |step| {
            let (x, y) = if step & SWAP == 0 { (x, y) } else { (y, x) };
            (if step & NEGATE_X == 0 { x } else { -x }, if step & NEGATE_Y == 0 { y } else { -y })
        })
    }

    /// The cells that must look like this one, itself included. Those on an axis come twice or more.
    pub(super) fn twins(
        self,
        (row, column): (usize, usize),
        (width, height): (usize, usize),
    ) -> impl Iterator<Item = (usize, usize)> + Clone {
        let (right, bottom) = (width as i64 - 1, height as i64 - 1);
        let images = self.images((2 * column as i64 - right, 2 * row as i64 - bottom));
        images.map(move |(x, y)| ((y + bottom) as usize / 2, (x + right) as usize / 2))
    }
}
