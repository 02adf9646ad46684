// An open sheet is one step in the browser's history, so that Back closes it and does not leave the site.

const openSheets = () => document.querySelectorAll("dialog[open]");

let isGoingBack = false;

function matchHistory() {
  const isOpen = openSheets().length > 0;
  if (isGoingBack || isOpen === Boolean(history.state?.sheet)) return;
  if (isOpen) return history.pushState({ sheet: true }, "");
  isGoingBack = true;
  history.back();
}

history.replaceState(null, "");
new MutationObserver(matchHistory).observe(document.body, { subtree: true, attributeFilter: ["open"] });

addEventListener("popstate", () => {
  if (!isGoingBack) for (const sheet of openSheets()) sheet.close();
  isGoingBack = false;
  matchHistory();
});
