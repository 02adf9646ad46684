// Wires the chat's controls together. The page and the widget each call `start` once they can.

import "./back.js";
import { openCart } from "./cart.js";
import { inOrder, say, showConversation, startAgain } from "./conversation.js";
import { complain, find, tell } from "./dom.js";
import "./pictures.js";
import { call } from "./server.js";
import { openSheet } from "./sheet.js";

const RECONNECT_MS = 3000;

const composer = find(".composer");
const box = composer.elements.text;
const menu = find(".menu");

const load = async () => showConversation(await call("/chat/conversation/"));

/** Messages typed meanwhile wait their turn, so nothing is sent before the shopper is known. */
export function start(signIn = async () => {}) {
  return inOrder(async () => {
    for (;;) {
      try {
        await signIn();
        await load();
        return tell(find("#problem"), "");
      } catch (error) {
        complain(error);
        await new Promise((resolve) => setTimeout(resolve, RECONNECT_MS));
      }
    }
  });
}

/** On a phone, focusing the box would raise the keyboard over the reply. */
export function focusBox() {
  if (matchMedia("(pointer: fine)").matches) box.focus();
}

composer.addEventListener("submit", (event) => {
  event.preventDefault();
  if (box.value.trim()) say(box.value.trim());
  box.value = "";
  box.focus();
});

box.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
  event.preventDefault();
  composer.requestSubmit();
});

const actions = {
  "[data-say]": (button) => {
    say(button.dataset.say || button.textContent);
    focusBox();
  },
  "[data-sheet]": (link) => openSheet(link.href),
  "[data-open-cart]": openCart,
  "[data-close]": (button) => button.closest("dialog").close(),
  "#start-again": () => inOrder(startAgain).then(focusBox, complain),
  "#consent button": (button) =>
    inOrder(() => call("/chat/consent/", { on: button.value }).then(load)).then(focusBox, complain),
};

document.addEventListener("click", (event) => {
  const { target } = event;
  if (menu.open && !target.closest(".menu summary")) closeMenu();
  // A click on the backdrop lands on the dialog itself.
  if (target.matches("dialog")) target.close();
  for (const [selector, act] of Object.entries(actions)) {
    const control = target.closest(selector);
    if (!control) continue;
    event.preventDefault();
    act(control);
  }
});

menu.addEventListener("keydown", (event) => {
  if (event.key !== "Escape" || !menu.open) return;
  event.stopPropagation();
  closeMenu();
});

function closeMenu() {
  if (menu.contains(document.activeElement)) menu.firstElementChild.focus();
  menu.open = false;
}

// Forgetting, erasing, ordering and signing in all change what the conversation shows.
addEventListener("outdated", () => inOrder(load).catch(complain));
