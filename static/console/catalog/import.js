// Follows a running import, and reloads the page when it has something new to show.
const panel = document.querySelector("[data-import-state]");

async function follow() {
  try {
    const { state, percent } = await (await fetch("?progress")).json();
    if (state !== panel.dataset.importState) return location.reload();
    if (percent) panel.querySelector("progress").value = percent;
  } catch {
    // The server may be restarting. The import goes on, so keep asking.
  }
  setTimeout(follow, 700);
}

follow();
