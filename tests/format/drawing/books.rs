//! Books, as HTML and as Chromium prints them.

use std::path::Path;
use std::process::Command;

use nonorow::{
    Book, BookOptions, CancelToken, ErrorKind, Metadata, Options, Paper, Picture, Puzzle, Recipe,
};

use crate::{example, read};

const TITLES: [&str; 6] =
    ["Кот", "Γάτα", "招き猫", "חתול", "</p><script>alert(1)</script>", "<img src=x> & \"so\" on"];

fn titled(puzzle: Puzzle, title: &str) -> Puzzle {
    let mut metadata = Metadata::default();
    metadata.set("title", title);
    metadata.set("author", "Zoë");
    puzzle.with_metadata(metadata)
}

fn pack(width: usize, height: usize, colors: usize, count: usize) -> Vec<Puzzle> {
    let recipe = Recipe::new(width, height).with_colors(colors);
    Puzzle::generate_pack(&recipe, count, &Options::default()).unwrap()
}

fn book<'a>(puzzles: &'a [Puzzle], layout: &BookOptions) -> Book<'a> {
    Book::new(puzzles, layout, &Options::default()).unwrap()
}

fn html(book: &Book) -> String {
    String::from_utf8(book.render().unwrap()).unwrap()
}

fn figures_by_page(book: &Book) -> Vec<usize> {
    html(book).split("<section").skip(1).map(|page| page.matches("<figure").count()).collect()
}

fn mixed() -> Vec<Puzzle> {
    let packs = [(10, 10, 1, 5), (15, 15, 3, 2), (120, 100, 1, 1), (90, 20, 2, 1), (5, 40, 1, 1)];
    let puzzles = packs.into_iter().flat_map(|(w, h, colors, count)| pack(w, h, colors, count));
    let endless = "W".repeat(5000);
    let titles = TITLES.into_iter().chain([&*endless]).cycle();
    puzzles.zip(titles).map(|(puzzle, title)| titled(puzzle, title)).collect()
}

#[test]
fn small_puzzles_share_a_page_and_a_large_one_is_alone() {
    let (mut puzzles, layout) = (pack(10, 10, 1, 7), BookOptions::default());
    assert_eq!(figures_by_page(&book(&puzzles, &layout)), [4, 3, 7]);
    let six = layout.with_per_page(6).without_answers();
    assert_eq!(figures_by_page(&book(&puzzles, &six)), [6, 1]);
    puzzles.insert(2, pack(100, 100, 1, 1).remove(0));
    let book = book(&puzzles, &six);
    assert_eq!(figures_by_page(&book), [2, 1, 5]);
    let is_named = |text: &str| text.starts_with("puzzle 3 (") && text.contains("has cells of 1.");
    assert!(matches!(book.warnings(), [small] if is_named(small)));
}

#[test]
fn a_book_is_self_contained_and_its_titles_stay_text() {
    let puzzles = TITLES.map(|title| titled(example("sailboat"), title));
    let layout = BookOptions::default().with_title("</title><script>").with_author("<script>");
    let page = html(&book(&puzzles, &layout.with_title_page().with_rules().with_puzzle_titles()));
    for absent in ["<script", "<img", "<link", "url(", "@import", "href"] {
        assert!(!page.contains(absent), "{absent}");
    }
    let level = puzzles[0].check(&Options::default()).level.unwrap();
    assert_eq!(page.matches(&format!("Zoë</bdi> · <span>15×15 · Level {level}<")).count(), 6);
    assert!(page.contains("<span>3.</span> <bdi>招き猫</bdi>"));
}

#[test]
fn titles_stand_with_the_answers_unless_they_are_asked_for() {
    let (puzzles, layout) = ([titled(example("sailboat"), "Yacht")], BookOptions::default());
    let places = |layout| {
        let page = html(&book(&puzzles, &layout));
        let (blank, answer) = page.split_once("<h1>Answers").unwrap();
        [blank, answer].map(|part| (part.contains("Yacht"), part.contains("<path")))
    };
    assert_eq!(places(layout.clone()), [(false, true), (true, true)]);
    assert_eq!(places(layout.with_puzzle_titles().without_symbols()), [(true, false); 2]);
}

/// The side of a cell in each picture, in millimetres, from its width on paper and in its own units.
fn cell_sides(page: &str) -> Vec<f64> {
    let number = |svg: &str, before: &str| -> f64 {
        svg.split_once(before).unwrap().1.split(['m', ' ']).next().unwrap().parse().unwrap()
    };
    let side = |svg| 28.0 * number(svg, " width=\"") / number(svg, "viewBox=\"0 0 ");
    page.split("<svg").skip(1).map(side).collect()
}

