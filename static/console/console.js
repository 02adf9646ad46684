// What every console page can ask for with a data- attribute.

const title = document.title;

/** data-live: fetch this part afresh every data-every seconds. A failed fetch is simply tried again. */
async function keepLive(part, shown) {
  try {
    const response = await fetch(part.dataset.live);
    // Signed out, or the customer was erased: nothing stale stays on the screen.
    if (response.redirected || response.status === 404) return location.reload();
    const html = await response.text();
    if (response.ok && html !== shown) {
      replace(part, html);
      shown = html;
    }
  } catch (error) {
    if (!(error instanceof TypeError)) throw error;
  }
  setTimeout(keepLive, part.dataset.every * 1000, part, shown);
}

function replace(part, html) {
  const scrolled = part.querySelector("[data-scrolls]")?.scrollTop;
  part.innerHTML = html;
  part.querySelector("[data-scrolls]")?.scrollTo({ top: scrolled });
  const waiting = Number(document.querySelector("[data-waiting]")?.dataset.waiting);
  document.title = waiting ? `(${waiting}) ${title}` : title;
}

/** data-peek: show the linked page's data-peeked part in a dialog. */
async function peek(link) {
  const page = new DOMParser().parseFromString(await (await fetch(link.href)).text(), "text/html");
  const part = page.querySelector("[data-peeked]");
  if (!part) return location.assign(link.href);
  const dialog = document.getElementById("peek");
  dialog.lastElementChild.replaceChildren(part);
  dialog.showModal();
}

/** data-reveals: show or hide the form that this button controls. */
function reveal(button) {
  const form = document.getElementById(button.getAttribute("aria-controls"));
  form.hidden = !form.hidden;
  button.ariaExpanded = String(!form.hidden);
  form.elements.namedItem("values").select();
}

/** data-fills: put the chosen option's value into a text box, at its cursor. */
function fill(menu) {
  const box = document.querySelector(menu.dataset.fills);
  box.setRangeText(menu.value, box.selectionStart, box.selectionEnd, "end");
  box.dispatchEvent(new Event("input"));
  box.focus();
  menu.value = "";
}

/** data-keeps-draft: what is typed outlives a reload or a failed send, until the transcript shows it as sent. */
function keepDraft(box) {
  const { ref } = box.form.elements;
  const key = `draft ${box.form.action}`;
  const kept = JSON.parse(sessionStorage.getItem(key));
  const save = () => sessionStorage.setItem(key, JSON.stringify({ text: box.value, ref: ref.value }));
  if (kept && !box.value && !document.querySelector(`[data-ref="${kept.ref}"]`)) box.value = kept.text;
  save();
  box.addEventListener("input", save);
}

document.querySelectorAll("[data-keeps-draft]").forEach(keepDraft);

for (const part of document.querySelectorAll("[data-live]")) {
  setTimeout(keepLive, "eager" in part.dataset ? 0 : part.dataset.every * 1000, part);
}

document.addEventListener("click", (event) => {
  const control = event.target.closest("[data-peek], [data-reveals], [data-asks]");
  if (!control) return;
  if ("asks" in control.dataset) {
    if (!confirm(control.dataset.asks)) event.preventDefault();
  } else if ("peek" in control.dataset) {
    event.preventDefault();
    peek(control);
  } else {
    reveal(control);
  }
});

document.addEventListener("change", ({ target }) => {
  if ("submits" in target.dataset) target.form.requestSubmit();
  if ("fills" in target.dataset) fill(target);
});

document.querySelector("[data-prints]")?.addEventListener("click", () => print());

document.querySelector("[data-enter-sends]")?.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && !event.shiftKey && !event.isComposing) {
    event.preventDefault();
    event.target.form.requestSubmit();
  }
});
