// The one message in the corner of the page.

import { element, newButton, part } from "./dom.js";

const SHOWN_FOR_MS = 8000;
const notice = part("notice");
let timer = 0;

// On a phone it covers controls, so one that may be missed leaves when the user goes on.
part("page").addEventListener("pointerdown", () => {
  if (!notice.dataset.tone) dismiss();
});

function show(tone: string, text: string, ...buttons: HTMLElement[]): void {
  clearTimeout(timer);
  const close = newButton("✕", dismiss, "icon quiet");
  close.ariaLabel = "Dismiss";
  notice.dataset.tone = tone;
  notice.replaceChildren(element("p", {}, text), ...buttons, close);
}

function dismiss(): void {
  notice.replaceChildren();
}

/** Says something that may be missed, so it leaves by itself. */
export function tell(text: string, ...buttons: HTMLElement[]): void {
  show("", text, ...buttons);
  timer = setTimeout(() => {
    if (!notice.matches(":hover, :focus-within")) dismiss();
  }, SHOWN_FOR_MS);
}

/** Says something that stays until it is dismissed. */
export function warn(text: string, ...buttons: HTMLElement[]): void {
  show("warn", text, ...buttons);
}
