// Starts the package, and joins the parts of the page.

import init from "nonorow";
import { loadExample } from "./files/examples.js";
import { offerOpening } from "./files/open.js";
import { offerPrinting } from "./files/print.js";
import { acceptFiles } from "./files/read.js";
import { offerSaving } from "./files/save.js";
import { followLinks, offerSharing } from "./files/share.js";
import { offerGenerating } from "./make/generate.js";
import { offerImages } from "./make/image.js";
import { Make } from "./make/make.js";
import { Play } from "./play/play.js";
import { Solve } from "./solve/solve.js";
import { part } from "./ui/dom.js";
import { warn } from "./ui/notice.js";
import { Tabs } from "./ui/tabs.js";
import { causeOf, sentence } from "./ui/words.js";
import { readEntry, readSetting, writeSetting } from "./work/shelf.js";
import { newEntry, Workspace } from "./work/workspace.js";

async function lastWorkOrExample(): Promise<Workspace> {
  const entry = readEntry(readSetting("current") ?? "");
  try {
    if (entry) return new Workspace(entry);
  } catch (error) {
    warn(`Your last puzzle cannot be opened. ${sentence(causeOf(error))}`);
  }
  return new Workspace(newEntry(await loadExample("sailboat")));
}

function showName({ entry: { title, size } }: Workspace): void {
  part("puzzle-title").textContent = title;
  part("puzzle-size").textContent = size;
  document.title = `${title} · nonorow`;
}

async function start(): Promise<void> {
  await init();
  const workspace = await lastWorkOrExample();
  const tabs = new Tabs(readSetting("tab"));
  tabs.add("make", new Make(workspace));
  tabs.add("solve", new Solve(workspace));
  tabs.add("play", new Play(workspace));
  tabs.onSelect = (name) => writeSetting("tab", name);
  workspace.onOpen = (tab) => {
    scrollTo(0, 0);
    tabs.select(tab);
  };
  workspace.onChange = () => showName(workspace);

  offerOpening(workspace, offerGenerating(workspace));
  acceptFiles(workspace, tabs, offerImages(workspace));
  offerSharing(workspace);
  offerSaving(workspace);
  offerPrinting(workspace);
  showName(workspace);

  await followLinks(workspace);
  part("loading").remove();
  part("page").hidden = false;
  tabs.select();
}

start().catch((error) => {
  const cause = sentence(causeOf(error));
  if (part("page").hidden) part("loading").textContent = `The page could not start. ${cause}`;
  else warn(cause);
});
