// Working the grid that is showing, and reading it back from its pixels.

import { eventually } from "./browser.js";

const canvasOf = (page) => page.locator(".sheet canvas:visible");

/** The middle of a cell in the window, once whatever is due has been painted. */
export function middleOf(page, cell) {
  return canvasOf(page).evaluate(async (canvas, [row, column]) => {
    canvas.closest(".scroller").scrollIntoView({ block: "nearest" });
    await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
    const [x, y, size] = canvas.dataset.cells.split(",").map(Number);
    const { left, top } = canvas.getBoundingClientRect();
    return [left + x + (column + 0.5) * size, top + y + (row + 0.5) * size];
  }, cell);
}

export async function drag(page, from, to = from, button = "left") {
  const [start, end] = [await middleOf(page, from), await middleOf(page, to)];
  await page.mouse.move(...start);
  await page.mouse.down({ button });
  await page.mouse.move(...end);
  await page.mouse.up({ button });
}

/** Each finger is a list of points in the window. They move together. */
export async function touch(page, ...fingers) {
  const session = await page.context().newCDPSession(page);
  for (const step of fingers[0].keys()) {
    const touchPoints = fingers.map((path, id) => ({ x: path[step][0], y: path[step][1], id }));
    const type = step === 0 ? "touchStart" : "touchMove";
    await session.send("Input.dispatchTouchEvent", { type, touchPoints });
  }
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await session.detach();
}

/** Waits for the top left cells: `#` dark, `x` crossed, `?` marked as ambiguous, `.` empty. */
export function looksLike(page, rows) {
  const read = (canvas, shape) => {
    if (!canvas.dataset.cells) return [];
    const [x, y, size] = canvas.dataset.cells.split(",").map(Number);
    const { data, width } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    const pixel = (row, column) => {
      const at = 4 * (Math.floor(y + row * size) * width + Math.floor(x + column * size));
      return data.slice(at, at + 3);
    };
    const symbol = (row, column) => {
      const [red, , blue] = pixel(row + 0.5, column + 0.28);
      if (red > 240 && blue < 70) return "?";
      if (red < 100) return "#";
      return pixel(row + 0.5, column + 0.5)[0] < 190 ? "x" : ".";
    };
    return shape.map((cells, row) => [...cells].map((_, column) => symbol(row, column)).join(""));
  };
  return eventually(() => canvasOf(page).evaluate(read, rows), rows);
}
