// One turn as it appears in the log, with everything that comes beside a reply.

import { shelf } from "./cards.js";
import { announce, build, complain, find, writeProse } from "./dom.js";
import { call } from "./server.js";
import { openSheet } from "./sheet.js";

export function message(turn) {
  const element = build(`${turn.role}-message`);
  const bubble = find(".bubble", element);
  if (turn.id) element.dataset.id = turn.id;
  if (turn.shows_bill) element.dataset.bill = "";
  if (turn.message_id) bubble.lang = turn.language;
  if (turn.role === "user") {
    element.dataset.ref = turn.ref;
    bubble.textContent = turn.text;
  } else {
    writeProse(bubble, turn.text);
  }
  if (turn.picture) bubble.replaceWith(Object.assign(build("sent-picture"), { src: turn.picture }));
  if (turn.role === "staff") find(".author span", element).textContent = turn.name;
  if (turn.role === "staff" && turn.products.length) element.append(shelf(turn.products));
  // Notices, such as "back with the assistant", answer nothing: there is nothing to rate.
  if (turn.role === "assistant" && turn.message_id) element.append(...besideReply(turn));
  else if (turn.choices?.length) element.append(choices(turn.choices));
  return element;
}

function* besideReply(turn) {
  if (turn.choices.length) yield choices(turn.choices);
  if (turn.products.length) yield shelf(turn.products);
  if (turn.shows_cart && !turn.shows_bill) yield build("see-cart");
  const footnotes = build("footnotes");
  footnotes.prepend(...turn.sources.map(source), ...turn.remembered.map(savedFact));
  offerRating(find(".thumbs", footnotes), turn);
  yield footnotes;
}

function choices(offered) {
  const row = build("choices");
  for (const { label, text } of offered) {
    const button = row.appendChild(build("choice"));
    button.textContent = label;
    button.dataset.say = text;
  }
  return row;
}

function source({ slug, title }) {
  const button = build("source", { span: title });
  button.onclick = () => openSheet(`/articles/${encodeURIComponent(slug)}/`);
  return button;
}

function savedFact({ id, text }) {
  const element = build("saved-fact", { span: text });
  const undo = find("button", element);
  undo.onclick = () =>
    call(`/chat/facts/${id}/undo/`, {}).then(() => {
      element.classList.add("undone");
      undo.replaceWith(element.dataset.undone);
      announce(element.dataset.undone);
    }, (error) => {
      complain(error);
      if (error.status === 404) dispatchEvent(new Event("outdated"));
    });
  return element;
}

function offerRating(thumbs, turn) {
  const show = (rating) => {
    turn.rating = rating;
    for (const thumb of thumbs.children) thumb.setAttribute("aria-pressed", Number(thumb.value) === rating);
  };
  for (const thumb of thumbs.children) {
    thumb.onclick = () => {
      const rating = turn.rating === Number(thumb.value) ? 0 : Number(thumb.value);
      call(`/chat/replies/${turn.id}/rating/`, { rating }).then(() => show(rating), complain);
    };
  }
  show(turn.rating);
}