#[test]
fn puzzles_of_one_size_have_one_size_of_cell() {
    let packs = [pack(15, 15, 1, 3), pack(30, 30, 1, 1), pack(15, 15, 3, 1), pack(15, 15, 1, 1)];
    let puzzles = packs.concat();
    for paper in ["a4", "A5", "6x9", "120x200.5mm", "11x8.5in"] {
        let layout = BookOptions::default().with_paper(paper.parse().unwrap()).with_gutter(6.0);
        let sides = cell_sides(&html(&book(&puzzles, &layout)));
        for part in sides.chunks(puzzles.len()) {
            assert!([1, 2, 4, 5].iter().all(|&it| (part[it] - part[0]).abs() < 0.002), "{sides:?}");
        }
    }
}

#[test]
fn a_page_that_cannot_be_is_refused() {
    assert_eq!("8x10in".parse(), Ok(Paper::Millimetres(203.2, 254.0)));
    for paper in ["a9", "170x240", "170mm", "0x200mm", "-170x240mm", "nanxnanmm", "infx99in", ""] {
        assert_eq!(paper.parse::<Paper>().unwrap_err().kind(), ErrorKind::InvalidArgument);
    }
    let gutters = [-1.0, 140.0, f64::NAN].map(|gutter| BookOptions::default().with_gutter(gutter));
    let tiny = BookOptions::default().with_paper(Paper::Millimetres(10.0, 100.0));
    for layout in gutters.iter().chain([&tiny]) {
        let error = Book::new(&[example("teacup")], layout, &Options::default()).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::InvalidArgument);
    }
}

