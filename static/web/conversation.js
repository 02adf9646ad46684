// The log: reading it back, sending to it, and watching for what staff write.

import { placeBill } from "./bill.js";
import { refreshCart, showCart } from "./cart.js";
import { announce, build, find, randomId, tell, writeProse } from "./dom.js";
import { message } from "./messages.js";
import { call, events, Failure, visit } from "./server.js";

const WITH_STAFF_POLL_MS = 2000;
const IDLE_POLL_MS = 15000;
const NEAR_END_PX = 240;
const FORGOTTEN = "[…]";

const log = find(".log");
const scroller = find(".scroller");
const handoff = find("#handoff");

let lastPolledTurn = 0;
let timer;
let queue = Promise.resolve();

/** One request at a time, so that replies keep their order and a poll never sees a half-shown turn. */
export function inOrder(work) {
  const done = queue.then(work);
  queue = done.catch(() => {});
  return done;
}

/** Show the conversation afresh, from a full state. Messages that are still to be sent stay. */
export function showConversation(state) {
  const unsent = [...log.querySelectorAll(".unsent")];
  visit.conversation = state.conversation;
  log.replaceChildren(...state.turns.map(message));
  log.append(...unsent.filter(({ dataset }) => !state.turns.some((turn) => turn.ref === dataset.ref)));
  lastPolledTurn = state.turns.at(-1)?.id ?? 0;
  find(".welcome").hidden = log.childElementCount > 0;
  find("#consent").hidden = !state.asks_consent;
  showCart(state);
  showHandoff(state.handoff);
  if (log.childElementCount) scrollDown();
}

export async function startAgain() {
  const state = await call("/chat/conversation/", {});
  for (const failure of log.querySelectorAll(".failure")) failure.parentElement.remove();
  showConversation(state);
}

export function say(text) {
  const element = message({ role: "user", text, ref: randomId() });
  find(".welcome").hidden = true;
  log.append(element);
  scrollDown();
  send(element, text);
}

function send(element, text) {
  element.classList.add("unsent");
  find(".failure", element)?.remove();
  tell(find("#problem"), "");
  inOrder(async () => {
    const reply = message({ role: "assistant", text: "" });
    reply.classList.add("typing");
    follow(() => element.after(reply));
    try {
      showAnswer(await streamInto(reply, { text, ref: element.dataset.ref, product: visit.product }), reply);
      element.classList.remove("unsent");
    } catch (error) {
      reply.remove();
      follow(() => element.append(failure(error, () => send(element, text))));
      pollLater();
    }
  });
}

async function streamInto(reply, fields) {
  let written = "";
  for await (const [name, data] of events("/chat/messages/", fields)) {
    if (name === "answer") return data;
    written = name === "delta" ? written + data.text : "";
    follow(() => writeProse(find(".bubble", reply), written));
  }
  throw new Failure();
}

function showAnswer(answer, placeholder) {
  // The QR code appears here, and is tall enough to look as if the shopper had scrolled back.
  follow(() => showCart(answer));
  // No reply means that staff hold the chat.
  if (answer.handoff) showHandoff(answer.id ? "waiting" : "held");
  else pollLater();
  if (answer.id && !isShown(answer)) {
    const reply = message({ ...answer, role: "assistant", text: answer.reply });
    follow(() => {
      placeholder.replaceWith(reply);
      placeBill();
    }, reply);
    announce([answer.reply, ...answer.products.map((product) => product.title)].join("\n"));
  }
  placeholder.remove();
  if (answer.forgot) dispatchEvent(new Event("outdated"));
}

/** Trying again sends the same ref, which the server answers only once. */
function failure(error, retry) {
  const element = build("failure", { span: error.message });
  Object.assign(find("button", element), { onclick: retry, hidden: error.status === 400 });
  return element;
}

function showHandoff(state) {
  if (handoff.textContent !== (handoff.dataset[state] ?? "")) follow(() => tell(handoff, handoff.dataset[state] ?? ""));
  pollLater();
}

function pollLater() {
  clearTimeout(timer);
  timer = setTimeout(pollNow, handoff.hidden ? IDLE_POLL_MS : WITH_STAFF_POLL_MS);
}

function pollNow() {
  if (!document.hidden && (log.childElementCount || !handoff.hidden)) inOrder(poll).catch(pollLater);
}

async function poll() {
  const oldest = [...log.querySelectorAll("[data-id]")].find((shown) => !shown.textContent.includes(FORGOTTEN));
  const news = await call("/chat/news/", null, { after: lastPolledTurn, oldest: oldest?.dataset.id ?? 0 });
  if (news.is_outdated) return showConversation(await call("/chat/conversation/"));
  if (news.staff_wrote_elsewhere) {
    dispatchEvent(new Event("staffwrote"));
    return showConversation(await call("/chat/conversation/"));
  }
  for (const turn of news.turns) {
    lastPolledTurn = turn.id;
    if (turn.role === "user" ? confirmSent(turn) : isShown(turn)) continue;
    log.append(message(turn));
    scrollDown();
    if (turn.role !== "user") announce(turn.text);
    if (turn.role === "staff") dispatchEvent(new Event("staffwrote"));
  }
  showHandoff(news.handoff);
  if (news.turns.some((turn) => turn.role !== "user")) await refreshCart();
}

const isShown = (turn) => Boolean(find(`[data-id="${turn.id}"]`, log));

/** A message may have arrived even though its answer was lost on the way back. */
function confirmSent(turn) {
  const element = find(`[data-ref="${CSS.escape(turn.ref)}"]`, log);
  element?.classList.remove("unsent");
  if (element) find(".failure", element)?.remove();
  return Boolean(element);
}

const scrollDown = () => scroller.scrollTo(0, scroller.scrollHeight);

/** Keep up with what is added, unless the shopper has scrolled back to read. A tall reply is shown from its first line. */
function follow(change, tall) {
  const wasAtEnd = scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < NEAR_END_PX;
  change();
  if (wasAtEnd) scroller.scrollTo(0, tall ? tall.offsetTop - 12 : scroller.scrollHeight);
}

document.addEventListener("visibilitychange", pollNow);
