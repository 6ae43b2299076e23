// The row of tabs, which the arrow keys move along.

import { byId } from "#dom";

const tabs = [...byId("tabs").querySelectorAll("button")];

/** @param {string} panel */
export function showPanel(panel) {
  for (const tab of tabs) {
    const isChosen = panelOf(tab) === panel;
    tab.setAttribute("aria-selected", String(isChosen));
    tab.tabIndex = isChosen ? 0 : -1;
    byId(panelOf(tab)).hidden = !isChosen;
  }
}

/** @param {(panel: string) => void} choose */
export function onTab(choose) {
  for (const [at, tab] of tabs.entries()) {
    tab.onclick = () => choose(panelOf(tab));
    tab.onkeydown = (event) => {
      const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[event.key];
      if (to === undefined) return;
      event.preventDefault();
      const next = tabs.at(to % tabs.length);
      next?.focus();
      next?.click();
    };
  }
}

/** @param {HTMLElement} tab */
const panelOf = (tab) => tab.getAttribute("aria-controls") ?? "";
