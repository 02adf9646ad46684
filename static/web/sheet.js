// Pages that the server renders, shown over the chat: articles, the order form and "What we remember".
// Their links and forms go through `ask`, because inside the widget no cookie says who the shopper is.

import { complain, find, make } from "./dom.js";
import { ask, failureOf } from "./server.js";

const sheet = find("#sheet");
const content = sheet.lastElementChild;

export async function openSheet(path, fields) {
  try {
    const response = await ask(path, fields);
    if (!response.ok) throw await failureOf(response);
    show(await response.text());
    if (fields) dispatchEvent(new Event("outdated"));
  } catch (error) {
    if (fields && sheet.open && mayPass(error)) return showProblem(error);
    sheet.close();
    complain(error);
  }
}

/** No connection, a busy shop or an expired pass: the same form can simply be sent again. */
const mayPass = ({ status }) => [0, 401, 429].includes(status) || status >= 500;

function showProblem(error) {
  find(".send-failed", content)?.remove();
  const problem = make("p", { className: "notice warning send-failed", role: "alert", textContent: error.message });
  content.firstElementChild.prepend(problem);
  problem.scrollIntoView();
}

function show(html) {
  const focused = sheet.open && document.activeElement.id;
  content.innerHTML = html;
  find("#sheet-title").textContent = content.firstElementChild.dataset.title;
  for (const link of content.querySelectorAll(".prose a")) Object.assign(link, { target: "_blank", rel: "noopener" });
  find("#cart").close();
  if (!sheet.open) sheet.showModal();
  const next = find("[aria-invalid=true]", content) ?? (focused && document.getElementById(focused));
  if (!next) content.scrollTop = 0;
  (next || content).focus();
  // The chat itself says how to pay, with the QR code.
  if (find("[data-ordered]", content)) sheet.close();
}

async function download(link) {
  const response = await ask(link.href);
  if (!response.ok) throw await failureOf(response);
  const href = URL.createObjectURL(await response.blob());
  make("a", { href, download: link.download }).click();
}

content.addEventListener("submit", async (event) => {
  event.preventDefault();
  const form = event.target;
  if (form.ariaBusy) return;
  form.ariaBusy = "true";
  await openSheet(form.getAttribute("action"), new FormData(form));
  form.ariaBusy = null;
});

content.addEventListener("click", (event) => {
  const link = event.target.closest("a[download]");
  if (!link) return;
  event.preventDefault();
  download(link).catch(complain);
});