#[test]
fn the_rules_suit_the_book_and_their_example_ends_solved() {
    let layout = BookOptions::default().with_title_page().with_rules();
    let (plain, colored) = ([example("teacup")], [example("sailboat")]);
    assert_eq!(figures_by_page(&book(&plain, &layout)), [0, 0, 1, 1]);
    assert_eq!(book(&plain, &layout).page_count(), 4);
    let [plain, colored] = [plain, colored].map(|puzzles| html(&book(&puzzles, &layout)));
    assert!(!plain.contains("colours may touch") && colored.contains("colours may touch"));
    let last = plain.split("</ol>").next().unwrap().rsplit("<svg").next().unwrap();
    let runs = last.lines().filter(|line| line.contains(r##"height="28" fill="#000000""##));
    let widths = runs.map(|line| line.split('"').nth(5).unwrap().parse::<usize>().unwrap() / 28);
    assert_eq!(Vec::from_iter(widths), [1, 1, 5, 5, 3, 1]);
}

#[test]
fn answers_come_from_the_clues_and_not_from_a_stored_picture() {
    let right = read("#.\n##\n");
    let wrong = right.clone().with_goal(Picture::new(2, 2, vec![0, 0, 0, 1]).unwrap()).unwrap();
    let [right, wrong] =
        [right, wrong].map(|puzzle| html(&book(&[puzzle], &BookOptions::default())));
    assert_eq!(right, wrong);
    let (blank, answer) = right.split_once("<h1>Answers").unwrap();
    let filled = |part: &str| part.matches(r##"height="28" fill="#000000""##).count();
    assert_eq!((filled(blank), filled(answer)), (0, 2));
}

#[test]
fn flawed_puzzles_are_named() {
    let layout = BookOptions::default();
    let ambiguous = [example("teacup"), titled(read("#.\n.#\n"), "Two")];
    let warned = book(&ambiguous, &layout);
    assert_eq!(warned.warnings(), ["puzzle 2 (\"Two\") has several solutions, so it has no level"]);
    assert!(html(&warned).contains("(one of several)"));

    let refusal = |puzzles, layout, options| Book::new(puzzles, layout, &options).unwrap_err();
    let unsolvable = [example("teacup"), Puzzle::plain(&[[2]], &[[1]]).unwrap()];
    let error = refusal(&unsolvable, &layout, Options::default());
    assert!(
        error.kind() == ErrorKind::Impossible && error.to_string().starts_with("puzzle 2 has no")
    );
    assert_eq!(refusal(&[], &layout, Options::default()).kind(), ErrorKind::InvalidArgument);
    let none = layout.clone().with_per_page(0);
    assert_eq!(refusal(&ambiguous, &none, Options::default()).kind(), ErrorKind::InvalidArgument);
    let token = CancelToken::new();
    token.cancel();
    let cancelled = Options::default().with_cancel(token);
    assert_eq!(refusal(&ambiguous, &layout, cancelled).kind(), ErrorKind::Stopped);
}

fn run(program: &str, folder: &Path, arguments: &[&str]) -> Vec<u8> {
    let output = Command::new(program).current_dir(folder).args(arguments).output();
    let output = output.unwrap_or_else(|error| panic!("{program} must be on PATH: {error}"));
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    output.stdout
}

/// Prints `page` to `book.pdf` in `folder`.
fn print(page: &str, folder: &Path) {
    std::fs::write(folder.join("book.html"), page).unwrap();
    let flags = "--headless --disable-gpu --no-first-run --disable-background-networking \
                 --disable-component-update --disable-sync --user-data-dir=profile \
                 --print-to-pdf=book.pdf book.html";
    // Chromium has no sandbox for root.
    let is_root = cfg!(unix) && run("id", folder, &["-u"]) == b"0\n";
    let flags = flags.split(' ').chain(is_root.then_some("--no-sandbox"));
    run("chromium", folder, &flags.collect::<Vec<_>>());
}

/// The letters that the test sets in the four corners of a picture.
fn corners(figure: usize) -> [String; 4] {
    ["A", "B", "C", "D"].map(|corner| format!("Q{figure}{corner}"))
}

/// `page`, with a word in each corner of each picture. A word that is clipped is not printed.
fn with_corner_words(page: &str) -> String {
    let marked = page.split_inclusive("</svg>").enumerate().map(|(figure, part)| {
        let Some(part) = part.strip_suffix("</svg>") else { return part.to_owned() };
        let places = [(1, 2, "start"), (99, 2, "end"), (1, 99, "start"), (99, 99, "end")];
        let words = places.iter().zip(corners(figure)).map(|((x, y, anchor), word)| {
            format!(r#"<text x="{x}%" y="{y}%" font-size="8" text-anchor="{anchor}">{word}</text>"#)
        });
        format!("{part}{}</svg>", words.collect::<String>())
    });
    marked.collect()
}

/// Every value of an attribute, which `pdftotext -bbox` gives in points.
fn millimetres(page: &str, name: &str) -> Vec<f64> {
    let points = |rest: &str| rest.split('"').next().unwrap().parse::<f64>().unwrap();
    page.split(&format!("{name}=\"")).skip(1).map(|rest| points(rest) * 25.4 / 72.0).collect()
}

#[test]
#[ignore = "needs chromium and poppler-utils"]
fn printed_pages_hold_each_puzzle_whole_and_each_title_as_text() {
    let puzzles = mixed();
    for (paper, per_page) in [(Paper::A4, 4), (Paper::SixByNine, 6)] {
        let layout = BookOptions::default().with_paper(paper).with_per_page(per_page);
        let book = book(&puzzles, &layout.with_gutter(15.0).with_title_page());
        let folder = tempfile::tempdir().unwrap();
        print(&with_corner_words(&html(&book)), folder.path());
        let tool =
            |name, arguments| String::from_utf8(run(name, folder.path(), arguments)).unwrap();
        let boxes = tool("pdftotext", &["-bbox", "book.pdf", "-"]);
        for (page, number) in boxes.split("<page").skip(1).zip(1..) {
            let size = (millimetres(page, "width")[0], millimetres(page, "height")[0]);
            assert!((size.0 - paper.size().0).hypot(size.1 - paper.size().1) < 0.5, "{size:?}");
            let (left, right) = if number % 2 == 1 { (27.0, 12.0) } else { (12.0, 27.0) };
            let (starts, ends) = (millimetres(page, "xMin"), millimetres(page, "xMax"));
            assert!(starts.iter().all(|&x| x > left), "page {number}: {starts:?}");
            assert!(ends.iter().all(|&x| x < size.0 - right), "page {number}: {ends:?}");
        }
        let text = tool("pdftotext", &["-raw", "book.pdf", "-"]);
        let pages: Vec<&str> = text.split_terminator('\x0c').collect();
        assert_eq!(pages.len(), book.page_count());
        let mut figures = 0..;
        for (page, count) in pages.iter().zip(figures_by_page(&book)) {
            for word in figures.by_ref().take(count).flat_map(corners) {
                assert!(page.contains(&word), "{word} is not on its page, on {paper}");
            }
        }
        assert_eq!(figures.next(), Some(2 * puzzles.len()));
        for title in [TITLES[0], TITLES[1], TITLES[2], TITLES[4], "Zoë", "Answers"] {
            assert!(text.contains(title), "{title}");
        }
        assert!(!text.contains("book.html"), "the browser's footer is printed");
    }
}
